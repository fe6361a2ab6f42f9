import type { Impact } from "../trip/engine/impact.ts";
import type { Operation } from "../trip/engine/operation.ts";
import type { Message, Param } from "../trip/message.ts";
import type { AnyRecord, RecordRef, Table, Trip } from "../trip/trip.ts";

export const FLAGS = ["deletes", "booked", "conflict", "rewords", "paired"] as const;
/** Why a change starts unselected. */
export type Flag = (typeof FLAGS)[number];

export const ACTIONS = ["add", "update", "move", "delete"] as const;
export type Action = (typeof ACTIONS)[number];

/**
 * A change as an importer proposes it. `assess` derives its description, flags, impact and dependencies from its
 * operations.
 */
export interface ChangeDraft {
  /** Deterministic: reviewing the same document again gives the same id. */
  id: string;
  action: Action;
  /** The record that the change is about. */
  subject: RecordRef;
  operations: Operation[];
  /** The author's explanation. */
  reason?: string;
  /** Its path in the document, for error messages. */
  path?: string;
  /** Fields of the subject whose source hashes show that a file wrote them, so replacing them overwrites no edit. */
  uneditedFields?: string[];
  /** These four add to or override what `assess` derives. Set them only if the operations do not show it. */
  needs?: string[];
  flags?: Flag[];
  summary?: Message;
  differences?: Difference[];
}

/** One value before and after, ready to be put into words. Either may be absent. */
export interface Difference {
  field: Message;
  before?: Param;
  after?: Param;
}

/** A change as a person reviews it. A proposal lists its changes in the order in which they apply. */
export interface Change {
  id: string;
  action: Action;
  subject: RecordRef;
  operations: Operation[];
  summary: Message;
  reason?: string;
  differences: Difference[];
  /** The change's side effects on other records. */
  impact: Impact[];
  needs: string[];
  flags: Flag[];
  /** Whether it starts selected. */
  selected: boolean;
  /** Why it cannot be applied at all, such as that its stop has been deleted since. */
  blocked?: Message;
  /** A digest of what the reviewer is shown. If it has changed by the time they apply, the review reopens. */
  seen: string;
}

/** The trip's deleted records, each in its last state. */
export type DeletedRecords = ReadonlyMap<Table, ReadonlyMap<string, AnyRecord>>;

/** The names of the fields that were edited in each record, by the record's `entryKey`. */
export type EditedFields = ReadonlyMap<string, ReadonlySet<string>>;

/** The trip's state and history that a document is merged against. */
export interface MergeContext {
  /** The person has asked for fixed times to be given up, so clearing one is no loss. */
  unfixesTimes?: boolean;
  /** The newest revision. */
  trip: Trip;
  /** The trip as the document's author saw it. */
  base: Trip;
  deletedRecords: DeletedRecords;
  /** The records deleted after the base. Set only if the document states its base. */
  deletedSinceBase?: DeletedRecords;
  /** If the base is a guess: edits that the base includes but the author may not have seen. */
  maybeLater?: EditedFields;
}

/** A deterministic id for a change that has none in its document. */
export function changeId(action: Action, { table, id }: RecordRef, field = ""): string {
  // Ids are listed with commas on the command line.
  return [action, table, id, field].filter(Boolean).join(":").replaceAll("%", "%25").replaceAll(",", "%2C");
}

/** Whether a change has one difference, whose field its summary has already named. */
export function namesItsField({ summary, differences }: Pick<Change, "summary" | "differences">): boolean {
  return differences.length === 1 && /^change\.(field|rename|move|reorder|(start|end)-\w+)$/.test(summary.code);
}
