import { daysOf, stopsOf } from "../../trip/queries.ts";
import { lookUp } from "../../trip/records/references.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import { type DaySchedule, timeDay } from "./time-day.ts";
import { endPlaceOf, placeOf } from "./travel.ts";

const lastTimed = new WeakMap<
  Day,
  { tables: unknown[]; unsorted: readonly Stop[]; inputs: unknown[]; schedule: DaySchedule }
>();
const schedules = new WeakMap<Plan, DaySchedule[]>();

/** Every record that the day's times depend on. Records never change in place, so comparing identities is enough. */
function inputsOf(plan: Plan, stops: Stop[]): unknown[] {
  const inputs: unknown[] = [plan.rules];
  for (const stop of stops) {
    const booked = lookUp(plan.bookings, "stopId", stop.id).length > 0;
    inputs.push(stop, placeOf(plan, stop), endPlaceOf(plan, stop), booked, ...lookUp(plan.legs, "fromId", stop.id));
  }
  return inputs;
}

const areSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

/** The day's times. Returns the same object until one of its inputs changes, so callers can cache by identity. */
export function scheduleDay(plan: Plan, day: Day): DaySchedule {
  const last = lastTimed.get(day);
  // Fast path: most edits change only stops, so other days can be recognised as unchanged without sorting theirs.
  const tables = [plan.rules, plan.places, plan.legs, plan.bookings];
  const unsorted = lookUp(plan.stops, "dayId", day.id);
  if (last && areSame(last.tables, tables) && areSame(last.unsorted, unsorted)) return last.schedule;
  const stops = stopsOf(plan, day.id);
  const inputs = inputsOf(plan, stops);
  const schedule = last && areSame(last.inputs, inputs) ? last.schedule : timeDay(plan, day, stops);
  lastTimed.set(day, { tables, unsorted, inputs, schedule });
  return schedule;
}

/** The times of every day, in order. */
export function scheduleOf(plan: Plan): DaySchedule[] {
  let days = schedules.get(plan);
  if (!days) {
    days = daysOf(plan).map((day) => scheduleDay(plan, day));
    schedules.set(plan, days);
  }
  return days;
}
