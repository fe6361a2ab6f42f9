// Works out what a document proposes: a new trip, or changes to one that is here.
import type { Document } from "../../formats/formats.ts";
import { assess } from "../../review/assess.ts";
import { type Base, departedFrom, editedFields, possibleBases, withAccepted } from "../../review/base.ts";
import type { Circumstances, Draft } from "../../review/change.ts";
import { newTripChange } from "../../review/new-trip.ts";
import type { Review } from "../../review/review.ts";
import { copyOf } from "../../trip/edits/duplicate-trip.ts";
import type { Patch } from "../../trip/engine/patch.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import { attachmentIdsIn, attachmentIdsOf } from "../../trip/records/attachments.ts";
import type { Trip } from "../../trip/trip.ts";
import type { Context } from "../context.ts";
import { type TripState, tripAt } from "../revisions/state.ts";
import { freeSlug } from "../trips/slugs.ts";

/** The document as a trip of its own. A copy gets `freshId`, as does a document that has no id. */
export function tripFrom({ reading }: Document, freshId: string, copy = false): Trip {
  const { create, about } = reading;
  if (!create && copy) throw new Refusal(message("error.cannot-copy"));
  if (!create) {
    const { id, slug = "" } = about;
    throw new Refusal(id ? message("error.trip-for-changes", { id }) : message("error.trip-for-draft", { slug }));
  }
  return copy ? copyOf(create(about.id ?? freshId), freshId) : create(about.id ?? freshId);
}

/** A document only names tickets and photos. Those that its trip has never had here will not open. */
function absentAttachments(named: Iterable<string>, known: readonly string[] = []): Problem[] {
  const count = [...named].filter((id) => !known.includes(id)).length;
  return count > 0 ? [problem("", "warning.attachments-absent", { count })] : [];
}

export async function reviewNewTrip(context: Context, document: Document, trip: Trip): Promise<Review> {
  const { format, reading, digest } = document;
  const { title, zone } = infoOf(trip.plan);
  return {
    format: format.name,
    trip: { id: trip.id, slug: await freeSlug(context, reading.about.slug ?? reading.about.name ?? title), title },
    revision: 0,
    ...(format.bringer && { isBrought: true }),
    ...(reading.needsZone && { needsZone: true }),
    changes: [newTripChange(trip, [digest, zone])],
    warnings: [...reading.warnings, ...absentAttachments(attachmentIdsOf(trip))],
  };
}

/** A document read against one of its possible bases. */
interface Comparison {
  chosen: Base;
  circumstances: Circumstances;
  drafts: Draft[];
  doubts: Problem[];
}

/** One change may hold many differences, as an update of the published edition does. */
function distanceOf({ drafts }: Comparison): number {
  return drafts.reduce((sum, { differences }) => sum + (differences?.length || 1), 0);
}

export async function reviewChanges(
  context: Context,
  document: Document,
  state: TripState,
  given?: number,
): Promise<Review> {
  const { format, reading, digest } = document;
  const { id, slug, trip, revision } = state;
  const warnings = [...reading.warnings];
  const isKnown = (reading.baseRevision ?? 0) <= revision;
  if (!isKnown && !given) warnings.push(problem("baseRevision", "warning.base-unknown", { newest: revision }));
  const stated = given ?? (isKnown ? reading.baseRevision : undefined);
  // The first revision only creates, and is by far the largest.
  const later = await context.store.revisions(id, { after: 1, upTo: revision });
  const history = [...(await context.store.headers(id, { upTo: 1 })), ...later];
  const exports = await context.store.exportMarkers(id, format.against ?? format.answers ?? format.name);
  const origin = { format: format.name, against: format.against, digest, stated, exportedAt: reading.exportedAt };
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
  const departed = departedFrom(trip, later);
  const departedSince = stated ? departedFrom(trip, since) : departed;
  const maybeLater = editedFields(patchesOf(doubtful));
  const isRepeat = later.some(({ source }) => source.kind === "import" && source.digest === digest);
  const compareWith = async (chosen: Base): Promise<Comparison> => {
    const base = withAccepted(await tripAt(context, state, chosen.revision), patchesOf(chosen.imports));
    const circumstances = { trip, base, departed, departedSince, maybeLater };
    const doubts: Problem[] = [];
    const drafts = reading.propose({ ...circumstances, slug, isRepeat, warn: (doubt) => void doubts.push(doubt) });
    return { chosen, circumstances, drafts, doubts };
  };
  // The base is the one that the document differs from least, and among equals the oldest.
  const comparisons = await Promise.all(bases.map(compareWith));
  const { chosen, circumstances, drafts, doubts } = comparisons.reduce((best, other) =>
    distanceOf(other) < distanceOf(best) ? other : best,
  );
  const { base } = circumstances;
  warnings.push(...doubts);
  warnings.push(...absentAttachments(attachmentIdsIn(drafts), [...attachmentIdsOf(base), ...attachmentIdsOf(trip)]));
  return {
    format: format.name,
    title: reading.title,
    trip: { id, slug, title: infoOf(trip.plan).title },
    revision,
    base: { revision: chosen.revision, laterEdits: chosen.laterEdits },
    ...(format.bringer && { isBrought: true }),
    policy: reading.policy,
    changes: assess(drafts, circumstances, { strict: format.against !== undefined }),
    warnings,
  };
}
