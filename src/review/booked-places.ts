// A booking is for a place. Changing that place changes the booking without writing to it.
import { hasBookedNights } from "../trip/engine/booked-nights.ts";
import type { Impact } from "../trip/engine/impact.ts";
import type { Patch, PatchEntry } from "../trip/engine/patch.ts";
import { isBlank } from "../trip/json.ts";
import { isBooked } from "../trip/queries.ts";
import { lookUp } from "../trip/records/references.ts";
import { changedFields, fieldOf } from "../trip/records/values.ts";
import { stayOfStop, staysOf } from "../trip/stays.ts";
import type { Plan } from "../trip/trip.ts";

const LOCATION_FIELDS = ["name", "latitude", "longitude", "address"];

function replacesLocation({ table, before, after, published }: PatchEntry): boolean {
  if (table !== "places" || !before || !after || published) return false;
  return changedFields(before, after).some(
    (field) => LOCATION_FIELDS.includes(field) && !isBlank(fieldOf(before, field)),
  );
}

/** The titles of the booked stops and stays at a place. */
function bookedAt(plan: Plan, { id }: PatchEntry): string[] {
  const stops = ["placeId", "endPlaceId"].flatMap((field) => lookUp(plan.stops, field, id));
  const stays = staysOf(plan).filter((stay) => stay.placeId === id && hasBookedNights(plan, stay));
  return [
    ...stops.filter((stop) => isBooked(plan, stop) && !stayOfStop(plan, stop)).map(({ title }) => title),
    ...stays.map(({ name }) => name),
  ];
}

/** One impact for each commitment whose location a patch replaces. Filling in a blank has none. */
export function relocatedBookings(plan: Plan, patch: Patch): Impact[] {
  return patch.filter(replacesLocation).flatMap((entry) => {
    const record = { table: entry.table, id: entry.id };
    const code = "impact.relocates-booked";
    return [...new Set(bookedAt(plan, entry))].map((label): Impact => {
      return {
        key: `${code}:${record.table}:${record.id}:${label}`,
        code,
        params: { label },
        record,
        concern: "booked",
      };
    });
  });
}
