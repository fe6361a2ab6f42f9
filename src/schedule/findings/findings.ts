import type { Plan } from "../../trip/trip.ts";
import { scheduleOf } from "../schedule.ts";
import type { DaySchedule } from "../timing.ts";
import { otherDates, repeatedDates, zoneUnset } from "./dates.ts";
import type { DayCheck, Finding, TripCheck } from "./finding.ts";
import { overlaps } from "./overlap.ts";

const DAY_CHECKS: DayCheck[] = [overlaps, otherDates];
const TRIP_CHECKS: TripCheck[] = [zoneUnset, repeatedDates];

const byDay = new WeakMap<DaySchedule, Finding[]>();
const byPlan = new WeakMap<Plan, Finding[]>();

function checkDay(schedule: DaySchedule): Finding[] {
  const findings = byDay.get(schedule) ?? DAY_CHECKS.flatMap((check) => check(schedule));
  byDay.set(schedule, findings);
  return findings;
}

/** Everything that is wrong with a plan: what concerns the whole trip, then each day's in order. */
export function findingsOf(plan: Plan): Finding[] {
  const days = scheduleOf(plan);
  const findings = byPlan.get(plan) ?? [
    ...TRIP_CHECKS.flatMap((check) => check(plan, days)),
    ...days.flatMap(checkDay),
  ];
  byPlan.set(plan, findings);
  return findings;
}
