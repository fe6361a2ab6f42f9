import { attachmentIdsIn, attachmentIdsOf, ticketIdsOf } from "../../../trip/records/attachments.ts";
import { DAY_MS } from "../../../trip/time/dates.ts";
import type { Plan, Trip } from "../../../trip/trip.ts";
import { tripUrl } from "../api/client.ts";
import { attachmentUrl } from "../attachments/uploads.ts";
import { deleteWaitingFile, waitingFile, waitingIds } from "../attachments/waiting-files.ts";
import { allDrafts } from "../drafts/storage.ts";
import { allQueued } from "../sync/queue-storage.ts";
import { FILES_CACHE } from "./cache-names.ts";
import { dropPhotos } from "./photos.ts";

/** A file that nothing refers to is deleted after this long, when its form can no longer be open. */
const ABANDONED_MS = 30 * DAY_MS;

/** Downloads the tickets that are not cached. Resolves to true if all are now available offline. */
export async function cacheTickets(slug: string, bookings: Plan["bookings"]): Promise<boolean> {
  let hasAll = true;
  for (const id of ticketIdsOf(bookings)) {
    const url = attachmentUrl(slug, id);
    try {
      const isHere = (await waitingFile(id)) ?? (await caches.match(url, { ignoreVary: true }));
      if (!isHere) await (await caches.open(FILES_CACHE)).add(url);
    } catch {
      hasAll = false;
    }
  }
  return hasAll;
}

/** Removes cached files that the trip no longer refers to. Without `trip`, removes all of the slug's files. */
export async function dropFiles(slug: string, trip?: Trip): Promise<void> {
  if (!trip) await dropPhotos(tripUrl(slug, "/"));
  const cache = await caches.open(FILES_CACHE);
  const folder = attachmentUrl(slug, "");
  const named = trip && attachmentIdsOf(trip);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith(folder) && !named?.has(pathname.slice(folder.length))) await cache.delete(request);
  }
}

/** Removes files that were chosen in a form that was never saved, unless a draft or queued edit refers to them. */
export async function dropAbandonedFiles(): Promise<void> {
  const named = attachmentIdsIn([await allQueued(), allDrafts()]);
  for (const id of await waitingIds()) {
    const file = named.includes(id) ? undefined : await waitingFile(id);
    if (file && file.addedAt < Date.now() - ABANDONED_MS) await deleteWaitingFile(id);
  }
}
