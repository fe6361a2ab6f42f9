// Finds a document's base: the revision that its author saw, for a three-way merge.

import { applyExactly } from "../trip/engine/apply-patch.ts";
import { Batch } from "../trip/engine/batch.ts";
import { applyPatch, type Patch } from "../trip/engine/patch.ts";
import { isFetched, type Revision, undoneIn } from "../trip/engine/revision.ts";
import { changedFields } from "../trip/records/values.ts";
import { type AnyRecord, type Table, type Trip, tableOf } from "../trip/trip.ts";
import type { DeletedRecords, EditedFields } from "./change.ts";
import { entryKey } from "./trial.ts";

type Header = Pick<Revision, "number" | "source" | "undoes">;

export interface DocumentOrigin {
  format: string;
  /** For a change list: the format of the exported file that it refers to. */
  against?: string;
  digest: string;
  /** The base revision, if the document or the importing user states it. */
  stated?: number;
  exportedAt?: number;
}

export interface Base {
  revision: number;
  /** Later imports whose accepted changes count as part of the base. */
  imports: number[];
  /** How many other revisions have come since. */
  laterEdits: number;
}

export interface PossibleBases {
  /** Oldest first. There is exactly one if the base is certain. */
  bases: Base[];
  /** Revisions that one of the bases includes, but that the document's author may not have seen. */
  doubtful: number[];
}

/** Each possible base costs one comparison of the whole document. */
const MAX_BASES = 12;

/**
 * The revisions that a document may be based on. The base is certain if the document states it, equals an export, or
 * has an export's timestamp. Otherwise it is any export in that format, or the first import. Changes accepted from
 * later imports count as part of a base, so that importing a file again proposes only what is new in it.
 */
export function possibleBases(
  origin: DocumentOrigin,
  history: readonly Header[],
  exports: readonly { revision: number; at: number; digest?: string }[],
): PossibleBases {
  const undone = undoneIn(history);
  const standing = history.filter(({ number, undoes }) => !undone.has(number) && undoes === undefined);
  const imports = standing.flatMap(({ number, source }) => (source.kind === "import" ? [{ number, ...source }] : []));
  const own = imports.filter(({ format }) => format === (origin.against ?? origin.format));
  const earlier = imports.find(({ digest }) => digest === origin.digest);
  const itself = exports.findLast(({ digest }) => digest === origin.digest)?.revision;
  // An unchanged export with a timestamp identifies its revision exactly.
  const stated = origin.stated ?? (origin.exportedAt === undefined ? undefined : itself);
  const dated = exports.find(({ at }) => at === origin.exportedAt)?.revision;
  const certain = stated ?? dated ?? (earlier && earlier.base === undefined ? earlier.number : undefined) ?? itself;
  const exported = exports.filter(({ at }) => at <= (origin.exportedAt ?? Infinity)).map(({ revision }) => revision);
  const guesses = [...exported, ...own.slice(0, 1).map(({ number }) => number)]
    .filter((revision) => revision < (earlier?.number ?? Infinity))
    .sort((a, b) => a - b);
  const revisions = certain === undefined ? [...new Set(guesses.length > 0 ? guesses : [1])] : [certain];
  const [oldest = 1, newest = 1] = [revisions[0], revisions.at(-1)];

  // Assume that the author saw other imports, except those after this document's first import. That is safe for a
  // change list, which never reverts what it does not mention.
  const isKnown = ({ number, digest }: (typeof imports)[number]): boolean =>
    number < (earlier?.number ?? Infinity) || digest === origin.digest;
  const counted = stated !== undefined ? [] : origin.against ? imports.filter(isKnown) : own;
  const baseAt = (revision: number): Base => {
    const accepted = counted.map(({ number }) => number).filter((number) => number > revision);
    const later = standing.filter(({ number, source }) => number > revision && !isFetched(source)).length;
    return { revision, imports: accepted, laterEdits: later - accepted.length };
  };
  const seen = new Set(counted.filter(isKnown).map(({ number }) => number));
  const unseen = counted.filter((one) => !isKnown(one)).map(({ number }) => number);
  const between = history.map(({ number }) => number).filter((n) => n > oldest && n <= newest && !seen.has(n));
  // A document imported before keeps its earlier base. A change list is not diffed, so it uses the newest.
  const kept = stated === undefined ? earlier?.base : undefined;
  const compared = origin.against ? [newest] : [oldest, ...revisions.slice(1).slice(1 - MAX_BASES)];
  return { bases: (kept === undefined ? compared : [kept]).map(baseAt), doubtful: [...between, ...unseen] };
}

/** The fields that these patches change, by record. A record that they add or delete is listed too. */
export function editedFields(patches: readonly Patch[]): EditedFields {
  const edited = new Map<string, Set<string>>();
  for (const entry of patches.flat()) {
    const fields = entry.before && entry.after ? changedFields(entry.before, entry.after) : [];
    if (entry.before && entry.after && fields.length === 0) continue;
    edited.set(entryKey(entry), new Set([...(edited.get(entryKey(entry)) ?? []), ...fields]));
  }
  return edited;
}

/** The trip with these patches applied field by field. Conflicts are ignored. */
export function withAccepted(trip: Trip, patches: readonly Patch[]): Trip {
  const batch = new Batch(trip);
  for (const patch of patches) applyExactly(batch, { op: "patch", patch });
  return applyPatch(trip, [...batch.patch(), ...batch.edition.patch()]);
}

/** The records that were deleted from the trip, not counting those whose creation was undone. */
export function deletedRecordsOf(trip: Trip, revisions: readonly Revision[]): DeletedRecords {
  const undone = undoneIn(revisions);
  const deletedRecords = new Map<Table, Map<string, AnyRecord>>();
  for (const { patch, undoes } of revisions.filter(({ number }) => !undone.has(number))) {
    const isRedo =
      undoes !== undefined && revisions.some((other) => other.number === undoes && other.undoes !== undefined);
    if (undoes !== undefined && !isRedo) continue;
    for (const { table, id, before, after, published } of patch) {
      if (published || after || !before || tableOf(trip, table).has(id)) continue;
      deletedRecords.set(table, (deletedRecords.get(table) ?? new Map()).set(id, before));
    }
  }
  return deletedRecords;
}
