// Shares the wishes out over the days: long visits first, then the solver's search, then the restaurants.
import { searchDays } from "../days/search.ts";
import type { Chances } from "./chances.ts";
import { type TimedOrder, tidied, timeOrder, withPoint } from "./day-order.ts";
import {
  byPriority,
  type Draft,
  FULL_DAY_COST,
  fullnessCost,
  isLong,
  isPlaced,
  isShort,
  priorityOf,
  scoreOf,
  TRAVEL_COST,
  WHOLE_DAY,
  worthOf,
} from "./draft.ts";
import { hasLuggage } from "./frame.ts";
import type { ModelDay, Point } from "./model.ts";
import { joinNeighbours, mustPairs, NEXT_DOOR_MINUTES, partingCost } from "./next-door.ts";
import type { PlanOptions } from "./options.ts";
import { addRestaurants } from "./restaurants.ts";

/** How far a must may fill a day beyond the pace, and how long a day with a single visit may be. */
const MUST_STRETCH = 1.25;
const LONGEST_DAY = 13 * 60;
/** The search counts steps and never reads a clock, so that a preview and the plan that is applied are the same. */
const STEPS = 4_500;

/** Adds a visit to the day where it costs least, if it is worth that and the day has room. */
function addVisit(drafts: readonly Draft[], point: number, wish: Chances): Draft | undefined {
  let best: { draft: Draft; timed: TimedOrder; cost: number } | undefined;
  for (const draft of drafts) {
    const { day, timed: before } = draft;
    const timed = draft.isTaken ? undefined : withPoint(day, before.order, point);
    if (!timed) continue;
    const isAlone = before.order.every((other) => day.points[other]?.meal) && !day.frame.schedule.arrival;
    const room = day.capacity * (priorityOf(wish) === "must" ? MUST_STRETCH : 1);
    if (timed.load > (isAlone ? Math.max(room, LONGEST_DAY) : room)) continue;
    // A long visit avoids the days of arriving and of changing stays, which are shorter than they look.
    const { lastNight, tonight } = day.frame.schedule;
    const unsettled = isLong(wish) && (day.frame.isFirst || lastNight?.name !== tonight?.name) ? 60 : 0;
    const cost = TRAVEL_COST * (timed.travel - before.travel) + unsettled;
    const total = cost + fullnessCost(day, timed) - fullnessCost(day, before);
    if (cost < scoreOf(wish) && (!best || total < best.cost)) best = { draft, timed, cost: total };
  }
  if (best) best.draft.timed = best.timed;
  return best?.draft;
}

/** Whether the day has room for the visit, but the travel that it adds outweighs it. */
export function isNotWorthTheWay({ day, timed: before, isTaken }: Draft, point: number, wish: Chances): boolean {
  const timed = isTaken ? undefined : withPoint(day, before.order, point);
  return (
    timed !== undefined && timed.load <= day.capacity && TRAVEL_COST * (timed.travel - before.travel) >= scoreOf(wish)
  );
}

/** Lets a meal leave its usual hours on a day when the stops that stay take them. */
function loosenMeals(day: ModelDay): void {
  for (const meal of day.meals) {
    const anyHour = day.points[meal]?.anyHour;
    if (anyHour && !withPoint(day, day.kept, meal)) day.windows[meal] = [anyHour];
  }
}

/** The days with what stays, the long visits and time to eat. Only `allowed` long visits that are not musts are placed. */
function startDrafts(days: readonly ModelDay[], wishes: readonly Chances[], allowed: number): Draft[] {
  const drafts = days.flatMap((day): Draft[] => {
    const timed = timeOrder(day, day.kept);
    return timed ? [{ day, timed }] : [];
  });
  let left = allowed;
  for (const [point, wish] of byPriority(wishes, isLong)) {
    const isMust = priorityOf(wish) === "must";
    const draft = isMust || left > 0 ? addVisit(drafts, point, wish) : undefined;
    if (draft) draft.isTaken = wish.stop.duration >= WHOLE_DAY;
    if (draft && !isMust) left -= 1;
  }
  for (const draft of drafts) {
    for (const meal of draft.day.meals) draft.timed = withPoint(draft.day, draft.timed.order, meal) ?? draft.timed;
  }
  return drafts;
}

type Search = Pick<PlanOptions, "onProgress" | "shouldStop"> & { seed: number; rounds: number };

/** The steps for all rounds together. They are cheaper with few visits, and a long trip needs more. */
function stepsFor(visits: number, days: number): number {
  return Math.min(1_000 + 400 * visits, STEPS * Math.max(1, 50 / visits, (days / 10) ** 0.4));
}

/** `avoided` maps a wish to the days that the search must not give it. */
function search(drafts: Draft[], wishes: readonly Chances[], options: Search, avoided: Map<number, ModelDay[]>): void {
  const open = drafts.filter(({ isTaken }) => !isTaken);
  const points = open[0]?.day.points ?? [];
  const scores = points.map(({ wish }) => (isShort(wish) ? scoreOf(wish) : 0));
  const count = scores.filter((score) => score > 0).length;
  if (count === 0) return;
  const days = open.map(({ day, timed }) => {
    const meals = timed.order.map((point) => points[point] as Point).filter(({ meal, wish }) => meal ?? wish?.meals);
    const eating = meals.reduce((sum, { duration }) => sum + duration, 0);
    // Nobody should count on a must just after arriving. If it fits nowhere else, it is added below.
    const isArrival = day.frame.isFirst && hasLuggage(day.frame);
    const windows = points.map(({ wish }, point) =>
      avoided.get(point)?.includes(day) || (isArrival && wish?.place.priority === "must")
        ? undefined
        : day.windows[point],
    );
    const { start, end, departure, deadline, travel } = day;
    return { start, end, departure, deadline, travel, windows, fixed: timed.order, capacity: day.capacity + eating };
  });
  const problem = {
    durations: points.map(({ duration }) => duration),
    nowhere: points.map(({ isNowhere }) => isNowhere),
    scores,
    days,
    travelCost: TRAVEL_COST,
    fullDayCost: FULL_DAY_COST,
    usualScore: FULL_DAY_COST,
  };
  const found = searchDays(problem, { ...options, maxSteps: stepsFor(count, open.length) / options.rounds });
  for (const [i, draft] of open.entries()) {
    draft.timed = tidied(draft.day, timeOrder(draft.day, found.days[i] ?? []) ?? draft.timed);
  }
  // The search keeps to the pace and to where it first put the meals. A must or a day trip may need more than that.
  for (const [point, wish] of byPriority(wishes, isShort)) {
    const draft = isPlaced(drafts, point) ? undefined : addVisit(drafts, point, wish);
    if (draft) draft.timed = tidied(draft.day, draft.timed);
  }
}

/**
 * Makes a plan differ from these drafts. On each day one visit must stay and the one furthest from it must leave, or
 * the days would only trade places. A day in one spot moves whole. The visit with the most days to
 * choose from takes them in turn, so that each seed also differs from the one before.
 */
function visitsToMove(drafts: readonly Draft[], seed: number): Map<number, ModelDay[]> {
  const moved = new Map<number, ModelDay[]>();
  const isMust = (day: ModelDay, point: number): boolean => day.points[point]?.wish?.place.priority === "must";
  for (const [i, { day, timed }] of drafts.entries()) {
    const movable = timed.order.filter((point) => (day.points[point]?.wish?.visits.filter(Boolean).length ?? 0) > 1);
    const point = movable[Math.abs(seed * (i + 1) + Math.floor(seed / movable.length) * i) % movable.length];
    if (point === undefined) continue;
    const wayTo = (other: number): number => day.travel[point * day.points.length + other] as number;
    const furthest = movable.reduce((a, b) => (wayTo(b) > wayTo(a) && !isMust(day, b) ? b : a), point);
    if (wayTo(furthest) <= NEXT_DOOR_MINUTES) moved.set(point, [day]);
    else
      moved.set(furthest, [day]).set(
        point,
        drafts.flatMap((other) => (other.day === day ? [] : other.day)),
      );
  }
  const choices = drafts.flatMap(({ day, timed }) =>
    timed.order.flatMap((point) => {
      if (!isShort(day.points[point]?.wish)) return [];
      const open = drafts.filter((other) => !other.isTaken && other.day.windows[point]).map((other) => other.day);
      return { point, open, isMust: isMust(day, point), turn: (open.indexOf(day) + seed) % open.length };
    }),
  );
  const [freest] = choices.sort((a, b) => Number(a.isMust) - Number(b.isMust) || b.open.length - a.open.length);
  if (freest) moved.set(freest.point, freest.open.toSpliced(freest.turn, 1));
  return moved;
}

function withoutShortVisits(draft: Draft): Draft {
  const { day, timed } = draft;
  return {
    ...draft,
    timed:
      timeOrder(
        day,
        timed.order.filter((point) => !isShort(day.points[point]?.wish)),
      ) ?? timed,
  };
}

export function shareOut(days: readonly ModelDay[], wishes: readonly Chances[], options: PlanOptions): Draft[] {
  const { shouldStop, seed = 0 } = options;
  for (const day of days) loosenMeals(day);
  const hasRestaurants = wishes.some(({ meals }) => meals);
  const rounds = 1 + Number(seed !== 0) + Number(hasRestaurants);
  let shown = 0;
  let avoided = new Map<number, ModelDay[]>();
  const fill = (drafts: Draft[], round: number): Draft[] => {
    const onProgress = (share: number): void => {
      shown = Math.max(shown, (round + share) / rounds);
      options.onProgress?.(shown);
    };
    const limits = { shouldStop, onProgress, seed: round * (seed + 1), rounds };
    search(drafts, wishes, limits, avoided);
    return drafts;
  };
  const run = (round: number, allowed: number): Draft[] => fill(startDrafts(days, wishes, allowed), round);
  const missed = (drafts: readonly Draft[], priority: "must" | "wish"): number =>
    wishes.filter((wish, point) => priorityOf(wish) === priority && !wish.meals && !isPlaced(drafts, point)).length;
  const missedMusts = (drafts: readonly Draft[]): number => missed(drafts, "must");

  // Long visits take at most half of the days, unless the other visits leave more, and give way to the musts.
  const others = wishes.reduce((sum, wish) => sum + (isLong(wish) || wish.meals ? 0 : wish.stop.duration * 1.5), 0);
  const room = days.reduce((sum, { capacity }) => sum + capacity, 0);
  const most = Math.max(Math.ceil(days.length / 2), Math.floor(days.length * (1 - others / Math.max(room, 1))));
  let allowed = Math.min(most, wishes.filter((wish) => isLong(wish) && priorityOf(wish) !== "must").length);
  let drafts = run(0, allowed);
  for (let fewer = allowed; fewer > 0 && missedMusts(drafts) > 0 && !shouldStop?.(); ) {
    fewer = Math.floor(fewer / 2);
    const tried = run(0, fewer);
    if (missedMusts(tried) < missedMusts(drafts)) [drafts, allowed] = [tried, fewer];
  }
  // A long visit that is only a maybe gives way to the wishes too.
  const wished = wishes.filter((wish) => isLong(wish) && priorityOf(wish) === "wish").length;
  if (allowed > wished && missed(drafts, "wish") > 0 && !shouldStop?.()) {
    const tried = run(0, wished);
    if (missed(tried, "wish") < missed(drafts, "wish")) [drafts, allowed] = [tried, wished];
  }
  if (seed !== 0 && !shouldStop?.()) {
    avoided = visitsToMove(drafts, seed);
    const other = run(1, allowed);
    if (missedMusts(other) <= missedMusts(drafts)) drafts = other;
  }
  if ((hasRestaurants || partingCost(drafts) > 0) && !shouldStop?.()) {
    addRestaurants(drafts, days, wishes);
    // The restaurants now say where some meals are, so the visits may gather around them. Musts that are next door
    // to each other are held to one day.
    for (const { points, day } of mustPairs(drafts)) {
      const others = days.filter((other) => other !== day);
      for (const point of points) avoided.set(point, others);
    }
    const gathered = fill(drafts.map(withoutShortVisits), rounds - 1);
    if (worthOf(gathered) - partingCost(gathered) > worthOf(drafts) - partingCost(drafts)) drafts = gathered;
  }
  joinNeighbours(drafts, avoided);
  addRestaurants(drafts, days, wishes);
  return drafts;
}
