// Converts days and wishes into the solver's problem.
import { message, Refusal } from "../../../trip/message.ts";
import { DEFAULT_START } from "../../../trip/queries.ts";
import type { Place } from "../../../trip/trip.ts";
import { scheduledIn } from "../../timing/day-schedule.ts";
import type { DayLimits } from "../days/problem.ts";
import type { TimeWindow } from "../tour.ts";
import type { Chances, PlanningDay } from "./chances.ts";
import { type Block, clockShift } from "./frame.ts";
import { MEALS, type MealName } from "./meal-hours.ts";
import type { PaceLimits } from "./pace.ts";
import type { TravelTimes } from "./travel-times.ts";

/** One of the three is set. The wishes are the first points, in their own order. */
export interface Point {
  wish?: Chances;
  block?: Block;
  /** Time left to eat, wherever the traveller then is. */
  meal?: MealName;
  /** When the meal may start if a journey or a booking takes its usual hours. */
  anyHour?: TimeWindow;
  duration: number;
  isNowhere: boolean;
}

export interface ModelDay extends DayLimits {
  frame: PlanningDay;
  points: readonly Point[];
  windows: (readonly TimeWindow[] | undefined)[];
  /** The points of the stops that stay. */
  kept: number[];
  /** The points of the meals that the day lacks. */
  meals: number[];
  /** Like the solver's, but without the meals. */
  capacity: number;
  /** When the first stop starts. */
  morning: number;
  /** A time between lunch and dinner. */
  afternoon: number;
}

/** The travel table grows with the square of this. */
const MAX_POINTS = 3_000;
/** Minutes to spare before a stop with a fixed time, and to leave or fetch luggage. */
const SPARE = 15;
export const LUGGAGE = 15;
/** Free hours at either end of a light day count as this much travel. Otherwise staying in would beat every short outing. */
const IDLE = { from: 3 * 60, travel: 45 };
/** A journey tires less than sightseeing: this share of it counts, up to a share of the day. */
const JOURNEY = { share: 0.5, most: 0.4 };

/** The share of the trip's last day that is planned, while the journey home is not known. */
const LAST_DAY = 0.6;

function capacityOf({ schedule, opening, blocks, closing, isLeaving }: PlanningDay, { active }: PaceLimits): number {
  let capacity = isLeaving ? active * LAST_DAY : active;
  let journeys = schedule.arrival?.journey.stop.duration ?? 0;
  const modelled = new Set(blocks.flatMap(({ stops }) => stops));
  for (const { stop, margin } of scheduledIn(schedule)) {
    const isRest = stop.kind === "travel" || stop.kind === "stay" || stop.kind === "meal";
    if (stop.kind === "travel") journeys += stop.duration;
    if (isRest && modelled.has(stop)) capacity += stop.duration + margin;
    if (!isRest && (opening.stops.includes(stop) || closing.stops.includes(stop))) capacity -= stop.duration;
  }
  return Math.max(0, capacity - Math.min(journeys * JOURNEY.share, active * JOURNEY.most));
}

/** The earliest time for each meal, whatever the habit of the country. */
const EARLIEST = { lunch: 11 * 60 + 30, dinner: 17 * 60 + 45 };
const OFF_HOURS = 45;

/** The meals that no planned stop covers, each with its window in the zone where the traveller then is. */
function missingMeals(frame: PlanningDay): [MealName, usual: TimeWindow, anyHour: TimeWindow][] {
  const { arrival, day } = frame.schedule;
  const visits = scheduledIn(frame.schedule);
  return MEALS.flatMap((meal): [MealName, TimeWindow, TimeWindow][] => {
    const latest = frame.mealStarts(day.zone)[meal][1];
    const zone = visits.findLast(({ endClock }) => endClock <= latest)?.endZone ?? arrival?.at.zone ?? day.zone;
    const [from, to] = frame.mealStarts(zone)[meal];
    const isEaten = visits.some(
      ({ stop, startClock }) =>
        stop.kind === "meal" && EARLIEST[meal] - OFF_HOURS <= startClock && startClock <= to + 90,
    );
    const shift = clockShift(frame, zone);
    const anyHour: TimeWindow = [EARLIEST[meal] + shift, to + OFF_HOURS + shift];
    return isEaten || (meal === "dinner" && frame.isLeaving) ? [] : [[meal, [from + shift, to + shift], anyHour]];
  });
}

function via(travel: TravelTimes, from: Place | undefined, stay: Place | undefined, to: Place | undefined): number {
  return stay ? travel(from, stay) + LUGGAGE + travel(stay, to) : travel(from, to);
}

/** Fills in the ways to, from and between a day's own points. */
function addWays(day: ModelDay, wishes: readonly Chances[], index: number): void {
  const { points, travel: table, frame } = day;
  const size = points.length;
  const own = [day.start, ...day.kept, day.end];
  for (const [i, a] of own.entries()) {
    const { block, isNowhere } = points[a] as Required<Point>;
    const spare = block.leeway === 0 && block.stops.length > 0 ? SPARE : 0;
    for (const [w, { place, visits, meals }] of wishes.entries()) {
      if (isNowhere || !(visits[index] || meals?.[index])) continue;
      table[a * size + w] = via(frame.travel, block.to, block.luggageAfter, place);
      table[w * size + a] = via(frame.travel, place, block.luggageBefore, block.from) + spare;
    }
    for (const b of own.slice(i + 1)) {
      const next = points[b] as Required<Point>;
      // The stops that stay count as being on time, whatever the schedule finds.
      const gap = Math.max(0, next.block.start - block.end);
      const way = Math.min(gap, frame.travel(block.to, next.block.from));
      const isIdle =
        frame.schedule.visitMinutes < IDLE.from &&
        b === own[i + 1] &&
        (a === day.start || b === day.end) &&
        gap - way >= IDLE.from;
      if (!isNowhere && !next.isNowhere) table[a * size + b] = way + (isIdle ? IDLE.travel : 0);
    }
  }
}

function wishTable(wishes: readonly Chances[], size: number, travel: TravelTimes): Float64Array {
  const table = new Float64Array(size * size);
  for (const [a, from] of wishes.entries()) {
    for (const [b, to] of wishes.entries()) table[a * size + b] = travel(from.place, to.place);
  }
  return table;
}

/** Refuses if there are too many wishes and days to plan at once. */
export function modelDays(frames: readonly PlanningDay[], wishes: readonly Chances[], pace: PaceLimits): ModelDay[] {
  const points: Point[] = wishes.map((wish) => ({ wish, duration: wish.stop.duration, isNowhere: false }));
  const days = frames.map((frame, index) => {
    const { opening, blocks, closing } = frame;
    const windows: ModelDay["windows"] = wishes.map(({ visits }) => visits[index]);
    const add = (point: Point, window: TimeWindow): number => {
      if (points.length >= MAX_POINTS) throw new Refusal(message("error.plan-too-big", { most: MAX_POINTS }));
      windows[points.length] = [window];
      return points.push(point) - 1;
    };
    const [start, end] = [opening, closing].map((block) =>
      add({ block, duration: 0, isNowhere: false }, [opening.end, closing.start]),
    ) as [number, number];
    const kept = blocks.map((block, i) => {
      const duration = Math.max(0, Math.min(block.end, (blocks[i + 1] ?? closing).start) - block.start);
      const from = Math.max(block.start, opening.end);
      return add({ block, duration, isNowhere: !block.from && !block.to }, [from, from + block.leeway]);
    });
    const missing = missingMeals(frame);
    const afternoon = (missing.find(([meal]) => meal === "dinner")?.[2][0] ?? Infinity) - OFF_HOURS;
    const meals = missing.map(([meal, at, anyHour]) =>
      add({ meal, anyHour, duration: pace.meal, isNowhere: true }, at),
    );
    const limits = { departure: opening.end, deadline: closing.start, capacity: capacityOf(frame, pace) };
    const morning = frame.schedule.day.start ?? DEFAULT_START;
    return { frame, points, windows, start, end, kept, meals, morning, afternoon, ...limits };
  });
  const tables = new Map<TravelTimes, Float64Array>();
  return days.map((rest, index) => {
    const travel = tables.get(rest.frame.travel) ?? wishTable(wishes, points.length, rest.frame.travel);
    tables.set(rest.frame.travel, travel);
    const day = { ...rest, travel };
    addWays(day, wishes, index);
    return day;
  });
}
