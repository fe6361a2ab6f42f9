// Lets the trip's real schedule and findings judge each planned day.
import { daysOf } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import type { Finding } from "../../findings/finding.ts";
import { checkDay } from "../../findings/findings.ts";
import type { DaySchedule } from "../../timing/day-schedule.ts";
import { scheduleOf } from "../../timing/schedule.ts";
import { harmsDay, newErrors } from "../troubles.ts";
import { type TimedOrder, timeOrder } from "./day-order.ts";
import { scheduleFor } from "./day-stops.ts";
import type { Draft } from "./draft.ts";
import type { PlanOptions } from "./options.ts";

/**
 * The day's schedule, without as many of the added visits as it takes to do no harm. Undefined if none remains. It
 * holds whether or not the days on either side are taken: `previous` is the day before as it is planned.
 */
export function checkedDay(
  plan: Plan,
  { day, timed }: Draft,
  previous: DaySchedule | undefined,
  options: PlanOptions,
): DaySchedule | undefined {
  const before = day.frame.schedule;
  const all = scheduleOf(plan);
  const [eve, next] = [-1, 1].map((step) => all[all.indexOf(before) + step]);
  const findings = (schedule: DaySchedule, last: DaySchedule | undefined): Finding[] => [
    ...checkDay(plan, schedule, last),
    ...(next ? checkDay(plan, next, schedule) : []),
  ];
  const known = findings(before, eve);
  const eves = previous && previous.day === eve?.day ? [eve, previous] : [eve];
  const sound = (order: TimedOrder | undefined): DaySchedule | undefined => {
    const after = order && scheduleFor(plan, day, order, options);
    if (!after || harmsDay(before, after)) return undefined;
    return eves.some((last) => newErrors(known, findings(after, last)).length > 0) ? undefined : after;
  };
  const rank = (point: number): number => ["maybe", undefined, "must"].indexOf(day.points[point]?.wish?.place.priority);
  const visits = timed.order.filter((point) => day.points[point]?.wish).sort((a, b) => rank(a) - rank(b));
  let found = visits.length > 0 ? sound(timed) : undefined;
  // Try without each one visit, and then again without the least wanted.
  for (let { order } = timed; !found && visits.length > 1; ) {
    const without = (point?: number): number[] => order.filter((other) => other !== point);
    for (const point of visits) found ??= sound(timeOrder(day, without(point)));
    order = without(visits.shift());
  }
  return found;
}

/** The changed days other than those with one of these errors, else the days before them, else none. */
export function withoutCulprits<D extends { dayId: string }>(plan: Plan, days: readonly D[], errors: Finding[]): D[] {
  const ids = daysOf(plan).map(({ id }) => id);
  for (const step of [0, -1]) {
    const culprits = new Set(errors.map(({ dayId = "" }) => ids[ids.indexOf(dayId) + step]));
    if (days.some(({ dayId }) => culprits.has(dayId))) return days.filter(({ dayId }) => !culprits.has(dayId));
  }
  return [];
}
