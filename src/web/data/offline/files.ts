import { attachmentIdsIn, attachmentIdsOf, ticketIdsOf } from "../../../trip/records/attachments.ts";
import { DAY_MS } from "../../../trip/time/dates.ts";
import type { Plan, Trip } from "../../../trip/trip.ts";
import { attachmentUrl } from "../attachments/uploads.ts";
import { releaseFile, waitingFile, waitingIds } from "../attachments/waiting-files.ts";
import { allDrafts } from "../drafts/storage.ts";
import { allQueued } from "../sync/queue-storage.ts";
import { FILES } from "./cache-names.ts";

/** No form that a file was chosen in is still open after this long. */
const ABANDONED_MS = 30 * DAY_MS;

/** Fetches the tickets that this browser lacks. Resolves with whether it now has them all. */
export async function keepTickets(slug: string, bookings: Plan["bookings"]): Promise<boolean> {
  let hasAll = true;
  for (const id of ticketIdsOf(bookings)) {
    const url = attachmentUrl(slug, id);
    try {
      const isHere = (await waitingFile(id)) ?? (await caches.match(url, { ignoreVary: true }));
      if (!isHere) await (await caches.open(FILES)).add(url);
    } catch {
      hasAll = false;
    }
  }
  return hasAll;
}

/** Drops the copies of files that the trip no longer names or, without a trip, all of them. */
export async function dropFiles(slug: string, trip?: Trip): Promise<void> {
  const [cache, folder, named] = [await caches.open(FILES), attachmentUrl(slug, ""), trip && attachmentIdsOf(trip)];
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith(folder) && !named?.has(pathname.slice(folder.length))) await cache.delete(request);
  }
}

/** Drops the files that were chosen in a form that was never saved, unless its draft still names them. */
export async function dropAbandonedFiles(): Promise<void> {
  const named = attachmentIdsIn([await allQueued(), allDrafts()]);
  for (const id of await waitingIds()) {
    const file = named.includes(id) ? undefined : await waitingFile(id);
    if (file && file.addedAt < Date.now() - ABANDONED_MS) await releaseFile(id);
  }
}
