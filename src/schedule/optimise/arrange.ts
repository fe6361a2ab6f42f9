// Turns the solver's order into real stops, with the fixed times that the order needs.

import { isBackgroundDrive } from "../../trip/text/journey-titles.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import { type DaySchedule, scheduledIn, type TimedStop, takesTime } from "../timing/day-schedule.ts";
import { keepsItsTime, reviseInOrder, startingAt } from "../timing/what-if.ts";
import type { DayTour } from "./day-tour.ts";
import { startOf, type Visit } from "./tour.ts";
import { companionsOf } from "./travel-matrices.ts";

/** A drive with a fixed time goes along when a stop at either end of it has moved. */
function withDrivesMoved(before: DaySchedule, after: DaySchedule): Stop[] {
  const starts = new Map(scheduledIn(before).map(({ stop, start }) => [stop.id, start]));
  const hasMoved = (timed?: TimedStop): boolean => timed !== undefined && starts.get(timed.stop.id) !== timed.start;
  const visits = scheduledIn(after);
  let passed = 0;
  let free = 0;
  return after.stops.map((timed) => {
    const { stop } = timed;
    if (takesTime(stop)) [passed, free] = [passed + 1, timed.end];
    if (!isBackgroundDrive(stop) || stop.pin === undefined || keepsItsTime(timed)) return stop;
    if (!hasMoved(visits[passed - 1]) && !hasMoved(visits[passed])) return stop;
    const leaves = timed.leaveBy?.instant ?? (passed > 0 ? free : timed.start);
    free = leaves + stop.duration * MINUTE_MS;
    return startingAt(timed, after.day, leaves);
  });
}

/** All of the day's stops in this order. A movable stop is pinned only if it has to wait. */
export function arrange(plan: Plan, schedule: DaySchedule, tour: DayTour, order: readonly number[]): Stop[] {
  const { day } = schedule;
  const companions = companionsOf(schedule).map((group) => group.map(({ stop }) => stop));
  const indices = new Map(tour.stops.map(({ stop }, i) => [stop.id, i + 1]));
  const stops = order.flatMap((index) => {
    const { stop } = tour.stops[index - 1] as TimedStop;
    return [tour.held[index - 1] ? stop : { ...stop, pin: undefined, fold: undefined }, ...(companions[index] ?? [])];
  });
  const arranged = reviseInOrder(plan, day, [...(companions[0] ?? []), ...stops], (timed) => {
    const index = indices.get(timed.stop.id);
    if (index === undefined) return timed.stop;
    if (tour.held[index - 1]) return startingAt(timed, day, (tour.stops[index - 1] as TimedStop).start);
    const arrival = index === order[0] ? (tour.time[index] as number) : (timed.start - tour.zero) / MINUTE_MS;
    const start = Math.max(arrival, startOf(tour.visits[index] as Visit, arrival));
    return startingAt(timed, day, tour.zero + Math.round(start * MINUTE_MS));
  });
  return withDrivesMoved(schedule, arranged);
}
