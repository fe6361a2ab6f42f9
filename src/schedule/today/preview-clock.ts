import { DEFAULT_START } from "../../trip/queries.ts";
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import { instantOf, minutesAt } from "../../trip/time/zone.ts";
import type { Plan } from "../../trip/trip.ts";
import type { DaySchedule } from "../timing/day-schedule.ts";
import { daySpanOf } from "../timing/day-span.ts";
import { progressAt } from "./today.ts";

export const PREVIEW_STEP = 5;
/** A preview opens this long before it is time to set off. */
const LEAD = 15;

export function openingClock(plan: Plan, schedule: DaySchedule): number {
  const { date, zone } = schedule.day;
  const { next } = progressAt(plan, schedule, instantOf(date, 0, zone));
  const clock = next
    ? minutesAt((next.leaveBy ?? next.beThereBy)?.instant ?? next.start, date, zone) - LEAD
    : DEFAULT_START;
  return Math.max(0, clock - (clock % PREVIEW_STEP));
}

/** The latest time that can be previewed: midnight, or the day's end if that is later. */
export function lastClock(schedule: DaySchedule): number {
  const { date, zone } = schedule.day;
  const { end } = daySpanOf(schedule);
  return Math.min(2 * DAY_MINUTES, Math.max(DAY_MINUTES - PREVIEW_STEP, end ? minutesAt(end.instant, date, zone) : 0));
}
