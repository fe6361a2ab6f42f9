import type { ReviewRequest, TripSummary } from "../../../api/wire.ts";
import { api } from "../../data/api/client.ts";
import { randomId } from "../../data/random-id.ts";
import { sampleIds, sampleTrip } from "../../ui/review/sample.ts";

/** The slug of an example, which is imported or taken out of the bin if need be. Edits to it are left alone. */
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

/** A folder has no id, so it is known by its slug, which a person's own trip may have too. */
export async function openRoadTrip(): Promise<string> {
  const { name, text } = await import("./road-trip.ts");
  return openExample(({ slug, example }) => example && slug.startsWith(name), { text, copy: true });
}
