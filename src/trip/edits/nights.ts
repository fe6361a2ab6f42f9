// Nights belong to dates, but are stored on days and stops. This rewrites those records so that each night is on the
// date that an edit means it to have, with its stay's background, check-in and check-out stops.

import type { Operation, Position } from "../engine/operation.ts";
import { groupsOf } from "../groups.ts";
import { compareText, daysOf, isBooked, isScheduled, stopsOf } from "../queries.ts";
import { sameValue, type Values, valuesOf } from "../records/values.ts";
import { datesOf, NIGHT_FIELDS, type Stay, type StayValues, spanOf, stayOn, staysOf, stopsOfStay } from "../stays.ts";
import { addDays, DAY_MINUTES, daysBetween, MINUTE_MS } from "../time/dates.ts";
import { instantOf } from "../time/zone.ts";
import type { Day, Plan, Stop } from "../trip.ts";
import { after, moveTo, update } from "./basic.ts";
import { planAfter } from "./consequences.ts";

/** One night as it should be after an edit. */
export interface Night {
  date: string;
  /** The stay that it is part of, and its date, before the edit. A new stay has neither. */
  stay?: Stay;
  from?: string;
  /** The stay's values, if the edit sets them. */
  revised?: StayValues;
  /** A new booking for the stay. */
  bookingId?: string;
}

type DatedDays = Map<string, Day[]>;

const daysByDate = (plan: Plan): DatedDays => groupsOf(daysOf(plan), ({ date }) => date);

/** The plan's nights, each on the dates that `newDates` gives for it: none drops a night, and two repeat it. */
export function movedNights(plan: Plan, newDates: (date: string) => string | string[]): Night[] {
  return staysOf(plan).flatMap((stay) =>
    datesOf(stay).flatMap((from) => [newDates(from)].flat().map((date) => ({ date, stay, from }))),
  );
}

/** The consecutive nights around the one that came first, or last, before the edit. */
function runOf(nights: readonly Night[], end: "first" | "last"): { dates: string[]; checkOut: string } | undefined {
  const anchor = nights.toSorted((a, b) => compareText(a.from ?? "", b.from ?? "")).at(end === "first" ? 0 : -1);
  if (!anchor) return undefined;
  const all = new Set(nights.map(({ date }) => date));
  let date = anchor.date;
  while (all.has(addDays(date, -1))) date = addDays(date, -1);
  const dates: string[] = [];
  for (; all.has(date); date = addDays(date, 1)) dates.push(date);
  return { dates, checkOut: date };
}

/** A check-out comes first in its day, after only those stops that are fixed at an earlier time. */
function checkOutPosition(plan: Plan, day: Day, { pin = -Infinity }: Stop): Position {
  const earlier = stopsOf(plan, day.id).filter((other) => other.pin !== undefined && other.pin < pin);
  return after(earlier.map(({ id }) => id));
}

/** The times of a stop that spans the nights from `day` until `checkOut`. */
function spanTimes(plan: Plan, stop: Stop, day: Day, checkOut: string, { stay, revised }: Night): Values<Stop> {
  const nights = daysBetween(day.date, checkOut);
  const old = spanOf(stop, plan.days.get(stop.dayId ?? "") ?? day);
  const newTime = (field: "checkInTime" | "checkOutTime"): number | undefined =>
    revised && revised[field] !== stay?.[field] ? (revised[field] ?? 0) : undefined;
  if (stop.pin === undefined || stop.allDay) {
    return nights === old.nights ? {} : { duration: nights * DAY_MINUTES + old.endTime - (stop.pin ?? 0) };
  }
  const pin = newTime("checkInTime") ?? stop.pin;
  const zone = stop.zone ?? day.zone;
  const end = instantOf(checkOut, newTime("checkOutTime") ?? old.endTime, zone);
  const duration = (end - instantOf(day.date, pin, zone)) / MINUTE_MS;
  // A stop that takes its time in the day would push back every day that it grew over.
  return { pin, duration, ...(isScheduled(stop) && nights > old.nights && { background: true }) };
}

interface Rewrite {
  /** The plan before the edit, and after its other operations. */
  plan: Plan;
  next: Plan;
  days: DatedDays;
  deletesStops: boolean;
}

/** Moves a stay's stops to where its nights now begin and end. */
function followNights({ plan, next, days, deletesStops }: Rewrite, stay: Stay, nights: Night[]): Operation[] {
  const firstDay = (dates: string[] = []): Day | undefined => dates.flatMap((date) => days.get(date)?.at(-1) ?? [])[0];
  const put = (stop: Stop, day: Day | undefined, position: Position): Operation[] => {
    const now = next.stops.get(stop.id);
    if (!now || (day && next.days.get(now.dayId ?? "")?.date === day.date)) return [];
    if (day) return [{ ...moveTo(next, [stop.id], day.id), position }];
    // A stay that remains keeps its booking, even if the trip has no day for the stop that holds it.
    const holdsBooking = firstDay(nights.map(({ date }) => date)) && isBooked(plan, stop);
    if (deletesStops && !holdsBooking) return [{ op: "remove", table: "stops", id: stop.id }];
    return now.dayId === undefined ? [] : [moveTo(next, [stop.id], null)];
  };
  return stopsOfStay(stay).flatMap((stop) => {
    if (stop === stay.checkOutStop) {
      const day = days.get(runOf(nights, "last")?.checkOut ?? "")?.[0];
      return put(stop, day, day ? checkOutPosition(next, day, stop) : []);
    }
    if (stop === stay.checkInStop) return put(stop, firstDay(runOf(nights, "first")?.dates), "time");
    const covered = datesOf(spanOf(stop, plan.days.get(stop.dayId ?? "") as Day));
    const own = nights.filter(({ from }) => covered.includes(from ?? ""));
    const run = runOf(own, "first");
    const day = firstDay(run?.dates);
    const times = run && day && own[0] && next.stops.has(stop.id) && spanTimes(plan, stop, day, run.checkOut, own[0]);
    return [...put(stop, day, "time"), ...(times ? update("stops", stop, times) : [])];
  });
}

function nightValues({ name, placeId, term, checkInTime, checkOutTime }: StayValues): Values<Day> {
  return { stay: name, stayPlaceId: placeId, stayTerm: term, checkInTime, checkOutTime };
}

const isNamed = ({ stay, stayPlaceId }: Day): boolean => stay !== undefined || stayPlaceId !== undefined;

/** Copies what the days said about each night to the days that now have its date. */
function moveDayFields({ plan, next }: Rewrite, byDate: Map<string, Night>): Operation[] {
  const oldDays = daysByDate(plan);
  return daysOf(next).flatMap((day) => {
    const night = byDate.get(day.date);
    const isUnmoved = plan.days.get(day.id)?.date === day.date;
    if (isUnmoved && (night ? night.from === day.date && !night.revised : !isNamed(day))) return [];
    const source = oldDays.get(night?.from ?? "")?.find(isNamed);
    const values = valuesOf(source ?? {}, NIGHT_FIELDS);
    // A stay that only its stops record stays that way, so that a change set that edits the stop edits all of it.
    const revised = night?.revised && (source || !night.stay || night.bookingId) && nightValues(night.revised);
    return update("days", day, { ...values, ...revised, ...(night?.bookingId && { stayBookingId: night.bookingId }) });
  });
}

/** Writes on the days each night that the stops alone no longer record. */
function nameMissingNights(plan: Plan, byDate: Map<string, Night>): Operation[] {
  return daysOf(plan).flatMap((day) => {
    const { revised, stay } = byDate.get(day.date) ?? {};
    const wanted = revised ?? stay;
    if (!wanted) return [];
    const found = stayOn(plan, day.date);
    const fields = revised ? (["name", "placeId", "term", "checkInTime", "checkOutTime"] as const) : ["name" as const];
    const isRecorded = found && fields.every((field) => sameValue(found[field], wanted[field]));
    return isRecorded ? [] : update("days", day, nightValues(wanted));
  });
}

/**
 * Appends the operations that leave the plan with exactly these nights. Of two nights with one date, the later in the
 * list wins. A stay's stop that is left without a day becomes a candidate, or with `deletesStops` is deleted.
 */
export function withNights(plan: Plan, operations: Operation[], nights: Night[], deletesStops = false): Operation[] {
  if (nights.length === 0 && staysOf(plan).length === 0) return operations;
  const next = planAfter(plan, operations);
  const rewrite = { plan, next, days: daysByDate(next), deletesStops };
  const byDate = new Map(nights.map((night) => [night.date, night]));
  const byStay = groupsOf([...byDate.values()], ({ stay }) => stay);
  const moves = [
    ...moveDayFields(rewrite, byDate),
    ...staysOf(plan).flatMap((stay) => followNights(rewrite, stay, byStay.get(stay) ?? [])),
  ];
  return [...operations, ...moves, ...nameMissingNights(planAfter(next, moves), byDate)];
}

/** Completes operations that give days other dates, so that every night keeps its date. */
export function leavingNights(plan: Plan, operations: Operation[]): Operation[] {
  if (operations.length === 0) return operations;
  return withNights(
    plan,
    operations,
    movedNights(plan, (date) => date),
  );
}

/** Completes operations that give days other dates, so that each night goes with its day. */
export function takingNights(plan: Plan, operations: Operation[]): Operation[] {
  const next = planAfter(plan, operations);
  const days = daysOf(plan);
  const nights = movedNights(plan, (date) => {
    // A night on a date that the trip skips follows the day before it, unless another day needs the new date.
    const day = days.findLast((other) => other.date <= date);
    const moved = next.days.get(day?.id ?? "");
    if (!day || !moved) return [];
    const newDate = addDays(moved.date, daysBetween(day.date, date));
    return day.date === date || !daysOf(next).some((other) => other.date === newDate) ? newDate : [];
  });
  return withNights(plan, operations, nights);
}
