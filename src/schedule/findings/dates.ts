import { infoOf, isScheduled } from "../../trip/queries.ts";
import { addDays, DAY_MINUTES, dayOffsetOf } from "../../trip/time/dates.ts";
import { ONLY, type Plan } from "../../trip/trip.ts";
import type { DaySchedule } from "../timing/day-schedule.ts";
import type { Finding } from "./finding.ts";

/** Two days on one date. Only a warning, because crossing the date line causes this. */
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

/** The trip was imported without a time zone, and some of its days still use the UTC default. */
export function zoneUnset(plan: Plan, days: readonly DaySchedule[]): Finding[] {
  if (infoOf(plan).zone !== undefined || !days.some(({ day }) => day.zone === "UTC")) return [];
  return [{ code: "time-zone-unset", severity: "warning", params: {}, records: [{ table: "info", id: ONLY }] }];
}

/** A pin past `DAY_END` is accepted after a night journey, but not after an idle gap of `LONG_WAIT` or more. */
const DAY_END = DAY_MINUTES + 4 * 60;
const LONG_WAIT = 6 * 60;

/** A stop pinned to another date than its day's, as when a file gives it a new time but does not move it. */
export function otherDates({ day, stops }: DaySchedule): Finding[] {
  return stops.flatMap(({ stop, from, buffer }): Finding[] => {
    const { id, title, pin } = stop;
    if (pin === undefined || !isScheduled(stop)) return [];
    if (pin >= 0 && (pin < DAY_END || (from && buffer < LONG_WAIT))) return [];
    const params = { label: title, date: addDays(day.date, dayOffsetOf(pin)) };
    return [{ code: "other-date", severity: "warning", params, records: [{ table: "stops", id }], dayId: day.id }];
  });
}
