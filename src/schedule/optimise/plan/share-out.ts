// Shares the wishes out over the days: long visits first, then the solver's search, then the restaurants.
import { searchDays } from "../days/search.ts";
import type { Chances } from "./chances.ts";
import { type TimedOrder, tidied, timeOrder, withPoint } from "./day-order.ts";
import type { ModelDay, Point } from "./model.ts";
import type { PlanOptions } from "./options.ts";

/** A day and its order so far. */
export interface Draft {
  day: ModelDay;
  timed: TimedOrder;
  /** A visit takes the whole day, so only dinner is added. */
  isTaken?: boolean;
}

const SCORES = { must: 20_000, wish: 200, maybe: 60 };
const TRAVEL_COST = 0.5;
const FULL_DAY_COST = 100;
/** A visit longer than the first includes its lunch. One as long as the second takes its day. */
const LONG_VISIT = 4 * 60;
const WHOLE_DAY = 6 * 60;
/** How far a must may fill a day beyond the pace, and how long a day with a single visit may be. */
const MUST_STRETCH = 1.25;
const LONGEST_DAY = 13 * 60;
/** The most travel that a restaurant may add to a day. */
const MEAL_DETOUR = { must: 150, wish: 60, maybe: 30 };

const priorityOf = ({ place }: Chances): keyof typeof SCORES => place.priority ?? "wish";
/** A longer visit is worth a little more, or many short ones would always push it out. */
const scoreOf = (wish: Chances): number => SCORES[priorityOf(wish)] * (1 + Math.min(wish.stop.duration, 240) / 240);
const isLong = ({ stop, meals }: Chances): boolean => !meals && stop.duration > LONG_VISIT;
const isPlaced = (drafts: readonly Draft[], point: number): boolean =>
  drafts.some(({ timed }) => timed.order.includes(point));

function byPriority(wishes: readonly Chances[], test: (wish: Chances) => boolean): [number, Chances][] {
  return [...wishes.entries()]
    .filter(([, wish]) => test(wish))
    .sort(([, a], [, b]) => SCORES[priorityOf(b)] - SCORES[priorityOf(a)]);
}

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
    const fuller = (timed.load ** 2 - before.load ** 2) / Math.max(day.capacity, 1) ** 2;
    // A long visit avoids the days of arriving and of changing stays, which are shorter than they look.
    const { lastNight, tonight } = day.frame.schedule;
    const unsettled = isLong(wish) && (day.frame.isFirst || lastNight?.name !== tonight?.name) ? 60 : 0;
    const cost = TRAVEL_COST * (timed.travel - before.travel) + unsettled;
    const total = cost + FULL_DAY_COST * fuller;
    if (cost < scoreOf(wish) && (!best || total < best.cost)) best = { draft, timed, cost: total };
  }
  if (best) best.draft.timed = best.timed;
  return best?.draft;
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

type Search = Pick<PlanOptions, "now" | "onProgress" | "shouldStop"> & { seed: number; timeLimitMs: number };

/** `avoided` maps a wish to a day that the search must not give it. */
function search(drafts: Draft[], wishes: readonly Chances[], options: Search, avoided: Map<number, ModelDay>): void {
  const open = drafts.filter(({ isTaken }) => !isTaken);
  const points = open[0]?.day.points ?? [];
  const scores = points.map(({ wish }) => (wish && !wish.meals && !isLong(wish) ? scoreOf(wish) : 0));
  const count = scores.filter((score) => score > 0).length;
  if (count === 0) return;
  const days = open.map(({ day, timed }) => {
    const eating = timed.order.reduce((sum, at) => sum + (points[at]?.meal ? (points[at] as Point).duration : 0), 0);
    const windows = points.map((_, point) => (avoided.get(point) === day ? undefined : day.windows[point]));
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
    usualScore: SCORES.wish / 2,
  };
  const found = searchDays(problem, { ...options, maxSteps: 2_000 + 60 * count });
  for (const [i, draft] of open.entries()) {
    draft.timed = tidied(draft.day, timeOrder(draft.day, found.days[i] ?? []) ?? draft.timed);
  }
  // The search keeps to the pace and to where it first put the meals. A must or a day trip may need more than that.
  for (const [point, wish] of byPriority(wishes, (wish) => !wish.meals && !isLong(wish))) {
    const draft = isPlaced(drafts, point) ? undefined : addVisit(drafts, point, wish);
    if (draft) draft.timed = tidied(draft.day, draft.timed);
  }
}

/** Puts each restaurant in the place of the meal that it is nearest to. Those that are most on the way choose first. */
function addRestaurants(drafts: readonly Draft[], days: readonly ModelDay[], wishes: readonly Chances[]): void {
  const bestSeat = (point: number, wish: Chances): { cost: number; take: () => void } | undefined => {
    let best: ReturnType<typeof bestSeat>;
    for (const draft of drafts) {
      const { day, timed: before } = draft;
      for (const at of before.order) {
        const meal = day.points[at]?.meal;
        const windows = meal && wish.meals?.[days.indexOf(day)]?.[meal];
        if (!windows?.length) continue;
        day.windows[point] = windows;
        const timed = withPoint(
          day,
          before.order.filter((other) => other !== at),
          point,
        );
        if (!timed || timed.travel - before.travel > MEAL_DETOUR[priorityOf(wish)]) continue;
        // Nobody crosses town for dinner after a long journey or a day at a theme park.
        const cost = (timed.travel - before.travel) * (day.frame.isFirst || draft.isTaken ? 2 : 1);
        const take = (): void => {
          day.windows[point] = windows;
          draft.timed = tidied(day, timed);
        };
        if (!best || cost < best.cost) best = { cost, take };
      }
    }
    return best;
  };
  const restaurants = byPriority(wishes, ({ meals }) => meals !== undefined).map(([point, wish]) => {
    const rank = (bestSeat(point, wish)?.cost ?? 0) - SCORES[priorityOf(wish)] * 10;
    return { point, wish, rank };
  });
  for (const { point, wish } of restaurants.sort((a, b) => a.rank - b.rank)) bestSeat(point, wish)?.take();
}

/** One visit of each day, chosen by the seed, with that day. */
function visitsToMove(drafts: readonly Draft[], seed: number): Map<number, ModelDay> {
  const moved = new Map<number, ModelDay>();
  for (const [i, { day, timed }] of drafts.entries()) {
    const movable = timed.order.filter((point) => (day.points[point]?.wish?.visits.filter(Boolean).length ?? 0) > 1);
    const point = movable[Math.abs(seed * (i + 1) + Math.floor(seed / movable.length) * i) % movable.length];
    if (point !== undefined) moved.set(point, day);
  }
  return moved;
}

export function shareOut(days: readonly ModelDay[], wishes: readonly Chances[], options: PlanOptions): Draft[] {
  const { now, shouldStop, seed = 0, timeLimitMs = 3_000 } = options;
  const rounds = seed === 0 ? 1 : 2;
  let shown = 0;
  const run = (round: number, allowed: number, avoided = new Map<number, ModelDay>()): Draft[] => {
    const onProgress = (share: number): void => {
      shown = Math.max(shown, (round + share) / rounds);
      options.onProgress?.(shown);
    };
    const drafts = startDrafts(days, wishes, allowed);
    const limits = { now, shouldStop, onProgress, seed: round * seed, timeLimitMs: timeLimitMs / rounds };
    search(drafts, wishes, limits, avoided);
    return drafts;
  };
  const missedMusts = (drafts: readonly Draft[]): number =>
    wishes.filter((wish, point) => priorityOf(wish) === "must" && !wish.meals && !isPlaced(drafts, point)).length;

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
  if (seed !== 0 && !shouldStop?.()) {
    const other = run(1, allowed, visitsToMove(drafts, seed));
    if (missedMusts(other) <= missedMusts(drafts)) drafts = other;
  }
  addRestaurants(drafts, days, wishes);
  return drafts;
}
