// Adds, changes and removes a stay as one thing, however the plan records it. `staysOf` reads it back.

import { bookingZones } from "../bookings.ts";
import type { Operation } from "../engine/operation.ts";
import { isBlank } from "../json.ts";
import { daysOf } from "../queries.ts";
import { changedFields } from "../records/values.ts";
import { datesOf, type Stay, type StayValues, stayOn, staysOf, stopsOfStay } from "../stays.ts";
import { addDays, daysBetween } from "../time/dates.ts";
import { dateAt, formatInstant, instantOf, minutesAt, parseInstant } from "../time/zone.ts";
import type { Booking, Day, Plan, Stop } from "../trip.ts";
import { create, save, update } from "./basic.ts";
import { planAfter } from "./consequences.ts";
import { movedNights, type Night, withNights } from "./nights.ts";

const DESK_MINUTES = 15;

/** The trip's days whose nights a stay covers. Nights outside the trip are ignored. */
export function nightsOf(plan: Plan, { checkIn, nights }: StayValues): Day[] {
  const checkOut = addDays(checkIn, nights);
  return daysOf(plan).filter(({ date }) => date >= checkIn && date < checkOut);
}

/** The values of a stay that a person edits. */
export function stayValuesOf(stay: StayValues): StayValues {
  const { name, placeId, term, checkIn, nights, checkInTime, checkOutTime } = stay;
  return { name, placeId, term, checkIn, nights, checkInTime, checkOutTime };
}

/** How many days a stay moves as a whole. One that only gains or loses nights at its ends does not move. */
function daysMoved(old: Stay, stay: StayValues): number {
  const overlaps = stay.checkIn < old.checkOut && old.checkIn < addDays(stay.checkIn, stay.nights);
  return overlaps && stay.nights !== old.nights ? 0 : daysBetween(old.checkIn, stay.checkIn);
}

/** The stay's new nights. Each added night continues the nearest old one. */
function revisedNights(old: Stay | undefined, revised: StayValues, bookingId?: string): Night[] {
  return datesOf(revised).map((date) => {
    if (!old) return { date, revised, bookingId };
    const night = daysBetween(old.checkIn, date) - daysMoved(old, revised);
    const from = addDays(old.checkIn, Math.min(Math.max(night, 0), old.nights - 1));
    return { date, stay: old, from, revised, bookingId };
  });
}

/** Gives a stay's stops its new place, and its new name where their titles have the old one. */
function renameStops(old: Stay, { name, placeId }: StayValues): Operation[] {
  return stopsOfStay(old).flatMap((stop) => {
    // A stay that is known only by a bare "Check in" has that as its name, and the stop must still say it.
    const keepsTitle = old.name === "" || (stop.title === old.name && !old.spanStops.includes(stop) && !stop.placeId);
    const title = keepsTitle ? stop.title : stop.title.replace(old.name, () => name);
    return update("stops", stop, { title, ...(placeId !== old.placeId && { placeId }) });
  });
}

/** A booking's title, start and end after its stay has changed. */
function followStay(plan: Plan, booking: Booking, old: Stay, stay: StayValues): Booking {
  const { zone } = plan.days.get(nightsOf(plan, old)[0]?.id ?? "") ?? bookingZones(plan, booking.stopId);
  const moved = (text: string | undefined): string | undefined => {
    const instant = parseInstant(text ?? "");
    if (instant === undefined) return text;
    const date = dateAt(instant, zone);
    const time = minutesAt(instant, date, zone);
    const at = (newDate: string, oldTime?: number, newTime?: number): string | undefined => {
      const moment = instantOf(newDate, newTime === oldTime ? time : (newTime ?? time), zone);
      return moment === instant ? text : formatInstant(moment, zone);
    };
    if (date === old.checkIn) return at(stay.checkIn, old.checkInTime, stay.checkInTime);
    if (date === old.checkOut) return at(addDays(stay.checkIn, stay.nights), old.checkOutTime, stay.checkOutTime);
    return at(addDays(date, daysMoved(old, stay)));
  };
  const [start, end] = [moved(booking.start), moved(booking.end)];
  const isReversed = (parseInstant(end ?? "") ?? Infinity) < (parseInstant(start ?? "") ?? -Infinity);
  const title = booking.title === old.name ? stay.name : booking.title;
  return { ...booking, title, ...(!isReversed && { start, end }) };
}

/** A blank booking to fill in for a stay that has none. It shows a confirmation number that a stop holds. */
export function blankBookingOf(stay: Stay | undefined, id: string): Booking {
  return { id, title: "", confirmation: confirmedStop(stay)?.confirmation };
}

function confirmedStop(stay: Stay | undefined): Stop | undefined {
  return stay && stopsOfStay(stay).find(({ confirmation }) => confirmation);
}

/** Adds a stay's first booking, unless nothing was entered that its stop does not already hold. */
function addBooking(old: Stay | undefined, stay: StayValues, booking: Booking): Operation[] {
  const holder = confirmedStop(old);
  const { id, title, confirmation, ...details } = booking;
  const isNeeded = !Object.values(details).every(isBlank) || (!holder && !isBlank(confirmation));
  return [
    ...(holder ? update("stops", holder, { confirmation }) : []),
    ...(isNeeded ? [create("bookings", { ...booking, title: title || stay.name, stopId: old?.spanStops[0]?.id })] : []),
  ];
}

/**
 * Adds, changes or removes a stay with its stops and bookings. It takes over any nights that belonged to another stay.
 * `bookings` are the stay's bookings as edited, or one from `blankBookingOf`.
 */
export function setStay(
  plan: Plan,
  old: Stay | undefined,
  stay: StayValues | undefined,
  bookings: readonly Booking[] = old?.bookings ?? [],
): Operation[] {
  const others = movedNights(plan, (date) => date).filter((night) => night.stay?.checkIn !== old?.checkIn);
  if (!stay) {
    if (!old) return [];
    const removals = old.bookings.map(({ id }): Operation => ({ op: "remove", table: "bookings", id }));
    return withNights(plan, removals, others, true);
  }
  const isChanged = !old || changedFields(stayValuesOf(old), stayValuesOf(stay)).length > 0;
  const saves = bookings.flatMap((booking) => {
    const seen = old?.bookings.find(({ id }) => id === booking.id);
    return old && seen ? save("bookings", seen, followStay(plan, booking, old, stay)) : addBooking(old, stay, booking);
  });
  const added = saves.find((operation) => operation.op === "add")?.record as Booking | undefined;
  const bookingId = added?.stopId ? undefined : added?.id;
  if (!isChanged && !bookingId) return saves;
  const term = stay.term ?? staysOf(plan).find(({ name }) => name === stay.name)?.term;
  const nights = revisedNights(old && stayOn(plan, old.checkIn), { ...stayValuesOf(stay), term }, bookingId);
  return withNights(plan, [...saves, ...(old ? renameStops(old, stay) : [])], [...others, ...nights], true);
}

/** The names of the other stays that would lose a night to this one. */
export function staysLosingNightsTo(plan: Plan, old: StayValues | undefined, stay: StayValues): string[] {
  const taken = datesOf(stay).flatMap((date) => stayOn(plan, date) ?? []);
  const others = taken.filter(({ checkIn, name }) => checkIn !== old?.checkIn && name !== stay.name);
  return [...new Set(others.map(({ name }) => name))];
}

type Named = Pick<Stop, "id" | "title">;

/**
 * Appends a check-in stop at the end of a stay's first day, and a check-out stop at the start of the day that it is
 * left, where it lacks them and the trip has that day.
 */
export function withCheckInAndOut(
  plan: Plan,
  operations: Operation[],
  date: string,
  titles: { checkIn: Named; checkOut: Named },
): Operation[] {
  const next = planAfter(plan, operations);
  const stay = stayOn(next, date);
  if (!stay) return operations;
  const first = !stay.checkInStop && daysOf(next).findLast((day) => day.date === stay.checkIn);
  const last = !stay.checkOutStop && daysOf(next).find((day) => day.date === stay.checkOut);
  const desk = { rank: 0, kind: "stay", duration: DESK_MINUTES, placeId: stay.placeId } as const;
  return [
    ...operations,
    ...(first ? [create("stops", { ...desk, ...titles.checkIn, dayId: first.id }, "end")] : []),
    ...(last ? [create("stops", { ...desk, ...titles.checkOut, dayId: last.id }, [])] : []),
  ];
}
