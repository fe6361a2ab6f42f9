// Builds the review of a document: as a new trip, or as changes to a stored one.
import type { NewTripResult, TripReading } from "../../formats/format.ts";
import { newTripFrom, type ParsedDocument } from "../../formats/input/read-document.ts";
import { assess } from "../../review/assess.ts";
import { type Base, deletedRecordsOf, editedFields, possibleBases, withAccepted } from "../../review/base.ts";
import type { ChangeDraft, MergeContext } from "../../review/change.ts";
import { newTripChange } from "../../review/new-trip.ts";
import type { Review } from "../../review/review.ts";
import { copyOf } from "../../trip/edits/duplicate-trip.ts";
import type { Patch } from "../../trip/engine/patch.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { withoutSecrets } from "../../trip/privacy/masking.ts";
import { infoOf } from "../../trip/queries.ts";
import { attachmentIdsIn, attachmentIdsOf } from "../../trip/records/attachments.ts";
import type { Context } from "../context.ts";
import { type TripState, tripAt } from "../revisions/state.ts";
import { freeSlug } from "../trips/slugs.ts";
import { attachmentsOf } from "./imported-tickets.ts";

type Address = TripReading["about"] & Pick<TripReading, "baseRevision">;

/** The trip and revision that a document names. Items and pages name none. */
export function addressOf(reading: ParsedDocument["reading"]): Address {
  if (reading.kind === "items" || reading.kind === "page") return {};
  return { ...reading.about, baseRevision: reading.baseRevision };
}

/** The document as a new trip. A copy gets `freshId`, as does a document that has no id. */
export function tripFrom({ reading }: ParsedDocument, freshId: string, copy = false): NewTripResult {
  const { id, slug = "" } = addressOf(reading);
  const created = newTripFrom(reading, id ?? freshId);
  if (created) return copy ? { ...created, trip: copyOf(created.trip, freshId) } : created;
  if (copy) throw new Refusal(message("error.cannot-copy"));
  throw new Refusal(id ? message("error.trip-for-changes", { id }) : message("error.trip-for-draft", { slug }));
}

/** A document may refer to tickets and photos without containing them. Warns of those that this trip has never stored. */
function absentAttachments(document: ParsedDocument, named: Iterable<string>, stored: string[] = []): Problem[] {
  const known = [...stored, ...attachmentsOf(document).map(({ id }) => id)];
  const count = [...named].filter((id) => !known.includes(id)).length;
  return count > 0 ? [problem("", "warning.attachments-absent", { count })] : [];
}

export async function reviewNewTrip(
  context: Context,
  document: ParsedDocument,
  created: NewTripResult,
): Promise<Review> {
  const { format, reading, digest } = document;
  const { trip, warnings, needsZone } = created;
  const { slug, name } = addressOf(reading);
  const { title, zone } = infoOf(trip.plan);
  return {
    format: format.name,
    trip: { id: trip.id, slug: await freeSlug(context, slug ?? name ?? withoutSecrets([trip.plan], title)), title },
    revision: 0,
    ...(reading.kind === "items" && { isBrought: true }),
    ...(needsZone && { needsZone: true }),
    changes: [newTripChange(trip, [digest, zone])],
    warnings: [...warnings, ...absentAttachments(document, attachmentIdsOf(trip))],
  };
}

/** A document read against one of its possible bases. */
interface Comparison {
  chosen: Base;
  mergeContext: MergeContext;
  drafts: ChangeDraft[];
  proposalWarnings: Problem[];
}

/** Counts differences rather than changes, because one change to the published edition can hold many. */
function distanceOf({ drafts }: Comparison): number {
  return drafts.reduce((sum, { differences }) => sum + (differences?.length || 1), 0);
}

export async function reviewChanges(
  context: Context,
  document: ParsedDocument,
  state: TripState,
  requestedBase?: number,
): Promise<Review> {
  const { format, reading, digest } = document;
  const { id, slug, trip, revision } = state;
  if (reading.kind === "page") throw new Refusal(message("error.page-not-trip"));
  const warnings = reading.kind === "items" ? [] : [...reading.warnings];
  const { baseRevision } = addressOf(reading);
  const isKnown = (baseRevision ?? 0) <= revision;
  if (!isKnown && !requestedBase) warnings.push(problem("baseRevision", "warning.base-unknown", { newest: revision }));
  const stated = requestedBase ?? (isKnown ? baseRevision : undefined);
  const exportedAt = reading.kind === "trip" ? reading.exportedAt : undefined;
  // The first revision's patch is by far the largest and is not needed, so only its header is loaded.
  const later = await context.store.revisions(id, { after: 1, upTo: revision });
  const history = [...(await context.store.headers(id, { upTo: 1 })), ...later];
  const exports = await context.store.exportMarkers(id, format.against ?? format.answers ?? format.name);
  const origin = { format: format.name, against: format.against, digest, stated, exportedAt };
  const { bases, doubtful } = possibleBases(
    origin,
    history,
    exports.filter((marker) => marker.revision <= revision),
  );

  const patchesOf = (numbers: readonly number[]): Patch[] => {
    const wanted = new Set(numbers);
    return later.filter(({ number }) => wanted.has(number)).map(({ patch }) => patch);
  };
  const since = later.filter(({ number }) => number > (stated ?? 1));
  const deletedRecords = deletedRecordsOf(trip, later);
  const deletedSinceBase = stated ? deletedRecordsOf(trip, since) : deletedRecords;
  const maybeLater = editedFields(patchesOf(doubtful));
  const isRepeat = later.some(({ source }) => source.kind === "import" && source.digest === digest);
  const compareWith = async (chosen: Base): Promise<Comparison> => {
    const base = withAccepted(await tripAt(context, state, chosen.revision), patchesOf(chosen.imports));
    const mergeContext = { trip, base, deletedRecords, deletedSinceBase, maybeLater };
    const proposalWarnings: Problem[] = [];
    const drafts = reading.propose({
      ...mergeContext,
      slug,
      isRepeat,
      warn: (warning) => void proposalWarnings.push(warning),
    });
    return { chosen, mergeContext, drafts, proposalWarnings };
  };
  // The base is the one that the document differs from least, and among equals the oldest.
  const comparisons = await Promise.all(bases.map(compareWith));
  const { chosen, mergeContext, drafts, proposalWarnings } = comparisons.reduce((best, other) =>
    distanceOf(other) < distanceOf(best) ? other : best,
  );
  const { base } = mergeContext;
  warnings.push(...proposalWarnings);
  warnings.push(
    ...absentAttachments(document, attachmentIdsIn(drafts), [...attachmentIdsOf(base), ...attachmentIdsOf(trip)]),
  );
  return {
    format: format.name,
    title: reading.title,
    trip: { id, slug, title: infoOf(trip.plan).title },
    revision,
    base: { revision: chosen.revision, laterEdits: chosen.laterEdits },
    ...(reading.kind === "items" && { isBrought: true }),
    policy: reading.policy,
    changes: assess(drafts, mergeContext, { strict: format.against !== undefined }),
    warnings,
  };
}
