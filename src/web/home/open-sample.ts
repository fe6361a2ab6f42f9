import { api } from "../api/client.ts";
import { randomId } from "../random-id.ts";
import { sampleChanges, sampleTrip } from "../review/sample.ts";

/** The slug of the sample trip, which is imported or taken out of the bin if need be. Edits to it are left alone. */
export async function openSample(): Promise<string> {
  const [{ tripId }, { trips, deleted }] = await Promise.all([sampleChanges(), api.listTrips()]);
  const known = [...trips, ...deleted].find(({ id }) => id.toUpperCase() === tripId);
  if (known?.deletedAt) await api.recoverTrip(known.slug);
  if (known) return known.slug;
  const text = await sampleTrip();
  const review = await api.review({ text });
  // Another tab may have imported it meanwhile.
  if (review.revision > 0) return review.trip.slug;
  const accept = review.changes.map(({ id, seen }) => ({ id, seen }));
  return (await api.import({ text, accept, requestId: randomId() })).slug;
}

/** The same for the example folder. A folder has no id, so it is known by its slug; a person's own trip may have that. */
export async function openRoadTrip(): Promise<string> {
  const [{ name, text }, { trips, deleted }] = await Promise.all([import("./road-trip.ts"), api.listTrips()]);
  const known = [...trips, ...deleted].find(({ slug, example }) => example && slug.startsWith(name));
  if (known?.deletedAt) await api.recoverTrip(known.slug);
  if (known) return known.slug;
  const request = { text, copy: true };
  const accept = (await api.review(request)).changes.map(({ id, seen }) => ({ id, seen }));
  return (await api.import({ ...request, accept, requestId: randomId() })).slug;
}
