// Brings together places that are next door to each other. To the solver, parting them costs only one more ride, but
// a traveller would not come back to the same square on another day.
import { type TimedOrder, tidied, timeOrder, withPoint } from "./day-order.ts";
import { type Draft, fullnessCost, isShort, TRAVEL_COST } from "./draft.ts";
import { hasLuggage } from "./frame.ts";
import type { ModelDay } from "./model.ts";

export const NEXT_DOOR_MINUTES = 13;
/** The cost of a visit that is not on the same day as its nearest neighbour. Two musts count as nearest, and double. */
const APART_COST = 40;
/** A neighbour that is this many minutes further than the nearest is as good. */
const AS_NEAR = 2;
/** How far this may fill a day beyond the pace. */
const STRETCH = 1.1;

/** Moves or swaps such visits where that is worth it. `avoided` maps a visit to the days that it must not go to. */
export function joinNeighbours(drafts: readonly Draft[], avoided: ReadonlyMap<number, ModelDay[]>): void {
  const visitsOf = ({ day, timed }: Draft): number[] => timed.order.filter((point) => isShort(day.points[point]?.wish));
  const visits = drafts.flatMap(visitsOf);
  const isMust = (point: number): boolean => drafts[0]?.day.points[point]?.wish?.place.priority === "must";
  const weightOf = (point: number): number => (isMust(point) && neighbours.get(point)?.every(isMust) ? 2 : 1);
  const neighbours = new Map<number, number[]>();
  for (const draft of drafts) {
    const { travel, points } = draft.day;
    for (const point of visitsOf(draft)) {
      const wayTo = (other: number): number => travel[point * points.length + other] as number;
      const near = visits.filter((other) => other !== point && wayTo(other) <= NEXT_DOOR_MINUTES);
      const musts = isMust(point) ? near.filter(isMust) : [];
      const least = Math.min(...near.map(wayTo));
      neighbours.set(point, musts.length > 0 ? musts : near.filter((other) => wayTo(other) <= least + AS_NEAR));
    }
  }
  const isApart = (point: number, order: readonly number[]): boolean => {
    const near = neighbours.get(point) ?? [];
    return near.length > 0 && !near.some((other) => order.includes(other));
  };
  const costOf = (day: ModelDay, timed: TimedOrder): number =>
    TRAVEL_COST * timed.travel +
    fullnessCost(day, timed) +
    APART_COST * timed.order.reduce((sum, point) => sum + (isApart(point, timed.order) ? weightOf(point) : 0), 0);
  const exchanged = ({ day, timed }: Draft, gone?: number, come?: number): TimedOrder | undefined => {
    const rest = timed.order.filter((point) => point !== gone);
    if (come === undefined) return timeOrder(day, rest);
    const isBarred = avoided.get(come)?.includes(day) || (day.frame.isFirst && hasLuggage(day.frame));
    const after = isBarred ? undefined : withPoint(day, rest, come);
    return after && after.load <= Math.max(timed.load, day.capacity * STRETCH) ? after : undefined;
  };

  for (const point of visits) {
    const from = drafts.find(({ timed }) => timed.order.includes(point)) as Draft;
    if (!isApart(point, from.timed.order)) continue;
    let best: { gain: number; to: Draft; left: TimedOrder; joined: TimedOrder } | undefined;
    for (const to of drafts.filter(({ timed }) => !isApart(point, timed.order))) {
      const before = costOf(from.day, from.timed) + costOf(to.day, to.timed);
      for (const swapped of [undefined, ...visitsOf(to)]) {
        const joined = exchanged(to, swapped, point);
        const left = joined && exchanged(from, point, swapped);
        if (!joined || !left) continue;
        const gain = before - costOf(from.day, left) - costOf(to.day, joined);
        if (gain > (best?.gain ?? 0)) best = { gain, to, left, joined };
      }
    }
    if (best) [from.timed, best.to.timed] = [tidied(from.day, best.left), tidied(best.to.day, best.joined)];
  }
}

export interface MustPair {
  points: [number, number];
  /** The day of one of them, on which both are open. */
  day: ModelDay;
  isApart: boolean;
}

/** The planned musts that are next door to each other, each in at most one pair. */
export function mustPairs(drafts: readonly Draft[]): MustPair[] {
  const musts = drafts.flatMap(({ day, timed }) =>
    timed.order.flatMap((point) => {
      const wish = day.points[point]?.wish;
      return isShort(wish) && wish.place.priority === "must" ? { point, day } : [];
    }),
  );
  const pairs: MustPair[] = [];
  for (let a = musts.shift(); a; a = musts.shift()) {
    const { point, day: own } = a;
    const at = musts.findIndex((b) => (own.travel[point * own.points.length + b.point] as number) <= NEXT_DOOR_MINUTES);
    const b = musts[at];
    if (!b) continue;
    musts.splice(at, 1);
    const shared = [own, b.day].filter(({ windows }) => windows[point] && windows[b.point]);
    const [day] = shared.sort((one, other) => Number(hasLuggage(one.frame)) - Number(hasLuggage(other.frame)));
    if (day) pairs.push({ points: [point, b.point], day, isApart: own !== b.day });
  }
  return pairs;
}

/** What parting those pairs costs. */
export function partingCost(drafts: readonly Draft[]): number {
  return 4 * APART_COST * mustPairs(drafts).filter(({ isApart }) => isApart).length;
}
