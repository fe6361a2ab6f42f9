import { type Finding, findingKey, newOrWorseThan } from "../schedule/findings/finding.ts";
import { allFindingsOf, findingsOf, type Traveller } from "../schedule/findings/findings.ts";
import type { DaySchedule } from "../schedule/timing/day-schedule.ts";
import { daySpanOf } from "../schedule/timing/day-span.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import { applyEdit, type Outcome } from "../trip/engine/apply.ts";
import { equal } from "../trip/json.ts";
import { compareText } from "../trip/queries.ts";
import type { Plan, Trip } from "../trip/trip.ts";
import type { Change } from "./change.ts";

export function applySelection(trip: Trip, changes: readonly Change[], selected: ReadonlySet<string>): Outcome {
  const operations = changes.filter(({ id }) => selected.has(id)).flatMap((change) => change.operations);
  return applyEdit(trip, { operations, confirmed: "all" });
}

/** A day before and after. A new day has no `before`, and a deleted one no `after`. */
export interface DayComparison {
  id: string;
  date: string;
  before?: DaySchedule;
  after?: DaySchedule;
}

export interface PlanPreview {
  fixed: Finding[];
  /** New findings, and those that have grown. */
  introduced: Finding[];
  /** The other findings that are open afterwards. */
  remaining: Finding[];
  /** The days whose date, stops, stays or times differ, in order. */
  days: DayComparison[];
}

function outline(schedule: DaySchedule | undefined): unknown {
  if (!schedule) return undefined;
  const stops = schedule.stops.map((t) => [
    t.stop.id,
    t.stop.title,
    t.start,
    t.end,
    t.zone,
    t.overlap,
    t.shortfall,
    t.booked,
  ]);
  const { start, end } = daySpanOf(schedule);
  return [schedule.day.date, stops, start?.instant, end?.instant, schedule.tonight?.name];
}

/** The days that a verdict on the changes is about: those that change, or else the whole trip. */
export function daysJudged({ days }: PlanPreview, after: Plan): DaySchedule[] {
  return days.length > 0 ? days.flatMap((day) => day.after ?? []) : scheduleOf(after);
}

/** What going from one plan to another does to the days and the findings. */
export function comparePlans(before: Plan, after: Plan, traveller?: Traveller): PlanPreview {
  const keysAfter = new Set(allFindingsOf(after, traveller).map(findingKey));
  const isIntroduced = newOrWorseThan(allFindingsOf(before, traveller));
  const open = findingsOf(after, traveller);
  const days = new Map<string, DayComparison>();
  for (const old of scheduleOf(before)) days.set(old.day.id, { id: old.day.id, date: old.day.date, before: old });
  for (const now of scheduleOf(after)) {
    days.set(now.day.id, { id: now.day.id, date: now.day.date, before: days.get(now.day.id)?.before, after: now });
  }
  return {
    fixed: findingsOf(before, traveller).filter((finding) => !keysAfter.has(findingKey(finding))),
    introduced: open.filter(isIntroduced),
    remaining: open.filter((finding) => !isIntroduced(finding)),
    days: [...days.values()]
      .filter((day) => day.before !== day.after && !equal(outline(day.before), outline(day.after)))
      .sort((a, b) => compareText(a.date, b.date)),
  };
}
