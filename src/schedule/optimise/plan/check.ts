// Turns a day's order into stops, and lets the trip's real schedule and findings judge them.
import { daysOf } from "../../../trip/queries.ts";
import { MINUTE_MS } from "../../../trip/time/dates.ts";
import type { Plan, Stop } from "../../../trip/trip.ts";
import type { Finding } from "../../findings/finding.ts";
import { checkDay } from "../../findings/findings.ts";
import type { DaySchedule } from "../../timing/day-schedule.ts";
import { scheduleOf } from "../../timing/schedule.ts";
import { reviseInOrder, startingAt } from "../../timing/what-if.ts";
import { startOf } from "../tour.ts";
import { harmsDay, newErrors } from "../troubles.ts";
import { type TimedOrder, timeOrder } from "./day-order.ts";
import type { Draft } from "./draft.ts";
import type { ModelDay, Point } from "./model.ts";
import type { PlanOptions } from "./options.ts";

const ROUND_MINUTES = 5;

function scheduleFor(plan: Plan, day: ModelDay, { order, starts }: TimedOrder, options: PlanOptions): DaySchedule {
  const { zero, schedule, opening, closing } = day.frame;
  const added = new Map<string, number>();
  const groups = order.map((index, i): Stop[] => {
    const { block, wish, meal, duration } = day.points[index] as Point;
    if (block) return block.stops;
    // Before the day's first outing and after its last, there is time to eat anyway.
    const isOut = (other: number): boolean => !day.points[other]?.meal;
    const isBetween = order.slice(0, i).some(isOut) && order.slice(i).some(isOut);
    const title = options.mealTitles[meal ?? "lunch"];
    if (!wish && !isBetween) return [];
    const stop: Stop = wish?.stop ?? { id: options.newId(), rank: 0, title, kind: "meal", duration };
    added.set(stop.id, i);
    return [{ ...stop, dayId: schedule.day.id }];
  });
  /** Whether time goes on something just before the point that is not a stop: leaving luggage, or a meal. */
  const followsUnlisted = (i: number): boolean => {
    const { block, meal } = day.points[order[i - 1] ?? day.start] as Point;
    if (meal) return groups[i - 1]?.length === 0 || followsUnlisted(i - 1);
    return block?.luggageAfter !== undefined;
  };
  // A stop gets a fixed time only if it has to wait.
  return reviseInOrder(plan, schedule.day, [...opening.stops, ...groups.flat(), ...closing.stops], (timed) => {
    const i = added.get(timed.stop.id);
    if (i === undefined || timed.stop.pin !== undefined) return timed.stop;
    const [arrival, planned] = [(timed.start - zero) / MINUTE_MS, starts[i] as number];
    const visit = { duration: 0, windows: day.windows[order[i] as number] ?? [] };
    const start = followsUnlisted(i) ? planned : startOf(visit, arrival);
    if (start <= arrival) return timed.stop;
    const round = Math.ceil(start / ROUND_MINUTES) * ROUND_MINUTES;
    return startingAt(timed, schedule.day, zero + (startOf(visit, round) === round ? round : start) * MINUTE_MS);
  });
}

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
