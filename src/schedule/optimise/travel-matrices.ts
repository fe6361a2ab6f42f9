// Builds the solver's matrices by asking the schedule about each pair of a day's stops.

import { legBetween } from "../../trip/queries.ts";
import { isBackgroundDrive } from "../../trip/text/journey-titles.ts";
import { DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import { type DaySchedule, scheduledIn, type TimedStop, takesTime } from "../timing/day-schedule.ts";
import { contextOfDay, timeDay } from "../timing/schedule.ts";
import { isUnknown, type Travel } from "../timing/travel.ts";
import type { Tour } from "./tour.ts";

/** The cost of an unknown travel time, which outweighs any known minutes. */
export const UNKNOWN = 2 ** 20;
/** The cost of an edge to or from a stop without a place. It only breaks ties: `Tour.nowhere` holds the real cost. */
const TIE = 2 ** -10;
/** A clock time so early that nothing which follows it is late. */
const LONG_BEFORE = -3 * DAY_MINUTES;

/** The stops that take no time, grouped by the visit that they follow and move with. Index 0 is the day's start. */
export function companionsOf({ stops }: DaySchedule): TimedStop[][] {
  const groups: TimedStop[][] = [[]];
  for (const timed of stops) {
    if (takesTime(timed.stop)) groups.push([]);
    else groups.at(-1)?.push(timed);
  }
  return groups;
}

/** Whether a way from or to a stay is unknown although both its ends are. An unlocated stay must not sway the order. */
export function isUnknownStayWay(way: Travel | undefined): boolean {
  return way?.source === "skipped" || way?.source === "no-rule";
}

export interface Matrices extends Required<Pick<Tour, "time" | "cost" | "nowhere">> {
  /** For each stop, the earliest instant at which it could open the day. Only an arrival makes that matter. */
  earliest: number[];
}

export function travelMatrices(plan: Plan, schedule: DaySchedule): Matrices {
  const { day } = schedule;
  const stops = scheduledIn(schedule).map(({ stop }) => stop);
  const size = stops.length + 1;
  const matrix = (): Float64Array => new Float64Array(size ** 2);
  const [time, cost, bridge, bridgeTime] = [matrix(), matrix(), matrix(), matrix()];
  const context = contextOfDay(plan, day);
  const isNowhere = ({ id, kind, placeId }: Stop): boolean =>
    placeId === undefined && kind !== "travel" && id !== context.checkInId && id !== context.checkOutId;
  const is = [false, ...stops.map(isNowhere)];
  const drives = companionsOf(schedule).map((group) =>
    group.map(({ stop }) => stop).filter((stop) => isBackgroundDrive(stop) && stop.progress !== "skipped"),
  );
  const earliest: number[] = [];

  /** The way from one index to another, and the minutes that it needs, margins included. */
  const timePair = (a: number, b: number): { way?: Travel; minutes: number } => {
    const [left, reached, between = []] = [stops[a - 1], stops[b - 1], drives[a]];
    if (!left) {
      const alone = [...between, { ...(reached as Stop), pin: undefined }];
      const { way, start } = timeDay(plan, { ...day, start: LONG_BEFORE }, alone, context).stops.at(-1) as TimedStop;
      earliest.push(start);
      return { way, minutes: 0 };
    }
    const pair = [{ ...left, pin: LONG_BEFORE - left.duration }, ...between, ...(reached ? [reached] : [])];
    const timed = timeDay(plan, day, pair, is[a] ? { around: context.around } : { ...context, carried: undefined });
    if (!reached) return { way: timed.wayBack, minutes: 0 };
    const { way, start, buffer } = timed.stops.at(-1) as TimedStop;
    return { way, minutes: (start - (timed.stops[0] as TimedStop).end) / MINUTE_MS - buffer };
  };

  for (let a = 0; a < size; a++) {
    // A booked leg or a background drive is the way between two particular stops.
    const isBound = drives[a]?.length || legBetween(plan, stops[a - 1]?.id ?? "", stops[a]?.id ?? "")?.booked;
    for (let b = 0; b < size; b++) {
      const at = a * size + b;
      const { way, minutes } = a === b ? { way: undefined, minutes: 0 } : timePair(a, b);
      const unknown = a === 0 || b === 0 ? isUnknownStayWay(way) : way && isUnknown(way);
      time[at] = minutes;
      bridgeTime[at] = way?.minutes ?? 0;
      bridge[at] = unknown ? UNKNOWN : (way?.minutes ?? 0);
      if (a === b || (isBound && b !== (a + 1) % size)) cost[at] = Infinity;
      else cost[at] = is[a] || is[b] ? (way?.minutes ?? TIE) : (bridge[at] as number);
    }
  }
  return { time, cost, nowhere: { is, bridge, bridgeTime }, earliest };
}
