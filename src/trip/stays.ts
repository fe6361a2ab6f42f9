// Where the traveller sleeps. A plan can record a hotel in three ways: as a name on its days, as one background stop
// that spans its nights, or as a check-in and a check-out stop. `staysOf` joins them, and is their only reader.

import { areSame } from "./groups.ts";
import { daysOf, hasTime, isScheduled, stopsOf } from "./queries.ts";
import { lookUp } from "./records/references.ts";
import { nameKey } from "./text/names.ts";
import { addDays, clockOf, DAY_MINUTES, daysBetween, MINUTE_MS } from "./time/dates.ts";
import { dateAt, instantOf, minutesAt, parseInstant } from "./time/zone.ts";
import type { Booking, Day, Plan, Stop } from "./trip.ts";

/** The fields of a day that describe its night. */
export const NIGHT_FIELDS = [
  "stay",
  "stayPlaceId",
  "stayTerm",
  "checkInTime",
  "checkOutTime",
  "stayBookingId",
] as const;

/** The part of a stay that can be recorded on its days. */
export interface StayValues {
  name: string;
  placeId?: string;
  /** Its photo search. */
  term?: string;
  /** The date of the first night. */
  checkIn: string;
  nights: number;
  /** The hotel's earliest check-in and latest check-out, in minutes after local midnight. */
  checkInTime?: number;
  checkOutTime?: number;
}

export interface Stay extends StayValues {
  /** The date on which it is left. */
  checkOut: string;
  /** Background or all-day stops that stand for the whole stay, as an imported hotel does. */
  spanStops: Stop[];
  checkInStop?: Stop;
  checkOutStop?: Stop;
  /** The bookings that its nights name, then those of its stops. */
  bookings: Booking[];
}

type Hotel = Omit<StayValues, "checkIn" | "nights"> & { booking?: Booking; isFromDay?: boolean };
type DatedStop = { stop: Stop; date: string; day: Day };

const CHECK_IN = /check[\s-]?in\b|入住|チェックイン/i;
const CHECK_OUT = /check[\s-]?out\b|退房|チェックアウト/i;
/** Keeps a mistyped year from filling centuries. */
const MOST_NIGHTS_BOOKED = 366;
const NOON = 12 * 60;

const isSameName = (a: string, b: string): boolean => a === b || nameKey(a) === nameKey(b);

function isSameHotel(a: Hotel, b: Hotel): boolean {
  return (a.placeId !== undefined && a.placeId === b.placeId) || isSameName(a.name, b.name);
}

function hotelOf(plan: Plan, { title, placeId }: Stop): Hotel {
  return { name: plan.places.get(placeId ?? "")?.name ?? title, placeId };
}

/** A stop without a place, such as a bare "Check in", belongs to whichever stay begins or ends on its date. */
function isAt(plan: Plan, stop: Stop, hotel: Hotel): boolean {
  return stop.placeId === undefined || isSameHotel(hotelOf(plan, stop), hotel);
}

/** The date of each night. */
export function datesOf({ checkIn, nights }: Pick<StayValues, "checkIn" | "nights">): string[] {
  return Array.from({ length: nights }, (_, night) => addDays(checkIn, night));
}

/**
 * The nights that a stop covers by itself, and the time on the clocks when it ends, which is 0 if it ends on its own
 * date. A check-in or check-out covers none.
 */
export function spanOf(stop: Stop, { date, zone: dayZone }: Day): { checkIn: string; nights: number; endTime: number } {
  const { pin, duration, zone = dayZone } = stop;
  const end =
    pin === undefined || stop.allDay
      ? (pin ?? 0) + duration
      : minutesAt(instantOf(date, pin, zone) + duration * MINUTE_MS, date, zone);
  const midnights = Math.max(0, Math.floor(end / DAY_MINUTES));
  const isSpan = isScheduled(stop) ? duration >= 6 * 60 : midnights > 0 || !CHECK_OUT.test(stop.title);
  const nights = Math.max(midnights, isScheduled(stop) ? 0 : 1);
  return { checkIn: date, nights: isSpan ? nights : 0, endTime: midnights > 0 ? clockOf(end) : 0 };
}

function isCheckOut({ title, pin }: Stop): boolean {
  return CHECK_OUT.test(title) || (!CHECK_IN.test(title) && pin !== undefined && pin <= NOON);
}

function isCheckIn({ title, pin }: Stop): boolean {
  return CHECK_IN.test(title) || (!CHECK_OUT.test(title) && pin !== undefined && pin > NOON);
}

/** The nights from a check-in until its booking ends, and at least one. */
function nightsBooked(plan: Plan, stop: Stop, { date, zone }: Day): number {
  const ends = lookUp(plan.bookings, "stopId", stop.id).flatMap(({ end }) => parseInstant(end ?? "") ?? []);
  return Math.min(MOST_NIGHTS_BOOKED, Math.max(1, ...ends.map((end) => daysBetween(date, dateAt(end, zone)))));
}

/** The hotel of each night, by date. A day's own `stay` wins over any stop. */
function hotelsByDate(plan: Plan, days: readonly Day[], stops: readonly DatedStop[]): Map<string, Hotel> {
  const hotels = new Map<string, Hotel>();
  const fill = (hotel: Hotel, first: string, nights: number): void => {
    for (let night = 0; night < nights; night++) {
      const date = addDays(first, night);
      if (!hotels.has(date)) hotels.set(date, hotel);
    }
  };
  for (const [i, day] of days.entries()) {
    const { date, stay, stayPlaceId: placeId, stayTerm: term, checkInTime, checkOutTime } = day;
    const name = stay ?? plan.places.get(placeId ?? "")?.name;
    if (name === undefined) continue;
    // Dates that the trip skips between two nights at one hotel are spent there too.
    const next = days[i + 1];
    const hotel = {
      name,
      placeId,
      term,
      checkInTime,
      checkOutTime,
      booking: plan.bookings.get(day.stayBookingId ?? ""),
      isFromDay: true,
    };
    fill(hotel, date, next?.stay === name ? Math.max(1, daysBetween(date, next.date)) : 1);
  }
  for (const [i, { stop, date, day }] of stops.entries()) {
    const hotel = hotelOf(plan, stop);
    const spanned = spanOf(stop, day).nights;
    if (spanned > 0) fill(hotel, date, spanned);
    else if (isCheckIn(stop) && !hotels.has(date)) {
      const next = stops.slice(i + 1).find((later) => isCheckOut(later.stop) || isCheckIn(later.stop));
      const isPair = next && isCheckOut(next.stop) && isAt(plan, next.stop, hotel);
      fill(hotel, date, isPair ? daysBetween(date, next.date) : nightsBooked(plan, stop, day));
    }
  }
  return hotels;
}

function joinNights(hotels: Map<string, Hotel>): Stay[] {
  const stays: Stay[] = [];
  let lastDayName: string | undefined;
  for (const date of [...hotels.keys()].sort()) {
    const hotel = hotels.get(date) as Hotel;
    const { name, placeId, term, checkInTime, checkOutTime, booking } = hotel;
    const open = stays.at(-1);
    const checkOut = addDays(date, 1);
    // Two days that name different hotels differ, even if one still links to the other's place.
    const dayName = hotel.isFromDay ? name : undefined;
    const isRenamed = dayName !== undefined && lastDayName !== undefined && !isSameName(dayName, lastDayName);
    lastDayName = dayName;
    if (open?.checkOut === date && !isRenamed && isSameHotel(open, hotel)) {
      open.nights += 1;
      open.checkOut = checkOut;
      open.placeId ??= placeId;
      open.checkInTime ??= checkInTime;
      open.checkOutTime = checkOutTime ?? open.checkOutTime;
      if (booking && !open.bookings.includes(booking)) open.bookings.push(booking);
    } else {
      const bookings = booking ? [booking] : [];
      stays.push({
        name,
        placeId,
        term,
        checkInTime,
        checkOutTime,
        checkIn: date,
        checkOut,
        nights: 1,
        spanStops: [],
        bookings,
      });
    }
  }
  return stays;
}

/** A timed stop that spans a stay starts at its check-in time and ends at its check-out time. */
function readTimes(stay: Stay, { stop, date, day }: DatedStop): void {
  if (!hasTime(stop) || stop.pin === undefined) return;
  const { nights, endTime } = spanOf(stop, day);
  // Importers write midnight where a booking gives a date alone.
  if (date === stay.checkIn && stop.pin > 0) stay.checkInTime ??= stop.pin;
  if (addDays(date, nights) === stay.checkOut && endTime > 0) stay.checkOutTime ??= endTime;
}

function attachStop(plan: Plan, byNight: Map<string, Stay>, { stop, date, day }: DatedStop): void {
  const [last, next] = [byNight.get(addDays(date, -1)), byNight.get(date)];
  const ending = last?.checkOut === date && isAt(plan, stop, last) ? last : undefined;
  const tonight = next && isAt(plan, stop, next) ? next : undefined;
  let owner: Stay | undefined;
  if (spanOf(stop, day).nights > 0) {
    owner = tonight;
    owner?.spanStops.push(stop);
    if (owner) readTimes(owner, { stop, date, day });
  } else if (ending && !ending.checkOutStop && !isCheckIn(stop) && (isCheckOut(stop) || stop.placeId !== undefined)) {
    owner = ending;
    owner.checkOutStop = stop;
  } else if (tonight?.checkIn === date && !tonight.checkInStop && !CHECK_OUT.test(stop.title)) {
    owner = tonight;
    owner.checkInStop = stop;
  }
  if (!owner) return;
  owner.placeId ??= stop.placeId;
  owner.bookings = [...new Set([...owner.bookings, ...lookUp(plan.bookings, "stopId", stop.id)])];
}

function readStays(plan: Plan, stayStops: readonly Stop[]): Omit<StayIndex, "inputs"> {
  const days = daysOf(plan);
  const dayIds = new Set(stayStops.map(({ dayId }) => dayId));
  const stops = days
    .filter(({ id }) => dayIds.has(id))
    .flatMap((day) => stopsOf(plan, day.id).flatMap((stop) => (isStayStop(stop) ? { stop, date: day.date, day } : [])));
  const stays = joinNights(hotelsByDate(plan, days, stops));
  const byNight = new Map<string, Stay>();
  for (const stay of stays) for (const date of datesOf(stay)) byNight.set(date, stay);
  for (const stop of stops) attachStop(plan, byNight, stop);
  return { stays, byNight };
}

const isStayStop = ({ kind, progress }: Stop): boolean => kind === "stay" && progress !== "skipped";

interface StayIndex {
  inputs: unknown[];
  stays: Stay[];
  byNight: Map<string, Stay>;
}

const byPlan = new WeakMap<Plan, StayIndex>();
/** Lets an edit that touches no day, place, booking or stay stop reuse the previous plan's stays. */
const byDays = new WeakMap<Plan["days"], StayIndex>();

function indexOf(plan: Plan): StayIndex {
  let index = byPlan.get(plan);
  if (index) return index;
  const stayStops = lookUp(plan.stops, "kind", "stay");
  const inputs = [plan.places, plan.bookings, ...stayStops];
  index = byDays.get(plan.days);
  if (!index || !areSame(index.inputs, inputs)) {
    index = { inputs, ...readStays(plan, stayStops) };
    byDays.set(plan.days, index);
  }
  byPlan.set(plan, index);
  return index;
}

/** Every stay, in order of date. */
export function staysOf(plan: Plan): readonly Stay[] {
  return indexOf(plan).stays;
}

/** The stops that are part of a stay. */
export function stopsOfStay({ spanStops, checkInStop, checkOutStop }: Stay): Stop[] {
  return [...spanStops, checkInStop, checkOutStop].filter((stop) => stop !== undefined);
}

/** The stay that this stop spans, checks in to or checks out of. */
export function stayOfStop(plan: Plan, stop: Stop): Stay | undefined {
  if (stop.kind !== "stay") return undefined;
  return staysOf(plan).find((stay) => stopsOfStay(stay).some(({ id }) => id === stop.id));
}

/** The stay's confirmation number, from a booking or from one of its stops. */
export function confirmationOf(stay: Stay): string | undefined {
  return [...stay.bookings, ...stopsOfStay(stay)].find(({ confirmation }) => confirmation)?.confirmation;
}

export function isStayBooked(stay: Stay): boolean {
  return stay.bookings.length > 0 || stopsOfStay(stay).some(({ booked, confirmation }) => booked || confirmation);
}

/** The stay for the night that begins on this date. */
export function stayOn(plan: Plan, date: string): Stay | undefined {
  return indexOf(plan).byNight.get(date);
}
