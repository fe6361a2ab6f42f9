// Orders one day's points. The solver only asks that a day be possible; here it is also made compact.
import { startOf, TOLERANCE } from "../tour.ts";
import type { ModelDay, Point } from "./model.ts";

export interface TimedOrder {
  order: number[];
  starts: number[];
  travel: number;
  /** Minutes of visits and travel, without meals. */
  load: number;
  /** In minutes of travel. */
  cost: number;
}

/** What a minute of waiting costs, unless it is free time before dinner or a fixed stop. */
const WAIT_COST = 0.3;
const LATE_LUNCH_COST = 0.15;
/** A café just before or after a meal. */
const EATING_TWICE_COST = 30;
const AFTER_DINNER_COST = 15;

/** Undefined if the order misses a window or the day's deadline. */
export function timeOrder(day: ModelDay, order: number[]): TimedOrder | undefined {
  const { points, windows } = day;
  const timed: TimedOrder = { order, starts: [], travel: 0, load: 0, cost: 0 };
  let [at, free] = [day.start, day.departure];
  let hasDined = false;
  let lastAte = -Infinity;
  for (const index of [...order, day.end]) {
    const { duration, isNowhere, meal, wish, block } = points[index] as Point;
    const way = isNowhere ? 0 : (day.travel[at * points.length + index] as number);
    const start = startOf({ duration, windows: windows[index] ?? [] }, free + way);
    if (start < free + way - TOLERANCE) return undefined;
    const isMeal = meal !== undefined || wish?.meals !== undefined;
    const isDinner = isMeal && start >= day.afternoon;
    if (!block && !isDinner) timed.cost += WAIT_COST * Math.max(0, start - Math.max(day.morning, free + way));
    if (isMeal && !isDinner) timed.cost += LATE_LUNCH_COST * Math.max(0, start - (windows[index]?.[0]?.[0] ?? 0) - 75);
    if ((wish || block?.leeway) && hasDined) timed.cost += AFTER_DINNER_COST;
    if ((isMeal || wish?.isSnack) && !hasDined) {
      if (start - lastAte < 60) timed.cost += EATING_TWICE_COST;
      lastAte = start + duration;
    }
    hasDined ||= isDinner;
    timed.starts.push(start);
    timed.travel += way;
    timed.load += way + (isMeal ? 0 : duration);
    free = start + duration;
    if (!isNowhere) at = index;
  }
  timed.cost += timed.travel;
  return timed;
}

/** The cheapest order with the point added, if there is any. */
export function withPoint(day: ModelDay, order: readonly number[], point: number): TimedOrder | undefined {
  let best: TimedOrder | undefined;
  for (let at = 0; at <= order.length && day.windows[point]; at++) {
    const tried = timeOrder(day, order.toSpliced(at, 0, point));
    if (tried && (!best || tried.cost < best.cost)) best = tried;
  }
  return best;
}

function* neighbours(order: readonly number[]): Generator<number[]> {
  for (const [from, point] of order.entries()) {
    for (let to = 0; to < order.length; to++) {
      if (to !== from) yield order.toSpliced(from, 1).toSpliced(to, 0, point);
      if (to <= from + 1) continue;
      yield order.with(from, order[to] as number).with(to, point);
      yield order.toSpliced(from, to - from + 1, ...order.slice(from, to + 1).reverse());
    }
  }
}

/** Moves, swaps and reverses points for as long as that lowers the cost. The stops that stay keep their order. */
export function tidied(day: ModelDay, given: TimedOrder): TimedOrder {
  const keepsOrder = (order: number[]): boolean =>
    order.filter((point) => day.points[point]?.block).every((point, i) => point === day.kept[i]);
  let best = given;
  for (let last: TimedOrder | undefined; last !== best; ) {
    last = best;
    for (const order of neighbours(last.order)) {
      const tried = timeOrder(day, order);
      if (tried && tried.cost < best.cost - TOLERANCE && keepsOrder(order)) best = tried;
    }
  }
  return best;
}
