import { attachmentIdOf } from "../../trip/attachments.ts";
import type { Trip } from "../../trip/trip.ts";
import { attachmentUrl } from "../attachments/attachments.ts";
import { filesIn } from "../attachments/waiting-files.ts";
import { FILES } from "./cache-names.ts";

function urlsOf(slug: string, fields: (string | undefined)[]): string[] {
  return fields.flatMap((field) => attachmentIdOf(field) ?? []).map((id) => attachmentUrl(slug, id));
}

function ticketUrls(slug: string, bookings: Trip["plan"]["bookings"]): string[] {
  return urlsOf(
    slug,
    [...bookings.values()].flatMap(({ tickets = [] }) => tickets.map(({ file }) => file)),
  );
}

/** Fetches the tickets that this browser lacks. Resolves with whether it now has them all. */
export async function keepTickets(slug: string, bookings: Trip["plan"]["bookings"]): Promise<boolean> {
  let hasAll = true;
  for (const url of ticketUrls(slug, bookings)) {
    try {
      if (!(await caches.match(url, { ignoreVary: true }))) await (await caches.open(FILES)).add(url);
    } catch {
      hasAll = false;
    }
  }
  return hasAll;
}

/** Drops the copies of files that the trip no longer names or, without a trip, all of them. */
export async function dropFiles(slug: string, trip?: Trip): Promise<void> {
  const photos = [...(trip?.log.journal.values() ?? [])].map(({ photo }) => photo);
  const named = new Set([...(trip ? ticketUrls(slug, trip.plan.bookings) : []), ...urlsOf(slug, photos)]);
  for (const request of await filesIn(FILES, slug)) {
    if (!named.has(new URL(request.url).pathname)) await (await caches.open(FILES)).delete(request);
  }
}
