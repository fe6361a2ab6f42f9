// Tries changes to a day on the one schedule. Running late, the order search and "where it fits" share these.

import { isTimetabled } from "../../trip/margins.ts";
import { pinAt } from "../../trip/time/zone.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import type { DaySchedule, TimedStop } from "./day-schedule.ts";
import { timeDay } from "./schedule.ts";

/** How many minutes earlier the traveller would have to come to be on time, margin included. */
export function minutesShort({ overlap, margin, shortfall }: TimedStop): number {
  return overlap > 0 ? overlap + margin : shortfall;
}

/** Whether the stop is booked or timetabled, so that nothing may move it on the traveller's behalf. */
export function keepsItsTime({ booked, stop }: TimedStop): boolean {
  return booked || isTimetabled(stop);
}

/** The stop, fixed to start at this instant. */
export function startingAt({ stop, start, zone }: TimedStop, day: Day, instant: number): Stop {
  return instant === start ? stop : { ...stop, ...pinAt(instant, day.date, zone) };
}

/**
 * Times the stops, and lets `revise` replace each in turn. It sees the stop as timed after the earlier replacements,
 * in the day as it then stands.
 */
export function reviseInOrder(
  plan: Plan,
  day: Day,
  given: readonly Stop[],
  revise: (timed: TimedStop, schedule: DaySchedule) => Stop,
): DaySchedule {
  const stops = [...given];
  let schedule = timeDay(plan, day, stops);
  for (const [i, stop] of given.entries()) {
    const revised = revise(schedule.stops[i] as TimedStop, schedule);
    if (revised === stop) continue;
    stops[i] = revised;
    schedule = timeDay(plan, day, stops);
  }
  return schedule;
}

/** The plan in which these stops replace those with their ids, in this order within each day. */
export function withStops(plan: Plan, stops: readonly Stop[]): Plan {
  return {
    ...plan,
    stops: new Map([...plan.stops, ...stops.map((stop, rank) => [stop.id, { ...stop, rank }] as const)]),
  };
}
