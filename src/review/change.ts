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
 * A change as a format proposes it. `assess` works out the rest from what its operations do: its words, its flags, its
 * impact, and its need for the changes that create what it mentions.
 */
export interface Draft {
  /** The same on every run. */
  id: string;
  action: Action;
  /** The record that the change is about. */
  subject: RecordRef;
  operations: Operation[];
  /** The author's own words. */
  reason?: string;
  /** Where the document says it, for refusals. */
  path?: string;
  /** Only what cannot be seen from the operations. */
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
  /** What else it disturbs or takes along. */
  impact: Impact[];
  needs: string[];
  flags: Flag[];
  /** Whether it starts selected. */
  selected: boolean;
  /** Why it cannot be applied at all, such as that its stop has been deleted since. */
  blocked?: Message;
  /** A digest of what the person is shown. If it differs when they apply, the review reopens. */
  seen: string;
}

/** The records that the trip once had and has no longer, each as it last was. */
export type Departed = ReadonlyMap<Table, ReadonlyMap<string, AnyRecord>>;

/** The names of the fields that were edited in each record, by the record's `entryKey`. */
export type EditedFields = ReadonlyMap<string, ReadonlySet<string>>;

/** What a document is proposed against. */
export interface Circumstances {
  /** The newest revision. */
  trip: Trip;
  /** The trip as the document's author saw it. */
  base: Trip;
  departed: Departed;
  /** Those of them that went after the base, where the document itself names its base. */
  departedSince?: Departed;
  /** Where the base is a guess: the edits that the document's author may not have seen, though the base has them. */
  maybeLater?: EditedFields;
}

/** The id of a change that its document gave none: short, and the same on every run. */
export function changeId(action: Action, { table, id }: RecordRef, field = ""): string {
  // Ids are listed with commas on the command line.
  return [action, table, id, field].filter(Boolean).join(":").replaceAll("%", "%25").replaceAll(",", "%2C");
}

/** Whether a change has one difference, whose field its summary has already named. */
export function namesItsField({ summary, differences }: Pick<Change, "summary" | "differences">): boolean {
  return differences.length === 1 && /^change\.(field|rename|move|reorder|(start|end)-\w+)$/.test(summary.code);
}
