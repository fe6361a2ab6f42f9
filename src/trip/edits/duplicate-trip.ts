import { withIds } from "../engine/replace-ids.ts";
import { derivedId, isUuid } from "../ids.ts";
import type { Table, Trip } from "../trip.ts";

/**
 * The same trip under another id. Records with a UUID get a new one, because those leave in files as they are and must
 * not be mistaken for the original's. Other ids mean something only within their trip, and stay.
 */
export function copyOf({ plan, published, log }: Trip, tripId: string): Trip {
  const renew = (_table: Table, id: string): string => (isUuid(id) ? derivedId(tripId, id.toUpperCase()) : id);
  return {
    id: tripId,
    plan: withIds(plan, renew),
    published: published && withIds(published, renew),
    log: withIds(log, renew),
  };
}

/** The id that a person's trip gets when its file's own id belongs to a trip that they cannot edit. */
export function ownTripId(person: string, fileId: string): string {
  return derivedId(person, fileId.toUpperCase());
}
