import type { ReviewRequest, TripSummary } from "../../../api/wire.ts";
import { api } from "../../data/api/client.ts";
import { randomId } from "../../data/random-id.ts";
import { sampleIds, sampleTrip } from "../../ui/review/sample.ts";

/**
 * Returns an example trip's slug, after importing it or recovering it from the bin if needed. An existing copy keeps
 * its edits.
 */
async function openExample(isIt: (trip: TripSummary) => boolean, request: ReviewRequest): Promise<string> {
  const { trips, deleted } = await api.listTrips();
  const known = [...trips, ...deleted].find((trip) => trip.role !== "viewer" && isIt(trip));
  if (known?.deletedAt) await api.recoverTrip(known.slug);
  if (known) return known.slug;
  const review = await api.review(request);
  // Another tab may have imported it meanwhile.
  if (review.revision > 0) return review.trip.slug;
  const accept = review.changes.map(({ id, seen }) => ({ id, seen }));
  return (await api.import({ ...request, accept, requestId: randomId() })).slug;
}

export async function openSample(): Promise<string> {
  const [ids, text] = await Promise.all([sampleIds(), sampleTrip()]);
  return openExample(({ id }) => ids.includes(id), { text });
}

/** A trip folder has no id, so match by slug, and by `example` to exclude a person's own trip with that slug. */
export async function openRoadTripSample(): Promise<string> {
  const { name, text } = await import("./road-trip-sample.ts");
  return openExample(({ slug, example }) => example && slug.startsWith(name), { text, copy: true });
}
