// Suggests an order for a day. It minimises lateness, then unknown travel times, then minutes of travel. The solver
// only proposes: each order is judged, and reported, by the schedule and findings that the trip would really have.
import { update } from "../../trip/edits/basic.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import type { Finding } from "../findings/finding.ts";
import { findingsOf } from "../findings/findings.ts";
import { mealWindow } from "../meals/meal-times.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { scheduleDay, timeDay } from "../timing/schedule.ts";
import { wrongSideOf } from "../timing/sides.ts";
import { withStops } from "../timing/what-if.ts";
import { arrange } from "./arrange.ts";
import { canBeCrossed, type DayTour, dayTour, type Freedom } from "./day-tour.ts";
import { solve } from "./solve.ts";
import type { Tour, Visit } from "./tour.ts";
import { isUnknownStayWay, travelMatrices } from "./travel-matrices.ts";
import { harmsDay, movesBooked, newErrors, type Troubles, troubleMinutes, troublesOf } from "./troubles.ts";

export interface OrderScore {
  /** For pins, margins, opening hours and meal times together. */
  lateMinutes: number;
  notConsidered: number;
  /** The day's total travel. */
  minutes: number;
  /** The ids of the stops that fall outside opening hours. */
  closed: string[];
}

export interface OrderSuggestion {
  /** The stop ids in their new order, and the pins to set or clear. Absent if the present order is best. */
  better?: { ids: string[]; pins: Operation[] };
  before: OrderScore;
  after: OrderScore;
  /** True if the order is proven optimal. */
  proven: boolean;
  /** If a stop is still late: the ids of a minimal set of stops that conflict. */
  clash: string[];
}

export interface OrderOptions {
  /** Allows pinned stops that are not booked to move. */
  movePins?: boolean;
  now: () => number;
  timeLimitMs?: number;
}

/** One version of the day. */
interface Outcome {
  schedule: DaySchedule;
  troubles: Troubles;
  /** Those of the whole trip. */
  findings: Finding[];
  score: OrderScore;
}

/** `present` tells when each meal is due. */
function scoreOf(schedule: DaySchedule, present: DaySchedule): OrderScore {
  const visits = scheduledIn(schedule);
  const troubles = troublesOf(schedule);
  const lateMeals = visits.reduce((sum, { stop, startClock }) => {
    const was = stop.kind === "meal" && present.stops.find((one) => one.stop.id === stop.id);
    return sum + (was ? Math.max(0, startClock - mealWindow(was)[1]) : 0);
  }, 0);
  return {
    lateMinutes: Math.round(troubleMinutes(troubles) + lateMeals),
    notConsidered: schedule.notConsidered + [visits[0]?.way, schedule.wayBack].filter(isUnknownStayWay).length,
    minutes: schedule.travelMinutes,
    closed: [...troubles.closed.keys()],
  };
}

function outcomeOf(plan: Plan, present: DaySchedule): Outcome {
  const schedule = scheduleDay(plan, present.day);
  return { schedule, troubles: troublesOf(schedule), findings: findingsOf(plan), score: scoreOf(schedule, present) };
}

function isBetter(score: OrderScore, than: OrderScore): boolean {
  const gains = (["lateMinutes", "notConsidered", "minutes"] as const).map((key) => than[key] - score[key]);
  return (gains.find((gain) => gain !== 0) ?? 0) > 0;
}

function doesHarm(before: Outcome, after: Outcome): boolean {
  return newErrors(before.findings, after.findings).length > 0 || harmsDay(before.schedule, after.schedule);
}

function withoutRouted(plan: Plan): Plan {
  const legs = [...plan.legs].map(([id, leg]) => [id, leg.fetched ? { ...leg, fetched: undefined } : leg] as const);
  return { ...plan, legs: new Map(legs) };
}

/** The searches to run, from the least freedom to the most. A freer one has to beat all before it. */
function freedomsFor(schedule: DaySchedule, hasTrouble: boolean, movePins = false): Freedom[] {
  const visits = scheduledIn(schedule);
  const pins: Freedom["movePins"][] = [undefined];
  if (movePins && visits.some(({ stop, booked }) => stop.pin !== undefined && !booked)) {
    pins.push("same-start");
    if (hasTrouble && visits[0]?.stop.pin !== undefined) pins.push("day-start");
  }
  const crossings = visits.some(canBeCrossed) ? [false, true] : [false];
  return pins.flatMap((movePins) => crossings.map((crossJourneys) => ({ movePins, crossJourneys })));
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

function clashIn(tour: DayTour, now: () => number): string[] {
  let kept = tour.stops.map((_, i) => i + 1);
  // Drop movable stops first, so that the conflict names the stops with fixed times.
  for (const index of kept.toSorted((a, b) => Number(tour.held[a - 1]) - Number(tour.held[b - 1]))) {
    const others = kept.filter((other) => other !== index);
    if (!solve(subTour(tour, others), 20, now)) kept = others;
  }
  return kept.map((index) => (tour.stops[index - 1] as TimedStop).stop.id);
}

function pinChanges(plan: Plan, { stops }: DaySchedule): Operation[] {
  return stops.flatMap(({ stop: { id, pin, fold } }) => {
    const was = plan.stops.get(id) as Stop;
    return pin === was.pin ? [] : update("stops", was, { pin: pin ?? null, fold: fold ?? null });
  });
}

function searchOrder(plan: Plan, day: Day, options: OrderOptions): OrderSuggestion {
  const { now, movePins, timeLimitMs = 1_000 } = options;
  const schedule = scheduleDay(plan, day);
  const present = outcomeOf(plan, schedule);
  // Only the present order has routed times, so another order must also win when both are estimated.
  const unrouted = withoutRouted(plan);
  const estimated = (stops: readonly Stop[]): OrderScore => scoreOf(timeDay(unrouted, day, stops), schedule);
  const presentEstimate = estimated(schedule.stops.map(({ stop }) => stop));
  const matrices = travelMatrices(unrouted, schedule);
  const freedoms = freedomsFor(schedule, present.score.lateMinutes > 0, movePins);

  let best = present;
  let proven = true;
  let clash: (() => string[]) | undefined;
  for (const freedom of scheduledIn(schedule).length > 0 ? freedoms : []) {
    const tour = dayTour(schedule, matrices, freedom);
    const found = solve(tour, timeLimitMs / freedoms.length, now);
    if (!found) continue;
    proven &&= found.proven;
    clash = found.cost >= tour.lateCost ? () => clashIn(tour, now) : undefined;
    const stops = arrange(plan, schedule, tour, found.order);
    const tried = outcomeOf(withStops(plan, stops), schedule);
    if (!isBetter(tried.score, best.score)) continue;
    const isRealGain =
      tried.score.lateMinutes < present.score.lateMinutes || isBetter(estimated(stops), presentEstimate);
    if (isRealGain && !doesHarm(best, tried)) best = tried;
    else proven = false;
  }

  const ids = scheduledIn(best.schedule).map(({ stop }) => stop.id);
  const late = [...best.troubles.late.keys()];
  return {
    ...(best !== present && { better: { ids, pins: pinChanges(plan, best.schedule) } }),
    before: present.score,
    after: best.score,
    proven,
    clash: best.score.lateMinutes > 0 ? (clash?.() ?? late) : [],
  };
}

/** Visits on the wrong side of a journey move first: the search cannot compare times across time zones. */
export function suggestOrder(plan: Plan, day: Day, options: OrderOptions): OrderSuggestion {
  const schedule = scheduleDay(plan, day);
  const order = wrongSideOf(plan, schedule)?.order;
  const moved = order && timeDay(plan, day, order);
  if (!moved || moved.travelMinutes >= schedule.travelMinutes || movesBooked(schedule, moved)) {
    return searchOrder(plan, day, options);
  }
  const found = suggestOrder(withStops(plan, order), day, options);
  const before = scoreOf(schedule, schedule);
  return {
    ...found,
    better: found.better ?? { ids: scheduledIn(moved).map(({ stop }) => stop.id), pins: [] },
    // Times after a journey that nobody planned mean nothing, so only the saved travel is claimed as a gain.
    before: { ...before, closed: [], lateMinutes: Math.min(before.lateMinutes, found.after.lateMinutes) },
  };
}
