// What a document's author saw, worked out from the trip's history.
import { Batch } from "../trip/batch.ts";
import { applyExactly } from "../trip/operations/apply-patch.ts";
import { applyPatch, type Patch } from "../trip/patch.ts";
import { type Revision, undoneIn } from "../trip/revision.ts";
import { type AnyRecord, type Table, type Trip, tableOf } from "../trip/trip.ts";
import type { Departed } from "./change.ts";

type Header = Pick<Revision, "number" | "source" | "undoes">;

export interface Origin {
  format: string;
  /** For a list of changes: the format of the file that it was written against. */
  against?: string;
  digest: string;
  /** The revision that the document, or whoever imports it, says it was made from. */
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

/**
 * The base is the revision that the document names. Failing that it is the one that this same document was compared with
 * before, else the export that it is, else the trip's last export in that format, else its first import; and then what
 * was accepted from later imports is part of it, so that importing a file again proposes only what is new in it.
 */
export function chooseBase(
  origin: Origin,
  history: readonly Header[],
  exports: readonly { revision: number; at: number; digest?: string }[],
): Base {
  const undone = undoneIn(history);
  const standing = history.filter(({ number, undoes }) => !undone.has(number) && undoes === undefined);
  const imports = standing.flatMap(({ number, source }) => (source.kind === "import" ? [{ number, ...source }] : []));
  const own = imports.filter(({ format }) => format === (origin.against ?? origin.format));
  const earlier = imports.find(({ digest }) => digest === origin.digest);
  const exported = exports.filter(({ at }) => at <= (origin.exportedAt ?? Infinity)).map(({ revision }) => revision);
  const lastExport = exported.length > 0 ? Math.max(...exported) : undefined;
  const itself = exports.findLast(({ digest }) => digest === origin.digest)?.revision;
  // An export that carries its time, and is unchanged, is that revision and no other.
  const stated = origin.stated ?? (origin.exportedAt === undefined ? undefined : itself);
  const revision = stated ?? earlier?.base ?? earlier?.number ?? itself ?? lastExport ?? own[0]?.number ?? 1;
  // A list of changes reverts nothing by silence, so its author is taken to know of other imports, unless they came
  // after the list itself.
  const known = origin.against
    ? imports.filter(({ number, digest }) => number < (earlier?.number ?? Infinity) || digest === origin.digest)
    : own;
  const counted = stated === undefined ? known.filter(({ number }) => number > revision) : [];
  const later = standing.filter(({ number, source }) => number > revision && source.kind !== "routing").length;
  return { revision, imports: counted.map(({ number }) => number), laterEdits: later - counted.length };
}

/** The trip with just these patches' changes, field by field. What they cannot be applied to is passed over. */
export function withAccepted(trip: Trip, patches: readonly Patch[]): Trip {
  const batch = new Batch(trip);
  for (const patch of patches) applyExactly(batch, { op: "patch", patch });
  return applyPatch(trip, [...batch.patch(), ...batch.edition.patch()]);
}

/** The records that were deleted from the trip. One whose creation was merely undone was never really there. */
export function departedFrom(trip: Trip, revisions: readonly Revision[]): Departed {
  const undone = undoneIn(revisions);
  const departed = new Map<Table, Map<string, AnyRecord>>();
  for (const { patch, undoes } of revisions.filter(({ number }) => !undone.has(number))) {
    const isRedo =
      undoes !== undefined && revisions.some((other) => other.number === undoes && other.undoes !== undefined);
    if (undoes !== undefined && !isRedo) continue;
    for (const { table, id, before, after, published } of patch) {
      if (published || after || !before || tableOf(trip, table).has(id)) continue;
      departed.set(table, (departed.get(table) ?? new Map()).set(id, before));
    }
  }
  return departed;
}
