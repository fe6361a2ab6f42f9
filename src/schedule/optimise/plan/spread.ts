// Plans days from the saved places. The solver only proposes: the trip's own schedule and findings check each day.
import { isLocated } from "../../../trip/queries.ts";
import type { GettingAround } from "../../../trip/records/kinds.ts";
import type { Plan, Stop } from "../../../trip/trip.ts";
import { allFindingsOf } from "../../findings/findings.ts";
import type { DaySchedule } from "../../timing/day-schedule.ts";
import { gettingAroundOn } from "../../timing/getting-around.ts";
import { scheduleOf } from "../../timing/schedule.ts";
import { withStops } from "../../timing/what-if.ts";
import { newErrors } from "../troubles.ts";
import { type Chances, chancesOf, type PlanningDay } from "./chances.ts";
import { checkedDay, withoutCulprits } from "./check.ts";
import { withPoint } from "./day-order.ts";
import { withDaysOut } from "./day-out.ts";
import type { Draft } from "./draft.ts";
import { frameOf } from "./frame.ts";
import { freeStops, movableLunches } from "./free.ts";
import { type MealStarts, mealStarts, usualMealTimes } from "./meal-hours.ts";
import { modelDays } from "./model.ts";
import type { DaysPlan, LeftOutReason, PlanOptions } from "./options.ts";
import { PACE_LIMITS, type PaceLimits, usualPace } from "./pace.ts";
import { anchorDays } from "./regions.ts";
import { isNotWorthTheWay, shareOut } from "./share-out.ts";
import { type TravelTimes, travelTimes } from "./travel-times.ts";
import { type LocatedWish, leftOut, wishesOf } from "./wishes.ts";

/** However slow the pace, the day lasts this long after the earliest dinner. */
const AFTER_DINNER = 3 * 60;

function planningDays(plan: Plan, wishes: LocatedWish[], pace: PaceLimits, options: PlanOptions): PlanningDay[] {
  const schedules = scheduleOf(plan);
  const meals = options.meals ?? usualMealTimes(options.profile);
  const starts = (zone: string): MealStarts => mealStarts(plan, zone, meals);
  const all = schedules.flatMap((schedule) => {
    const usual = starts(schedule.day.zone);
    return frameOf(plan, schedule, Math.max(pace.back, usual.dinner[0] + AFTER_DINNER), usual) ?? [];
  });
  const chosen = all.filter(({ schedule }) => options.dayIds?.includes(schedule.day.id) ?? true);
  anchorDays(all, chosen, wishes);
  const first = schedules.length > 1 ? schedules.find(({ overnight }) => !overnight) : undefined;
  const times = new Map<GettingAround | undefined, TravelTimes>();
  return chosen.map((frame) => {
    const around = gettingAroundOn(plan, frame.schedule.day);
    const travel = times.get(around) ?? travelTimes(plan, around, options.routed);
    times.set(around, travel);
    const { schedule } = frame;
    const isLast = schedule === schedules.at(-1) && schedule.lastNight !== undefined && !schedule.tonight;
    const isLeaving = isLast && !schedule.stops.some(({ stop }) => stop.kind === "travel");
    return { ...frame, travel, mealStarts: starts, isFirst: schedule === first, isLeaving };
  });
}

function checkedDays(plan: Plan, drafts: readonly Draft[], options: PlanOptions): DaysPlan["days"] {
  let previous: DaySchedule | undefined;
  let days = drafts.flatMap((draft) => {
    previous = checkedDay(plan, draft, previous, options);
    return previous ? { dayId: previous.day.id, stops: previous.stops.map(({ stop }) => stop) } : [];
  });
  while (days.length > 0) {
    const planned = withStops(
      plan,
      days.flatMap(({ stops }) => stops),
    );
    const errors = newErrors(allFindingsOf(plan), allFindingsOf(planned));
    if (errors.length === 0) break;
    days = withoutCulprits(plan, days, errors);
  }
  return days;
}

function whyNot(drafts: readonly Draft[], wish: Chances, point: number): LeftOutReason {
  if (wish.meals) return "no-meal";
  if (!drafts.some(({ day }) => withPoint(day, day.kept, point))) return "no-gap";
  return drafts.some((draft) => isNotWorthTheWay(draft, point, wish)) ? "too-far" : "no-time";
}

function spread(given: Plan, request: PlanOptions, lunches: readonly Stop[]): DaysPlan {
  const options = { ...request, lunches };
  const pace = options.pace ?? usualPace(given, options.profile);
  const limits = PACE_LIMITS[pace];
  const { plan, ...freed } = freeStops(given, options.freedStopIds ?? [], lunches);
  const saved = wishesOf(plan, options.newId).filter(({ stop }) => {
    const isLunch = lunches.some(({ id }) => id === stop.id);
    return !isLunch && (!options.onlyFreed || freed.freedStopIds.includes(stop.id));
  });
  const located = saved.filter((wish): wish is LocatedWish => isLocated(wish.place));
  const frames = planningDays(plan, located, limits, options);
  const chances = withDaysOut(plan, located, frames, limits).map((wish) => chancesOf(plan, wish, frames, limits));
  const wishes = chances.filter(({ reason }) => !reason);
  const model = wishes.length > 0 ? modelDays(frames, wishes, limits) : [];
  const drafts = shareOut(model, wishes, options);
  const days = checkedDays(plan, drafts, options);

  const placed = new Set(days.flatMap(({ stops }) => stops.map(({ id }) => id)));
  const left = [
    ...wishes.flatMap((wish, i) => (placed.has(wish.stop.id) ? [] : leftOut(plan, wish, whyNot(drafts, wish, i)))),
    ...chances.flatMap((wish) => (wish.reason ? leftOut(plan, wish, frames.length > 0 ? wish.reason : "no-gap") : [])),
    ...saved.flatMap((wish) => (isLocated(wish.place) ? [] : leftOut(plan, wish, "unlocated"))),
  ];
  const order = ["must", "wish", "maybe"];
  left.sort((a, b) => order.indexOf(a.priority) - order.indexOf(b.priority));
  options.onProgress?.(1);
  return { ...freed, days, leftOut: left, pace };
}

/** Spreads the unused places, the candidates and the freed stops over the days. */
export function spreadPlaces(plan: Plan, options: PlanOptions): DaysPlan {
  const lunches = movableLunches(plan, options.freedStopIds ?? []);
  const found = spread(plan, options, lunches);
  const placed = new Set(found.days.flatMap(({ stops }) => stops.map(({ id }) => id)));
  // A lunch never leaves its day. If one found no new time, they all keep their old ones.
  const isLost = ({ id }: Stop): boolean => found.freedStopIds.includes(id) && !placed.has(id);
  return lunches.some(isLost) ? spread(plan, options, []) : found;
}
