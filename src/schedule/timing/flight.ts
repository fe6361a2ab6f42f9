// Adds a flight from what its ticket says: two airports, a date and two local times.

import { create, positionAt, update } from "../../trip/edits/basic.ts";
import { planAfter } from "../../trip/edits/consequences.ts";
import { changeDates } from "../../trip/edits/dates.ts";
import { emptyDay } from "../../trip/edits/days.ts";
import { daysInNextZone, keepBookingClocks, setDaysZone } from "../../trip/edits/set-zone.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { indexByTime } from "../../trip/engine/place-entries.ts";
import { LIMITS } from "../../trip/limits.ts";
import { type Message, message, Refusal } from "../../trip/message.ts";
import { daysOf, entriesOf, hasTime, isLocated, stopsOf } from "../../trip/queries.ts";
import { ARROW } from "../../trip/text/journey-titles.ts";
import { addDays, DAY_MINUTES, daysBetween, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, formatInstant, instantOf } from "../../trip/time/zone.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import { type Airport, placeOfAirport } from "../places/airports.ts";
import { metersBetween } from "../places/geo.ts";
import { takesTime } from "./day-schedule.ts";
import { scheduleDay, scheduleOf } from "./schedule.ts";

export interface Flight {
  from: Airport;
  to: Airport;
  date: string;
  /** Minutes after midnight, on each airport's clocks. */
  departs: number;
  arrives: number;
  /** Absent means the first date that the distance allows. */
  arrivalDate?: string;
  number?: string;
  confirmation?: string;
}

export interface FlightTimes {
  start: number;
  end: number;
  arrivalDate: string;
  minutes: number;
  /** Set if the flight is far longer or shorter than a direct one, which takes about this many minutes. */
  usualMinutes?: number;
}

const USUAL_KMH = 820;
/** With the strongest tailwind. */
const FASTEST_KMH = 1300;
const TAXIING_MINUTES = 30;

export function flightTimes({ from, to, date, departs, arrives, arrivalDate: stated }: Flight): FlightTimes {
  const minutesAtSpeed = (kmh: number): number => (metersBetween(from, to) / 1000 / kmh) * 60;
  const start = instantOf(date, departs, from.zone);
  const earliest = start + minutesAtSpeed(FASTEST_KMH) * MINUTE_MS;
  const firstDate = dateAt(earliest, to.zone);
  const arrivalDate = stated ?? addDays(firstDate, instantOf(firstDate, arrives, to.zone) < earliest ? 1 : 0);
  const end = instantOf(arrivalDate, arrives, to.zone);
  const minutes = (end - start) / MINUTE_MS;
  const usual = Math.round((TAXIING_MINUTES + minutesAtSpeed(USUAL_KMH)) / 30) * 30;
  const isOdd = end < earliest || minutes > usual * 1.3 + 120;
  return { start, end, arrivalDate, minutes, usualMinutes: isOdd ? usual : undefined };
}

/** The trip's first and last dates once it has the flight. */
function spanWith(plan: Plan, flight: Flight): { startDate: string; endDate: string } {
  const dates = [...daysOf(plan).map(({ date }) => date), flight.date].sort();
  const [startDate = "", last = ""] = [dates[0], dates.at(-1)];
  return { startDate, endDate: addDays(last, Math.max(0, daysBetween(last, flightTimes(flight).arrivalDate))) };
}

/** Why the flight cannot be added, by the field to correct. */
export function flightProblems(plan: Plan, flight: Flight): Partial<Record<"to" | "date" | "arrivalDate", Message>> {
  if (flight.from.code === flight.to.code) return { to: message("flight.same-airport") };
  if (flightTimes(flight).minutes <= 0) return { arrivalDate: message("flight.lands-first") };
  const isTooLong = (one: Flight): boolean => {
    const { startDate, endDate } = spanWith(plan, one);
    return daysBetween(startDate, endDate) >= LIMITS.days;
  };
  const tooLong = message("problem.too-many-days", { limit: LIMITS.days });
  if (isTooLong({ ...flight, arrivalDate: undefined })) return { date: tooLong };
  return isTooLong(flight) ? { arrivalDate: tooLong } : {};
}

/** Where the flight goes among the day's stops and notes. Stops without a fixed time count at their planned one. */
function indexIn(plan: Plan, day: Day, start: number): number {
  const timed = new Map(scheduleDay(plan, day).stops.map((one) => [one.stop.id, one]));
  const entries = entriesOf(plan, day.id).map(({ table, record }) => {
    if (table === "notes") {
      return {
        start: record.time === undefined ? undefined : instantOf(day.date, record.time, day.zone),
        isLoose: true,
      };
    }
    const start = hasTime(record) ? timed.get(record.id)?.start : undefined;
    return { start, isLoose: !takesTime(record), isFloating: record.pin === undefined };
  });
  return indexByTime(entries, { start });
}

/** The days that are spent where the flight lands, until another journey says where the traveller is. */
function daysAfter(plan: Plan, day: Day, flightId: string): Day[] {
  if (stopsOf(plan, day.id).findLast(({ endZone }) => endZone)?.id !== flightId) return [];
  return daysInNextZone(plan, day.id).filter(({ id }) => !stopsOf(plan, id).find(({ endZone }) => endZone)?.zone);
}

export interface AddedFlight {
  operations: Operation[];
  stop: Stop;
  addedDays: number;
  /** The trip's own later days that change to the zone of the arrival. */
  rezoned: Day[];
}

/** Adds the flight with its airports and days, and sets the days' zones. Throws a refusal if it has `flightProblems`. */
export function addFlight(before: Plan, flight: Flight, newId: () => string): AddedFlight {
  const [problem] = Object.values(flightProblems(before, flight));
  if (problem) throw new Refusal(problem);
  const { from, to, date, departs } = flight;
  const { start, end, minutes, arrivalDate } = flightTimes(flight);
  const operations: Operation[] = [];
  let plan = before;
  const apply = (more: Operation[]): void => {
    operations.push(...more);
    plan = planAfter(plan, more);
  };
  const dayOn = (wanted: string): Day => {
    const previous = daysOf(plan).findLast((day) => day.date <= wanted);
    if (previous?.date === wanted) return previous;
    const day = emptyDay(plan, newId(), wanted, previous);
    apply([create("days", day)]);
    return day;
  };
  const placeIdOf = (airport: Airport): string => {
    const place = placeOfAirport(plan, airport, newId());
    const { latitude, longitude } = airport;
    if (!plan.places.has(place.id)) apply([create("places", place)]);
    else if (!isLocated(place)) apply(update("places", place, { latitude, longitude }));
    return place.id;
  };

  apply(changeDates(plan, { ...spanWith(plan, flight), shift: false }, newId));
  // Across the date line, the flight before this one may have left on the next date. This one then follows it there.
  const connecting = scheduleOf(plan).findLast(
    ({ day, stops }) => day.date >= date && stops.some((one) => one.stop.endZone && one.start < start),
  );
  const day = connecting?.day ?? dayOn(date);
  const pin = departs + daysBetween(day.date, date) * DAY_MINUTES;
  if (arrivalDate > date) dayOn(arrivalDate);
  if (!connecting) apply(setDaysZone(plan, [day], from.zone, "clocks"));

  const number = flight.number?.trim();
  const title = `${number ? `${number} ` : ""}${from.code}${ARROW}${to.code}`;
  const stop: Stop = {
    ...{ id: newId(), rank: 0, dayId: day.id, title, kind: "travel", mode: "flight", pin, duration: minutes },
    ...{ placeId: placeIdOf(from), zone: from.zone, endPlaceId: placeIdOf(to), endZone: to.zone },
  };
  const adding = [create("stops", stop, positionAt(plan, day.id, indexIn(plan, plan.days.get(day.id) ?? day, start)))];
  apply([...adding, ...keepBookingClocks(plan, adding)]);
  const later = daysAfter(plan, day, stop.id).filter(({ zone }) => zone !== to.zone);
  apply(setDaysZone(plan, later, to.zone, "clocks"));

  const confirmation = flight.confirmation?.trim();
  const times = { start: formatInstant(start, from.zone), end: formatInstant(end, to.zone) };
  if (confirmation) apply([create("bookings", { id: newId(), stopId: stop.id, title, confirmation, ...times })]);
  const rezoned = later.filter(({ id }) => before.days.has(id));
  return { operations, stop, addedDays: plan.days.size - before.days.size, rezoned };
}
