// When a stop may start. Suggesting an order and planning the days both search within these windows.
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import { startsWithin } from "../hours/openings.ts";
import { mealWindow } from "../meals/meal-times.ts";
import type { TimedStop } from "../timing/day-schedule.ts";
import type { TimeWindow } from "./tour.ts";

/** No stop is put later than this to save minutes, unless the day already runs later. */
export const EVENING = 21 * 60;

export function within(windows: readonly TimeWindow[], [first, last]: TimeWindow): TimeWindow[] {
  return windows.flatMap(([from, to]): TimeWindow[] =>
    first <= last && from <= last && to >= first ? [[Math.max(from, first), Math.min(to, last)]] : [],
  );
}

/** The clock times at which a movable stop may start. Opening hours win over usual meal times and `latest`. */
export function windowsOf(timed: TimedStop, date: string, latest: number): TimeWindow[] {
  const open = timed.place && startsWithin(timed.stop, timed.place, date, timed.zone);
  const hours: TimeWindow[] = open?.length ? open : [[-DAY_MINUTES, Infinity]];
  const usual = within(hours, timed.stop.kind === "meal" ? mealWindow(timed) : [-DAY_MINUTES, latest]);
  return usual.length > 0 ? usual : hours;
}
