// Background drives: travel stops that take no slot in the day's sequence, but still take time to drive.

import { isScheduled } from "../../trip/queries.ts";
import { isBackgroundDrive } from "../../trip/text/journey-titles.ts";
import type { DaySchedule, TimedStop } from "./day-schedule.ts";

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

export interface DayTravel {
  minutes: number;
  /** Only distances that were given or routed: a straight line is not counted. */
  meters: number;
  /** Cost amounts, as typed. */
  amounts: string[];
}

/** The day's travel, with its known distances and costs. */
export function travelOn({ stops, travelMinutes }: DaySchedule): DayTravel {
  const total: DayTravel = { minutes: travelMinutes, meters: 0, amounts: [] };
  for (const { stop, travel } of stops) {
    const journey = stop.kind === "travel" && stop.progress !== "skipped" ? stop : undefined;
    total.meters += (travel?.leg?.meters ?? travel?.fetched?.meters ?? 0) + (journey?.meters ?? 0);
    total.amounts.push(...[travel?.leg, journey].flatMap((way) => way?.costs ?? []).map(({ amount }) => amount));
  }
  return total;
}

/** The stops that determine when the day starts and ends: scheduled stops and pinned background drives. */
export function timedStopsOf({ stops }: DaySchedule): TimedStop[] {
  return stops.filter(({ stop }) => isScheduled(stop) || (isBackgroundDrive(stop) && stop.pin !== undefined));
}
