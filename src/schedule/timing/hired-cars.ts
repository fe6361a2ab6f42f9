// A hired car is one background stop on the day of its pick-up. This finds its two ends, each on its own day.

import { journeyMode } from "../../trip/margins.ts";
import { isHiredCar } from "../../trip/text/journey-titles.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, minutesAt } from "../../trip/time/zone.ts";
import type { Place, Plan, Stop } from "../../trip/trip.ts";
import { type DaySchedule, type LocalTime, scheduledIn, type TimedStop } from "./day-schedule.ts";
import { scheduleOf } from "./schedule.ts";
import { endPlaceOf, travelBetweenPlaces } from "./travel.ts";

export interface CarHandover {
  kind: "pick-up" | "return";
  stop: Stop;
  date: string;
  /** Absent if the hire has no fixed time. */
  at?: LocalTime;
  place?: Place;
  /** The stop of that day which follows it. Absent if it comes after them all. */
  before?: Stop;
  /** For a return that cannot be made: the stop that prevents it, and by how many minutes. */
  clash?: { with: TimedStop; isFlight: boolean; minutes: number };
}

const byPlan = new WeakMap<Plan, Map<string, CarHandover[]>>();
const NONE: readonly CarHandover[] = [];

/** The return of a hired car, whether or not the trip has a day on that date. A hire without a length has none. */
export function carReturnOf(plan: Plan, { stop, place, end, endZone: zone }: TimedStop): CarHandover | undefined {
  if (stop.duration === 0) return undefined;
  const date = dateAt(end, zone);
  const at = stop.pin === undefined ? undefined : { instant: end, zone, clock: minutesAt(end, date, zone) };
  return { kind: "return", stop, date, at, place: plan.places.get(stop.endPlaceId ?? "") ?? place };
}

/** Times the drive to a return from the stop before it, and the way from there to a flight. */
function clashOf(plan: Plan, schedule: DaySchedule, { at, place }: CarHandover, hire: TimedStop): CarHandover["clash"] {
  if (!at) return undefined;
  const stops = scheduledIn(schedule).filter(({ start }) => start >= hire.start);
  const drive = (from?: Place, to?: Place): number => travelBetweenPlaces(plan, from, to, { mode: "car" }).minutes ?? 0;
  const last = stops.findLast(({ start }) => start < at.instant);
  const next = stops.find(({ start }) => start >= at.instant);
  for (const timed of [last, next]) {
    if (!timed || journeyMode(timed.stop) !== "flight") continue;
    const minutes = (at.instant - (timed.beThereBy?.instant ?? timed.start)) / MINUTE_MS + drive(place, timed.place);
    if (minutes > 0) return { with: timed, isFlight: true, minutes };
  }
  const way = last ? drive(endPlaceOf(plan, last.stop), place) : 0;
  if (!last || way === 0) return undefined;
  const minutes = (last.end - at.instant) / MINUTE_MS + way;
  return minutes > 0 ? { with: last, isFlight: false, minutes } : undefined;
}

function handoversByDay(plan: Plan): Map<string, CarHandover[]> {
  const schedules = scheduleOf(plan);
  const byDay = new Map<string, CarHandover[]>();
  const add = (schedule: DaySchedule, handover: CarHandover): void => {
    const instant = handover.at?.instant ?? (handover.kind === "pick-up" ? -Infinity : Infinity);
    const before = scheduledIn(schedule).find(({ start }) => start >= instant)?.stop;
    const all = [...(byDay.get(schedule.day.id) ?? []), { ...handover, before }];
    byDay.set(
      schedule.day.id,
      all.sort((a, b) => (a.at?.instant ?? 0) - (b.at?.instant ?? 0)),
    );
  };
  for (const schedule of schedules) {
    for (const timed of schedule.stops) {
      const { stop, place, start, zone, startClock } = timed;
      if (!isHiredCar(stop) || stop.progress === "skipped") continue;
      const at = stop.pin === undefined ? undefined : { instant: start, zone, clock: startClock };
      add(schedule, { kind: "pick-up", stop, date: schedule.day.date, at, place });
      const returned = carReturnOf(plan, timed);
      const returnDay = returned && schedules.findLast(({ day }) => day.date === returned.date);
      if (returned && returnDay) add(returnDay, { ...returned, clash: clashOf(plan, returnDay, returned, timed) });
    }
  }
  return byDay;
}

/** The pick-ups and returns of hired cars on a day, in order of time. */
export function carHandoversOn(plan: Plan, dayId: string): readonly CarHandover[] {
  const byDay = byPlan.get(plan) ?? handoversByDay(plan);
  byPlan.set(plan, byDay);
  return byDay.get(dayId) ?? NONE;
}
