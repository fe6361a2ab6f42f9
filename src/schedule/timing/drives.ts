// Background drives: travel stops that take no slot in the day's sequence, but still take time to drive.

import { isScheduled } from "../../trip/queries.ts";
import { isBackgroundDrive } from "../../trip/text/journey-titles.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { minutesAt } from "../../trip/time/zone.ts";
import type { DaySchedule, TimedStop } from "./time-day.ts";

/** The background drives between a stop and the one before it. Without a stop, those that end the day. */
export function drivesBefore({ stops }: DaySchedule, timed?: TimedStop): TimedStop[] {
  const earlier = timed ? stops.slice(0, stops.indexOf(timed)) : stops;
  return earlier
    .slice(earlier.findLastIndex(({ stop }) => isScheduled(stop)) + 1)
    .filter(({ stop }) => isBackgroundDrive(stop) && stop.progress !== "skipped");
}

/** Total minutes of the background drives to a stop. Undefined if one has no duration, or the leg has typed minutes. */
export function minutesDriven(schedule: DaySchedule, timed: TimedStop): number | undefined {
  const lengths = drivesBefore(schedule, timed).map(({ stop }) => stop.duration);
  if (lengths.length === 0 || lengths.includes(0) || timed.travel?.leg?.minutes !== undefined) return undefined;
  return lengths.reduce((sum, length) => sum + length);
}

/**
 * The latest time to set out, as a clock time where the journey starts: on a background drive, to reach the next stop
 * as it starts; or on the way to a pinned stop.
 */
export function leaveBy({ day, stops }: DaySchedule, timed: TimedStop): number | undefined {
  const { stop, travel, from } = timed;
  const before = (arrival: number, minutes: number, zone: string): number =>
    minutesAt(arrival - minutes * MINUTE_MS, day.date, zone);
  if (!isBackgroundDrive(stop)) {
    const origin = stops.find((other) => other.stop === from);
    return origin && travel?.minutes && stop.pin !== undefined
      ? before(timed.start, travel.minutes, origin.endZone)
      : undefined;
  }
  let minutes = 0;
  for (const next of stops.slice(stops.indexOf(timed))) {
    if (isScheduled(next.stop)) return before(next.start, minutes, timed.zone);
    if (!isBackgroundDrive(next.stop)) continue;
    if (next.stop.duration === 0) return undefined;
    minutes += next.stop.duration;
  }
  return undefined;
}

export interface DayTravel {
  minutes: number;
  /** Only distances that were given or routed: a straight line is not counted. */
  meters: number;
  /** Cost amounts, as typed. */
  amounts: string[];
}

/** A day's travel totals. A background drive replaces the estimated travel between the stops around it. */
export function travelOn({ stops, travelMinutes }: DaySchedule): DayTravel {
  const total: DayTravel = { minutes: travelMinutes, meters: 0, amounts: [] };
  let driven = 0;
  for (const { stop, travel } of stops) {
    const journey = stop.kind === "travel" ? stop : undefined;
    total.meters += (travel?.leg?.meters ?? travel?.fetched?.meters ?? 0) + (journey?.meters ?? 0);
    total.amounts.push(...[travel?.leg, journey].flatMap((way) => way?.costs ?? []).map(({ amount }) => amount));
    if (isBackgroundDrive(stop)) {
      driven += stop.duration;
      total.minutes += stop.duration;
    } else if (isScheduled(stop)) {
      if (driven > 0 && travel?.leg?.minutes === undefined) total.minutes -= travel?.minutes ?? 0;
      driven = 0;
    }
  }
  return total;
}

/** The stops that determine when the day starts and ends: scheduled stops and pinned background drives. */
export function timedStopsOf({ stops }: DaySchedule): TimedStop[] {
  return stops.filter(({ stop }) => isScheduled(stop) || (isBackgroundDrive(stop) && stop.pin !== undefined));
}
