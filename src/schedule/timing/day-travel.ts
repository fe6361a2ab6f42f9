import type { DaySchedule } from "./day-schedule.ts";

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
