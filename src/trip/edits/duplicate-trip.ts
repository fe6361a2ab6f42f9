import { withIds } from "../engine/replace-ids.ts";
import { derivedId, isUuid } from "../ids.ts";
import type { Table, Trip } from "../trip.ts";

/**
 * Copies a trip under a new id. UUIDs are replaced, because they appear in exported files and must not collide with the
 * original's. Other ids are local to their trip and are kept.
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

/** The id for an imported trip when the id in the file belongs to a trip that this person cannot edit. */
export function ownTripId(person: string, fileId: string): string {
  return derivedId(person, fileId.toUpperCase());
}
