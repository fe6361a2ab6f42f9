// Suggests an order for a day. It minimises lateness, then unknown travel times, then minutes of travel.
import { update } from "../../trip/edits/basic.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { DEFAULT_START } from "../../trip/queries.ts";
import type { Day, Plan } from "../../trip/trip.ts";
import type { TimedStop } from "../timing/day-schedule.ts";
import { type DayTour, dayTour, type OrderOptions } from "./day-tour.ts";
import { solve } from "./solve.ts";
import { evaluateOrder, type Tour, type Visit } from "./tour.ts";
import { UNKNOWN } from "./travel-matrices.ts";

/** `minutes` includes travel from and to the day's stays. */
export interface OrderScore {
  /** For pins, bookings, opening hours and meal times together. */
  lateMinutes: number;
  notConsidered: number;
  minutes: number;
}

export interface OrderSuggestion {
  /** The stop ids in their new order, and the pins to set or clear. Absent if the present order is best. */
  better?: { ids: string[]; pins: Operation[] };
  before: OrderScore;
  after: OrderScore;
  /** True if the order is proven optimal. */
  proven: boolean;
  /** If no order is on time: the ids of a minimal set of stops that conflict. */
  clash: string[];
}

export interface SearchOptions {
  now: () => number;
  timeLimitMs?: number;
}

function scoreOf(tour: Tour, order: readonly number[]): OrderScore {
  const { cost, late } = evaluateOrder({ ...tour, lateCost: 0 }, order);
  return {
    lateMinutes: Math.round(late),
    notConsidered: Math.floor(cost / UNKNOWN),
    minutes: Math.round(cost % UNKNOWN),
  };
}

/** The tour reduced to these visits, with zero costs, to test only whether they can be on time. */
function subTour(tour: Tour, kept: readonly number[]): Tour {
  const size = tour.visits.length;
  const indices = [0, ...kept];
  const pick = (matrix: Float64Array): Float64Array =>
    Float64Array.from(indices.flatMap((a) => indices.map((b) => matrix[a * size + b] as number)));
  // Going forward is always allowed, since what lay between may have been left out.
  const cost = pick(
    tour.cost.map((value, way) => (value < Infinity || way % size === 0 || way % size > way / size ? 0 : value)),
  );
  return { visits: indices.map((i) => tour.visits[i] as Visit), time: pick(tour.time), cost, lateCost: Infinity };
}

function clashIn(tour: DayTour, { now }: SearchOptions): string[] {
  let kept = tour.stops.map((_, i) => i + 1);
  // Drop movable stops first, so that the conflict names the stops with fixed times.
  for (const index of kept.toSorted((a, b) => Number(tour.held[a - 1]) - Number(tour.held[b - 1]))) {
    const others = kept.filter((other) => other !== index);
    if (!solve(subTour(tour, others), 20, now)) kept = others;
  }
  return kept.map((index) => (tour.stops[index - 1] as TimedStop).stop.id);
}

/** Operations that pin each stop that must wait in the new order, and unpin the other movable stops. */
function pinsOf(tour: DayTour, day: Day, order: readonly number[]): Operation[] {
  const { starts } = evaluateOrder(tour, order);
  const size = tour.visits.length;
  let from = 0;
  let end = 0;
  return order.flatMap((index, i) => {
    const { stop, start: was, startClock } = tour.stops[index - 1] as TimedStop;
    const isHeld = tour.held[index - 1];
    const start = starts[i] as number;
    const arrival = end + (tour.time[from * size + index] as number);
    from = index;
    end = Math.max(end, start + stop.duration);
    const clock = startClock + Math.round(start - tour.minutesOf(was));
    if (isHeld) return stop.pin !== undefined || start === arrival ? [] : update("stops", stop, { pin: clock });
    const waits = start > arrival || (i === 0 && clock !== (day.start ?? DEFAULT_START));
    return update("stops", stop, { pin: waits ? clock : null });
  });
}

export function suggestOrder(plan: Plan, day: Day, options: OrderOptions & SearchOptions): OrderSuggestion {
  const tour = dayTour(plan, day, options);
  const present = tour.stops.map((_, i) => i + 1);
  const found = present.length > 0 ? solve(tour, options.timeLimitMs ?? 1_000, options.now) : null;
  const order = found?.order ?? present;
  const after = scoreOf(tour, order);
  const before = { ...scoreOf(tour, present), lateMinutes: latenessOf(tour) };
  const gains = (["lateMinutes", "notConsidered", "minutes"] as const).map((key) => before[key] - after[key]);
  const isBetter = (gains.find((gain) => gain !== 0) ?? 0) > 0;
  const ids = order.map((index) => (tour.stops[index - 1] as TimedStop).stop.id);
  return {
    ...(isBetter && { better: { ids, pins: pinsOf(tour, day, order) } }),
    before,
    after: isBetter ? after : before,
    proven: found?.proven ?? true,
    clash: after.lateMinutes > 0 ? clashIn(tour, options) : [],
  };
}

/** The present order's lateness, counting overlaps at movable pins and arrivals before opening time. */
function latenessOf(tour: DayTour): number {
  const asTimed = evaluateOrder(
    tour,
    tour.stops.map((_, i) => i + 1),
  ).late;
  return Math.round(
    Math.max(
      asTimed,
      tour.stops.reduce((sum, { overlap }, i) => sum + overlap + (tour.waits[i] ?? 0), 0),
    ),
  );
}
