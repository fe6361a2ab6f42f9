// Finds the booked stays that an edit changes. It compares the stays before and after, so it does not matter which
// records the edit wrote: a day's name, a hotel's stop, or the dates of the days.

import { isBookedReservation } from "../bookings.ts";
import { type Message, message } from "../message.ts";
import { daysOf, isBooked, stopsOf } from "../queries.ts";
import { lookUp } from "../records/references.ts";
import { changedFields } from "../records/values.ts";
import { datesOf, isStayBooked, NIGHT_FIELDS, type Stay, stayOn, staysOf, stopsOfStay } from "../stays.ts";
import { nameKey } from "../text/names.ts";
import type { Plan, Trip } from "../trip.ts";
import type { Impact } from "./impact.ts";
import { applyPatch, type Patch, type PatchEntry } from "./patch.ts";

/** Whether a stay has a booking of its own, or is named by a booked stop, a day's reservation or a loose booking. */
export function hasBookedNights(plan: Plan, stay: Stay): boolean {
  if (isStayBooked(stay)) return true;
  const days = daysOf(plan).filter(({ date }) => date >= stay.checkIn && date <= stay.checkOut);
  const name = nameKey(stay.name);
  const namesStay = (text = ""): boolean => name !== "" && nameKey(text).includes(name);
  const stops = days.flatMap(({ id }) => stopsOf(plan, id)).filter((stop) => isBooked(plan, stop));
  const reservations = days.flatMap((day) => day.reservations ?? []).filter(isBookedReservation);
  const loose = lookUp(plan.bookings, "stopId", undefined).filter(
    ({ id }) => lookUp(plan.days, "stayBookingId", id).length === 0,
  );
  return (
    stops.some(({ placeId, title }) => (placeId !== undefined && placeId === stay.placeId) || namesStay(title)) ||
    reservations.some(({ label }) => namesStay(label)) ||
    loose.some(({ title, provider }) => namesStay(title) || namesStay(provider))
  );
}

/** What became of a stay in a later plan, in order of date. There are several if it was split. */
export function successorsOf(plan: Plan, stay: Stay, next: Plan): Stay[] {
  const recordIds = (one: Stay): string[] => [...one.bookings, ...stopsOfStay(one)].map(({ id }) => id);
  const ids = new Set(recordIds(stay));
  const dates = datesOf(stay);
  const dayDates = daysOf(plan).flatMap(({ id, date }) => (dates.includes(date) && next.days.get(id)?.date) || []);
  const overlapping = new Set([...dates, ...dayDates].map((date) => stayOn(next, date)));
  return staysOf(next).filter(
    (one) => recordIds(one).some((id) => ids.has(id)) || (overlapping.has(one) && one.name === stay.name),
  );
}

function changeOf(plan: Plan, stay: Stay, next: Plan): Message | undefined {
  const { name: label, checkIn, checkOut } = stay;
  const successors = successorsOf(plan, stay, next);
  const [now, second] = successors;
  if (!now) return message("impact.removes-stay", { label, checkIn, checkOut });
  const lost = datesOf(stay).filter((date) => !successors.includes(stayOn(next, date) as Stay));
  if (second && lost[0]) return message("impact.splits-stay", { label, count: lost.length, date: lost[0] });
  // Another stay at the same hotel may be added beside it. It is extended only if its own records cover more.
  const isExtended =
    stopsOfStay(stay).some((stop) => next.stops.get(stop.id) !== stop) ||
    stay.bookings.some(({ id }) =>
      lookUp(next.days, "stayBookingId", id).some(({ date }) => date < checkIn || date >= checkOut),
    );
  if (lost.length > 0 || (isExtended && now.nights > stay.nights)) {
    return message("impact.redates-stay", { label, checkIn, checkOut, from: now.checkIn, to: now.checkOut });
  }
  const isReplaced = nameKey(now.name) !== nameKey(label) || (stay.placeId && now.placeId !== stay.placeId);
  return isReplaced ? message("impact.relocates-booked", { label }) : undefined;
}

function canChangeNights(entry: PatchEntry): boolean {
  if (entry.table === "stops") return entry.before?.kind === "stay" || entry.after?.kind === "stay";
  if (entry.table !== "days") return false;
  const fields: readonly string[] = ["date", ...NIGHT_FIELDS];
  return changedFields(entry.before ?? {}, entry.after ?? {}).some((field) => fields.includes(field));
}

/** One impact for each booked stay that loses or gains a night, or moves to another hotel. */
export function bookedNightImpacts(trip: Trip, patch: Patch): Map<Stay, Impact> {
  const { plan } = trip;
  const causes = patch.filter(canChangeNights);
  const [firstCause] = causes;
  if (!firstCause || staysOf(plan).length === 0) return new Map();
  const next = applyPatch(trip, patch).plan;
  const impacts = staysOf(plan).flatMap((stay): [Stay, Impact][] => {
    const same = stayOn(next, stay.checkIn);
    const isSame =
      same && (["checkIn", "checkOut", "name", "placeId"] as const).every((key) => same[key] === stay[key]);
    const change = !isSame && hasBookedNights(plan, stay) && changeOf(plan, stay, next);
    if (!change) return [];
    // A review shows an impact on the change that wrote its record.
    const isPart = (entry: PatchEntry): boolean =>
      entry.table === "days"
        ? stayOn(plan, entry.before?.date ?? "") === stay
        : stopsOfStay(stay).some(({ id }) => id === entry.id);
    const parts = causes.filter(isPart);
    const isCause = (entry: PatchEntry): boolean =>
      entry.table === "days" && stayOn(next, entry.before?.date ?? "")?.name !== stay.name;
    const { table, id } = parts.find(isCause) ?? parts[0] ?? firstCause;
    const key = `${change.code}:stays:${stay.checkIn}`;
    return [[stay, { ...change, key, record: { table, id }, concern: "booked" }]];
  });
  return new Map(impacts);
}
