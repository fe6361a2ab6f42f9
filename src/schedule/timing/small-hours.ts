import { pinAfter } from "../../trip/time/dates.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import { timeDay } from "./schedule.ts";

/**
 * For files with bare clock times: moves each early-morning pin that follows a late evening to the next date. The
 * previous stop may be unpinned, so the day has to be timed.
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
