// A day while it is being filled, and what its visits are worth.
import type { Chances } from "./chances.ts";
import type { TimedOrder } from "./day-order.ts";
import type { ModelDay } from "./model.ts";

/** A day and its order so far. */
export interface Draft {
  day: ModelDay;
  timed: TimedOrder;
  /** A visit takes the whole day, so only dinner is added. */
  isTaken?: boolean;
}

/** A must outweighs any day of wishes. The costs below are in the same points. */
export const SCORES = { must: 20_000, wish: 320, maybe: 130 };
export const TRAVEL_COST = 0.8;
export const FULL_DAY_COST = 150;
/** A visit longer than the first includes its lunch. One as long as the second takes its day. */
export const LONG_VISIT = 4 * 60;
export const WHOLE_DAY = 6 * 60;

export const priorityOf = ({ place }: Chances): keyof typeof SCORES => place.priority ?? "wish";
/** A longer visit is worth a little more, or many short ones would always push it out. */
export const scoreOf = (wish: Chances): number =>
  SCORES[priorityOf(wish)] * (1 + Math.min(wish.stop.duration, 240) / 240);
export const isLong = ({ stop, meals }: Chances): boolean => !meals && stop.duration > LONG_VISIT;
export const isShort = (wish: Chances | undefined): wish is Chances =>
  wish !== undefined && !wish.meals && !isLong(wish);
export const isPlaced = (drafts: readonly Draft[], point: number): boolean =>
  drafts.some(({ timed }) => timed.order.includes(point));

export function byPriority(wishes: readonly Chances[], test: (wish: Chances) => boolean): [number, Chances][] {
  return [...wishes.entries()]
    .filter(([, wish]) => test(wish))
    .sort(([, a], [, b]) => SCORES[priorityOf(b)] - SCORES[priorityOf(a)]);
}

export function fullnessCost({ capacity }: ModelDay, { load }: TimedOrder): number {
  return FULL_DAY_COST * (load / Math.max(capacity, 1)) ** 3;
}

export function worthOf(drafts: readonly Draft[]): number {
  const visits = drafts.flatMap(({ day, timed }) => timed.order.flatMap((point) => day.points[point]?.wish ?? []));
  const costs = drafts.map(({ day, timed }) => TRAVEL_COST * timed.travel + fullnessCost(day, timed));
  return visits.reduce((sum, wish) => sum + scoreOf(wish), 0) - costs.reduce((sum, cost) => sum + cost, 0);
}
