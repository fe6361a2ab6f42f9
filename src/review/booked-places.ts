// A booking is for a place. Changing that place, or a booked night's stay, changes the booking without writing to it.
import { isBookedReservation } from "../trip/bookings.ts";
import type { Impact } from "../trip/engine/impact.ts";
import type { Patch, PatchEntry } from "../trip/engine/patch.ts";
import { isBlank } from "../trip/json.ts";
import { daysOf, isBooked, stopsOf } from "../trip/queries.ts";
import { lookUp } from "../trip/records/references.ts";
import { changedFields, fieldOf } from "../trip/records/values.ts";
import { type Stay, stayOn, staysOf } from "../trip/stays.ts";
import { nameKey } from "../trip/text/names.ts";
import { addDays } from "../trip/time/dates.ts";
import type { Plan, Stop, Table } from "../trip/trip.ts";

const LOCATION_FIELDS: Partial<Record<Table, string[]>> = {
  places: ["name", "latitude", "longitude", "address"],
  days: ["stay", "stayPlaceId"],
};

function replacesLocation({ table, before, after, published }: PatchEntry): boolean {
  const fields = LOCATION_FIELDS[table];
  if (!fields || !before || !after || published) return false;
  return changedFields(before, after).some((field) => fields.includes(field) && !isBlank(fieldOf(before, field)));
}

/** The title of whatever books a stay: a stop during it, a day's reservation, or a booking that has no stop. */
function bookingOfStay(plan: Plan, { name, placeId, checkIn, nights }: Stay): string | undefined {
  const checkOut = addDays(checkIn, nights);
  const days = daysOf(plan).filter(({ date }) => date >= checkIn && date <= checkOut);
  const namesStay = (text = ""): boolean => nameKey(text).includes(nameKey(name));
  // A lodging stop on the day of departure may be the next stay's check-in.
  const isForStay = (stop: Stop, date: string): boolean =>
    (placeId !== undefined && stop.placeId === placeId) ||
    namesStay(stop.title) ||
    (stop.kind === "stay" && date < checkOut);
  const stops = days.flatMap(({ id, date }) => stopsOf(plan, id).filter((stop) => isForStay(stop, date)));
  const reservations = days.flatMap((day) => day.reservations ?? []).filter(isBookedReservation);
  const unattached = lookUp(plan.bookings, "stopId", undefined);
  return (
    stops.find((stop) => isBooked(plan, stop))?.title ??
    reservations.find(({ label }) => namesStay(label))?.label ??
    unattached.find(({ title, provider }) => namesStay(title) || namesStay(provider))?.title
  );
}

/** The titles of the commitments that are located at a place, or at a day's stay. */
function bookedAt(plan: Plan, { table, id }: PatchEntry): string[] {
  if (table === "days") {
    const day = plan.days.get(id);
    const stay = day && stayOn(plan, day.date);
    return [(stay && bookingOfStay(plan, stay)) ?? []].flat();
  }
  const stops = ["placeId", "endPlaceId"].flatMap((field) => lookUp(plan.stops, field, id));
  const stays = lookUp(plan.days, "stayPlaceId", id).length > 0 ? staysOf(plan) : [];
  return [
    ...stops.filter((stop) => isBooked(plan, stop)).map(({ title }) => title),
    ...stays.filter(({ placeId }) => placeId === id).flatMap((stay) => bookingOfStay(plan, stay) ?? []),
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
