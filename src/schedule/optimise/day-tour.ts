// Converts a day into the solver's `Tour`.

import { DEFAULT_START } from "../../trip/queries.ts";
import { DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf } from "../../trip/time/zone.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import { startsWithin } from "../hours/openings.ts";
import { mealWindow } from "../meals/meal-times.ts";
import { scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { scheduleDay } from "../timing/schedule.ts";
import type { TimeWindow, Tour, Visit } from "./tour.ts";
import { dividesDay, travelMatrices, UNKNOWN } from "./travel-matrices.ts";

export interface OrderOptions {
  /** Allows pinned stops that are not booked to move. */
  movePins?: boolean;
  /** When a stop may start, in clock minutes after its day's midnight. By default, as its place's hours allow. */
  openFor?: (stop: Stop, day: Day) => TimeWindow[] | undefined;
}

export interface DayTour extends Tour {
  /** `stops[i]` is visit `i + 1`, with its present times. */
  stops: TimedStop[];
  /** Whether the stop at an index of `stops` keeps its time. */
  held: boolean[];
  /** For each movable stop, how many minutes before opening time it starts at present. */
  waits: number[];
  /** Converts an instant to the tour's minutes. */
  minutesOf: (instant: number) => number;
}

/** The cost of a minute of lateness, which outweighs any unknown travel time. */
const LATE = UNKNOWN * 2 ** 10;
/** No stop is put later than this to save minutes, unless the day already runs later. */
const EVENING = 21 * 60;

function within(windows: readonly TimeWindow[], [first, last]: TimeWindow): TimeWindow[] {
  return windows.flatMap(([from, to]): TimeWindow[] =>
    from <= last && to >= first ? [[Math.max(from, first), Math.min(to, last)]] : [],
  );
}

/** The clock times at which a movable stop may start. Opening hours win over usual meal times and `latest`. */
function windowsOf(timed: TimedStop, open: TimeWindow[], latest: number): TimeWindow[] {
  const hours: TimeWindow[] = open.length > 0 ? open : [[-DAY_MINUTES, Infinity]];
  const usual = within(hours, timed.stop.kind === "meal" ? mealWindow(timed) : [-DAY_MINUTES, latest]);
  return usual.length > 0 ? usual : hours;
}

export function dayTour(plan: Plan, day: Day, options: OrderOptions): DayTour {
  const stops = scheduledIn(scheduleDay(plan, day));
  const held = stops.map(
    ({ stop, booked }) => booked || (stop.pin !== undefined && (!options.movePins || dividesDay(stop))),
  );
  const dayStart = instantOf(day.date, day.start ?? DEFAULT_START, day.zone);
  // Minutes count from the day's start, or from an earlier stop: a pinned one may come first at any hour.
  const zero = Math.min(dayStart, ...stops.map(({ start }) => start));
  const minutes = (instant: number): number => (instant - zero) / MINUTE_MS;
  const latest = Math.max(EVENING, ...stops.map(({ startClock }) => startClock));
  const hours = stops.map(({ stop, place, zone }) =>
    options.openFor ? options.openFor(stop, day) : place && startsWithin(stop, place, day.date, zone),
  );
  const waits = stops.map(({ startClock }, i) => {
    const [open = startClock] = (held[i] ? undefined : hours[i]?.find(([, last]) => last >= startClock)) ?? [];
    return Math.max(0, open - startClock);
  });
  const visits = stops.map((timed, i): Visit => {
    const start = minutes(timed.start);
    const shift = minutes(timed.start) - timed.startClock;
    const free = (): TimeWindow[] =>
      windowsOf(timed, hours[i] ?? [], latest).map(([from, to]) => [from + shift, to + shift]);
    return { duration: timed.stop.duration, windows: held[i] ? [[start, start]] : free() };
  });

  const firstStart = minutes((options.movePins && !held[0] && stops[0]?.start) || dayStart);
  const { time, cost, nowhere } = travelMatrices(plan, day, stops);
  for (const [i, isHeld] of held.entries()) time[i + 1] = isHeld ? 0 : firstStart;
  const home: Visit = { duration: 0, windows: [[0, Infinity]] };
  return { visits: [home, ...visits], time, cost, lateCost: LATE, nowhere, stops, held, waits, minutesOf: minutes };
}
