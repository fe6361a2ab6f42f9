// A day's travel in total, and the stops that its hours run between.

import { isBackgroundDrive } from "../../trip/text/journey-titles.ts";
import { type DaySchedule, type TimedStop, takesTime } from "./day-schedule.ts";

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

/** The stops that determine when the day starts and ends: those that take time, and pinned background drives. */
export function timedStopsOf({ stops }: DaySchedule): TimedStop[] {
  return stops.filter(({ stop }) => takesTime(stop) || (isBackgroundDrive(stop) && stop.pin !== undefined));
}
