import { infoOf } from "../../trip/queries.ts";
import { ONLY, type Plan } from "../../trip/trip.ts";
import type { DaySchedule } from "../timing.ts";
import type { Finding } from "./finding.ts";

/** Two days on one date. Crossing the date line does that, so it is allowed. */
export function repeatedDates(_plan: Plan, days: readonly DaySchedule[]): Finding[] {
  return days
    .filter(({ day }, i) => day.date === days[i - 1]?.day.date)
    .map(({ day }) => ({
      code: "repeated-date",
      severity: "warning",
      params: { date: day.date },
      records: [{ table: "days", id: day.id }],
      dayId: day.id,
    }));
}

/** The trip came from a file without a zone, and some of its days are still in UTC for want of one. */
export function zoneUnset(plan: Plan, days: readonly DaySchedule[]): Finding[] {
  if (infoOf(plan).zone !== undefined || !days.some(({ day }) => day.zone === "UTC")) return [];
  return [{ code: "time-zone-unset", severity: "warning", params: {}, records: [{ table: "info", id: ONLY }] }];
}
