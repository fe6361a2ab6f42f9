import { derivedId } from "../../trip/ids.ts";

/** The UID under which a record is exported. It stays the same wherever the record moves, so a calendar updates it. */
export function uidOf(
  tripId: string,
  kind: "stop" | "stay" | "return" | "booking" | "reservation",
  id: string,
): string {
  return `${derivedId(tripId, kind, id).toLowerCase()}@wendbook`;
}

export function isOwnUid(uid: string): boolean {
  return uid.endsWith("@wendbook");
}

/** The property that holds a stop's kind in an exported calendar, or `NIGHTS` for a stay. */
export const KIND = "X-WENDBOOK-KIND";
export const NIGHTS = "nights";

/** The property that repeats the part of a description that comes from the schedule, so that an import can drop it. */
export const TIMING = "X-WENDBOOK-TIMING";
