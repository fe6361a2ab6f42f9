// A trip is "lost" when it is deleted or no longer shared with this person. Its cache is erased, but unsent edits stay
// in case access returns.
import { attachmentIdsIn } from "../../../trip/records/attachments.ts";
import { deleteWaitingFile } from "../attachments/waiting-files.ts";
import { eraseDrafts } from "../drafts/storage.ts";
import { createStore } from "../store.ts";
import { browserQueueStorage } from "../sync/queue-storage.ts";
import { cachedTrip, type LostTrip, lostTrips, recordLostTrip, uncacheTrip } from "../sync/trip-cache.ts";
import { dropFiles } from "./files.ts";

export type UnsentEdits = LostTrip & { count: number };

/** The lost trips that have unsent edits, as last read. */
export const unsentEdits = createStore<UnsentEdits[]>([]);

const queuedIds = async (tripId: string): Promise<string[]> =>
  (
    await browserQueueStorage(tripId)
      .read()
      .catch(() => [])
  ).map(({ requestId }) => requestId);

export async function readUnsentEdits(): Promise<void> {
  const trips = await lostTrips();
  const counted = await Promise.all(trips.map(async (trip) => ({ ...trip, count: (await queuedIds(trip.id)).length })));
  unsentEdits.set(counted.filter(({ count }) => count > 0));
}

/** Erases the cached trip with its drafts, tickets and photos. */
export async function eraseLostTrip(slug: string): Promise<void> {
  const trip = (await cachedTrip(slug))?.reply.trip;
  if (trip && (await queuedIds(trip.id)).length > 0) {
    await recordLostTrip({ id: trip.id, slug, title: trip.plan.info?.[0]?.title || slug });
  }
  // A page on plain HTTP has no caches.
  await Promise.all([uncacheTrip(slug), globalThis.caches && dropFiles(slug)]);
  if (trip) eraseDrafts(trip.id);
  await readUnsentEdits();
}

export async function discardUnsentEdits(tripId: string): Promise<void> {
  const queue = browserQueueStorage(tripId);
  const files = attachmentIdsIn(await queue.read());
  for (const requestId of await queuedIds(tripId)) await queue.write(requestId, undefined);
  for (const id of files) await deleteWaitingFile(id);
  await readUnsentEdits();
}
