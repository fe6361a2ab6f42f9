// A trip that the server no longer gives this person leaves the device. Their own unsent edits stay, in case it comes back.
import { attachmentIdsIn } from "../../../trip/records/attachments.ts";
import { releaseFile } from "../attachments/waiting-files.ts";
import { createStore } from "../store.ts";
import { forgetTrip, keepLost, keptTrip, type LostTrip, lostTrips } from "../sync/kept-trips.ts";
import { browserQueueStorage } from "../sync/queue-storage.ts";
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

/** Erases the trip's copy, tickets and photos. */
export async function eraseLostTrip(slug: string): Promise<void> {
  const trip = (await keptTrip(slug))?.reply.trip;
  if (trip && (await queuedIds(trip.id)).length > 0) {
    await keepLost({ id: trip.id, slug, title: trip.plan.info?.[0]?.title || slug });
  }
  // A page on plain HTTP has no caches.
  await Promise.all([forgetTrip(slug), globalThis.caches && dropFiles(slug)]);
  await readUnsentEdits();
}

export async function discardUnsentEdits(tripId: string): Promise<void> {
  const queue = browserQueueStorage(tripId);
  const files = attachmentIdsIn(await queue.read());
  for (const requestId of await queuedIds(tripId)) await queue.write(requestId, undefined);
  for (const id of files) await releaseFile(id);
  await readUnsentEdits();
}
