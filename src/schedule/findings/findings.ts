import { groupsOf } from "../../trip/groups.ts";
import type { Profile } from "../../trip/records/profile.ts";
import type { Plan } from "../../trip/trip.ts";
import { areHolidaysLoaded } from "../hours/holidays.ts";
import type { DaySchedule } from "../timing/day-schedule.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { bookingMismatches } from "./bookings.ts";
import { outsideOpeningHours } from "./closed.ts";
import { detours, misplaced } from "./coordinates.ts";
import { afterDark } from "./dark.ts";
import { otherDates, repeatedDates, zoneUnset } from "./dates.ts";
import { isDismissed } from "./dismissal.ts";
import { duplicatePlaces } from "./duplicates.ts";
import type { DayCheck, Finding, TripCheck } from "./finding.ts";
import { missedCarReturns, overlaps, runsOver, stopsOnBoard, tightConnections } from "./overlap.ts";
import { busyFirstNight, overfull } from "./pace.ts";
import { missingJourneys, nightsWithoutStay, outsideStayTimes } from "./stays.ts";
import { tooFar } from "./too-far.ts";

/** Order matters: `withoutConsequences` expects a cause to come before its consequences. */
const DAY_CHECKS: DayCheck[] = [
  detours,
  stopsOnBoard,
  tooFar,
  missingJourneys,
  runsOver,
  overlaps,
  tightConnections,
  otherDates,
  outsideOpeningHours,
  afterDark,
  overfull,
];
const TRIP_CHECKS: TripCheck[] = [
  zoneUnset,
  repeatedDates,
  misplaced,
  duplicatePlaces,
  nightsWithoutStay,
  outsideStayTimes,
  bookingMismatches,
  missedCarReturns,
];

/** The profile settings that affect findings. */
export type Traveller = Pick<Profile, "slowFirstNight">;

interface Caches {
  withHolidays: boolean;
  byDay: WeakMap<DaySchedule, { previous: DaySchedule | undefined; findings: Finding[] }>;
  usual: WeakMap<Plan, Finding[]>;
  slow: WeakMap<Plan, Finding[]>;
}

let caches: Caches | undefined;

/** What was found before the public holidays were loaded is thrown away. */
function currentCaches(): Caches {
  const withHolidays = areHolidaysLoaded();
  if (caches?.withHolidays !== withHolidays) {
    caches = { withHolidays, byDay: new WeakMap(), usual: new WeakMap(), slow: new WeakMap() };
  }
  return caches;
}

/** The findings of one day, given the day before it. A cause's consequences are among them. */
export function checkDay(plan: Plan, schedule: DaySchedule, previous: DaySchedule | undefined): Finding[] {
  const { byDay } = currentCaches();
  const last = byDay.get(schedule);
  if (last && last.previous === previous) return last.findings;
  const findings = DAY_CHECKS.flatMap((check) => check(schedule, previous, plan));
  byDay.set(schedule, { previous, findings });
  return findings;
}

/** Reports each cause once: wrong coordinates also raise `too-far`, and `too-far` also raises `overlap` and `no-journey`. */
function withoutConsequences(findings: Finding[]): Finding[] {
  const misplacedIds = new Set<string>();
  const farIds = new Set<string>();
  const unreachedIds = new Set<string>();
  return findings.filter(({ code, params, records: [subject, ...others] }) => {
    const id = subject?.id ?? "";
    if (code === "swapped" || code === "far-off") {
      const isFirst = !misplacedIds.has(id);
      misplacedIds.add(id);
      return isFirst;
    }
    if (code === "on-board") farIds.add(id);
    if (code === "too-far" || code === "no-journey") {
      const isFirst = !farIds.has(id);
      if (code === "too-far") farIds.add(id);
      else if (params.context === "stop") unreachedIds.add(id);
      return isFirst && !others.some((place) => misplacedIds.has(place.id));
    }
    // Nobody knows at what time a stop is reached when no journey leads there.
    if (unreachedIds.has(id) && ("arrival" in params || code === "closes-early")) return false;
    return code !== "overlap" || !farIds.has(id);
  });
}

function checkPlan(plan: Plan, { slowFirstNight }: Traveller): Finding[] {
  const days = scheduleOf(plan);
  const found = [...TRIP_CHECKS.flatMap((check) => check(plan, days)), ...busyFirstNight(days, slowFirstNight)];
  const dated = groupsOf(found, ({ dayId }) => dayId);
  const findings = found.filter(({ dayId }) => dayId === undefined);
  days.forEach((schedule, i) => {
    for (const finding of dated.get(schedule.day.id) ?? []) findings.push(finding);
    for (const finding of checkDay(plan, schedule, days[i - 1])) findings.push(finding);
  });
  return withoutConsequences(findings);
}

/** All findings, including dismissed ones: trip-wide findings first, then each day's in order. */
export function allFindingsOf(plan: Plan, traveller: Traveller = {}): Finding[] {
  const checked = currentCaches()[traveller.slowFirstNight ? "slow" : "usual"];
  const findings = checked.get(plan) ?? checkPlan(plan, traveller);
  checked.set(plan, findings);
  return findings;
}

/** The findings that have not been dismissed. */
export function findingsOf(plan: Plan, traveller?: Traveller): Finding[] {
  return allFindingsOf(plan, traveller).filter((finding) => !isDismissed(plan, finding));
}
