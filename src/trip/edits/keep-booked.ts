// Lets what is booked or timetabled stay on its date when the days around it move.

import { hasBookedNights, successorsOf } from "../engine/booked-nights.ts";
import type { Operation } from "../engine/operation.ts";
import { isPublicTransport, isTimetabled } from "../margins.ts";
import { daysOf, isBooked, stopsOf } from "../queries.ts";
import { datesOf, type Stay, stayOfStop, stayOn, staysOf } from "../stays.ts";
import { addDays } from "../time/dates.ts";
import type { Day, Plan } from "../trip.ts";
import { create } from "./basic.ts";
import { planAfter } from "./consequences.ts";
import { emptyDay } from "./days.ts";
import { movedNights, withNights } from "./nights.ts";

/** A departure, or a booked stop or stay, that an edit would take off its date. */
export interface Displaced {
  /** A stop's id, or a key for a stay. */
  id: string;
  label: string;
  from: Day;
  /** Its new date. Absent if it would go to the tray. */
  to?: string;
  /** For a stay: what it is now, and what it would become. */
  stay?: { old: Stay; moved: Stay };
}

/** Whether a booked stay has this night or a later one. */
export function isBookedFrom(plan: Plan, date: string): boolean {
  return staysOf(plan).some((stay) => stay.checkOut > date && hasBookedNights(plan, stay));
}

function displacedStays(plan: Plan, next: Plan): Displaced[] {
  const days = daysOf(plan);
  return staysOf(plan).flatMap((old) => {
    const from = days.find(({ date }) => date === old.checkIn);
    const [moved, second] = hasBookedNights(plan, old) ? successorsOf(plan, old, next) : [];
    if (!from || !moved || second || moved.checkIn === old.checkIn || moved.nights !== old.nights) return [];
    return { id: `stay:${old.checkIn}`, label: old.name, from, to: moved.checkIn, stay: { old, moved } };
  });
}

/** The departures and booked stops, then the booked stays, that these operations would take off their dates. */
export function displacedBy(plan: Plan, operations: Operation[]): Displaced[] {
  const next = planAfter(plan, operations);
  // When the whole trip moves, a departure that is not booked moves with it.
  const movesTrip = daysOf(plan).every(({ id, date }) => next.days.get(id)?.date !== date);
  const stops = daysOf(plan).flatMap((from) =>
    stopsOf(plan, from.id).flatMap((stop) => {
      const now = next.stops.get(stop.id);
      const to = now?.dayId === undefined ? undefined : next.days.get(now.dayId)?.date;
      const isFixed = isBooked(plan, stop) || (!movesTrip && isTimetabled(stop) && stop.progress !== "skipped");
      const isDisplaced = now && to !== from.date && isFixed && !stayOfStop(plan, stop);
      return isDisplaced ? [{ id: stop.id, label: stop.title, from, to }] : [];
    }),
  );
  return [...stops, ...displacedStays(plan, next)];
}

/**
 * The first departure that keeps its date while these operations change the stay on the night before or after it.
 * `released` holds the ids of those that move with their days.
 */
export function departureInTheWay(
  plan: Plan,
  operations: Operation[],
  released: ReadonlySet<string>,
): Displaced | undefined {
  const next = planAfter(plan, operations);
  const changes = (date: string): boolean => stayOn(plan, date)?.name !== stayOn(next, date)?.name;
  return displacedBy(plan, operations).find(({ id, from: { date } }) => {
    const stop = plan.stops.get(id);
    return stop && isPublicTransport(stop) && !released.has(id) && [addDays(date, -1), date].some(changes);
  });
}

/** The ids of everything that keeps its date: all that these operations displace, unless it is `released`. */
export function keptIds(plan: Plan, operations: Operation[], released: ReadonlySet<string>): Set<string> {
  return new Set(displacedBy(plan, operations).flatMap(({ id }) => (released.has(id) ? [] : id)));
}

/** Appends the operations that return these booked stops and stays to their dates, adding a day where none is left. */
export function keepingDates(
  plan: Plan,
  operations: Operation[],
  ids: ReadonlySet<string>,
  newId: () => string,
): Operation[] {
  const next = planAfter(plan, operations);
  const kept = displacedBy(plan, operations).filter(({ id }) => ids.has(id));
  const dayIds = new Map(daysOf(next).map(({ date, id }) => [date, id]));
  const returns: Operation[] = [];
  const dayOn = (date: string, zone: string): string => {
    const id = dayIds.get(date) ?? newId();
    if (!dayIds.has(date)) returns.push(create("days", { ...emptyDay(next, id, date), zone }));
    dayIds.set(date, id);
    return id;
  };
  /** The original date of each night that returns, by the date that it moved to. */
  const oldDates = new Map<string, string>();
  for (const { id, from, stay } of kept) {
    if (!stay) {
      const dayId = dayOn(from.date, from.zone);
      returns.push({ op: "move", ids: [id], dayId, position: "time" });
      continue;
    }
    const { old, moved } = stay;
    const dates = datesOf(old);
    for (const [i, date] of datesOf(moved).entries()) oldDates.set(date, dates[i] ?? date);
    for (const date of old.checkOutStop ? [...dates, old.checkOut] : dates) dayOn(date, from.zone);
  }
  if (oldDates.size === 0) return [...operations, ...returns];
  // The returning nights go last, so that they win their dates back.
  const nights = movedNights(next, (date) => oldDates.get(date) ?? date).sort(
    (a, b) => Number(a.date !== a.from) - Number(b.date !== b.from),
  );
  return [...operations, ...withNights(next, returns, nights)];
}
