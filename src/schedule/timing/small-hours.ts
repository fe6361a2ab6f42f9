import { pinAfter } from "../../trip/time/dates.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import { timeDay } from "./time-day.ts";

/**
 * For a file that gives bare clock times: the same stops, with each pin that follows a late evening put on the next
 * date. The stop before may itself be unpinned, so this needs the day's times.
 */
export function withSmallHours(plan: Plan, day: Day, given: readonly Stop[]): Stop[] {
  const stops = [...given];
  for (const [i, stop] of given.entries()) {
    if (i === 0 || stop.pin === undefined || pinAfter(stop.pin, Infinity) === stop.pin) continue;
    const previous = timeDay(plan, day, stops.slice(0, i)).stops.at(-1);
    stops[i] = { ...stop, pin: pinAfter(stop.pin, previous?.startClock) };
  }
  return stops;
}
