// Turns a day's order into stops: the visits, the meals, and the calls at a stay for luggage.
import { isLocated } from "../../../trip/queries.ts";
import { MINUTE_MS } from "../../../trip/time/dates.ts";
import type { Place, Plan, Stop } from "../../../trip/trip.ts";
import type { DaySchedule } from "../../timing/day-schedule.ts";
import { reviseInOrder, startingAt } from "../../timing/what-if.ts";
import { startOf } from "../tour.ts";
import { type TimedOrder, timeOrder } from "./day-order.ts";
import { LUGGAGE, type ModelDay, type Point } from "./model.ts";
import type { PlanOptions } from "./options.ts";

const ROUND_MINUTES = 5;
/** With this long to go until dinner, the traveller goes back to the stay first. */
const REST = 60;
const LATE_START = { step: 30, most: 120 };

/** The latest start of the day, after its usual one, that only shortens the wait for lunch. */
function lateStart(day: ModelDay, { order, starts }: TimedOrder): number | undefined {
  const points = order.map((index) => day.points[index] as Point);
  const lunch = points.findIndex(({ meal, wish, block }) => block ?? meal ?? wish?.meals);
  const [first = 0, eats = 0] = [starts[0], starts[lunch]];
  if (lunch < 1 || points[lunch]?.block || eats >= day.afternoon || day.frame.opening.stops.length > 0)
    return undefined;
  for (let start = day.morning + LATE_START.most; start > Math.max(first, day.morning); start -= LATE_START.step) {
    const windows = day.windows.with(order[0] as number, [[start, start]]);
    const isOpen = startOf({ duration: 0, windows: day.windows[order[0] as number] ?? [] }, start) === start;
    if (isOpen && timeOrder({ ...day, windows }, order)?.starts[lunch] === eats) return start;
  }
  return undefined;
}

/** The day with its points in this order, as the trip's own schedule times it. */
export function scheduleFor(plan: Plan, day: ModelDay, timed: TimedOrder, options: PlanOptions): DaySchedule {
  const { titles, newId, lunches } = options;
  const { order, starts } = timed;
  const { zero, schedule, opening, closing, travel } = day.frame;
  const points = order.map((index) => day.points[index] as Point);
  const own = (title: string, kind: Stop["kind"], duration: number, place?: Place): Stop => {
    return { id: newId(), rank: 0, dayId: schedule.day.id, title, kind, duration, ...(place && { placeId: place.id }) };
  };
  const luggage = (title: string, stay: Place | undefined, isNeeded: unknown): Stop[] =>
    isLocated(stay) && isNeeded ? [own(title, "flex", LUGGAGE, stay)] : [];
  const collect = (stay: Place | undefined, before: number): Stop[] =>
    luggage(titles["collect-luggage"], stay, points.slice(0, before).findLast(({ meal }) => !meal)?.wish);
  const leave = (stay: Place | undefined, from: number): Stop[] =>
    luggage(titles["leave-luggage"], stay, points.slice(from).find(({ meal }) => !meal)?.wish);

  const mealAt = ({ meal = "lunch", duration }: Point, i: number): Stop | undefined => {
    const last = points.slice(0, i).findLast(({ isNowhere }) => !isNowhere);
    // Before the day's first outing, there is time for lunch anyway.
    if (meal === "lunch") {
      if (!last && opening.stops.length === 0) return undefined;
      return lunches?.find(({ dayId }) => dayId === schedule.day.id) ?? own(titles.lunch, "meal", duration);
    }
    const stay = closing.stops.length === 0 ? schedule.tonight?.place : undefined;
    const free = (starts[i - 1] ?? day.departure) + (points[i - 1]?.duration ?? 0);
    const wait = (starts[i] as number) - free;
    const hasTime = wait >= Math.max(REST, travel(last?.wish?.place ?? last?.block?.to, stay) - REST / 2);
    const goesBack = isLocated(stay) && i === points.length - 1 && (hasTime || last?.block?.luggageAfter);
    return goesBack ? own(titles["dinner-near-stay"], "meal", duration, stay) : own(titles.dinner, "meal", duration);
  };

  const added = new Map<string, number>();
  const stops = points.flatMap((point, i): Stop[] => {
    const { block, wish } = point;
    if (block) return [...collect(block.luggageBefore, i), ...block.stops, ...leave(block.luggageAfter, i + 1)];
    const stop = wish ? { ...wish.stop, dayId: schedule.day.id } : mealAt(point, i);
    if (stop) added.set(stop.id, i);
    return stop ? [stop] : [];
  });
  const all = [
    ...opening.stops,
    ...leave(opening.luggageAfter, 0),
    ...stops,
    ...collect(closing.luggageBefore, points.length),
    ...closing.stops,
  ];
  const listed = new Set(added.values());
  const late = lateStart(day, timed);
  // A stop gets a fixed time only if it has to wait.
  return reviseInOrder(plan, schedule.day, all, (now) => {
    const i = added.get(now.stop.id);
    if (i === undefined || now.stop.pin !== undefined) return now.stop;
    const arrival = (now.start - zero) / MINUTE_MS;
    const visit = { duration: 0, windows: day.windows[order[i] as number] ?? [] };
    const followsUnlistedMeal = points[i - 1]?.meal && !listed.has(i - 1);
    const earliest = followsUnlistedMeal ? (starts[i] as number) : startOf(visit, arrival);
    const start = (i === 0 && late) || earliest;
    if (start <= arrival) return now.stop;
    const round = Math.ceil(start / ROUND_MINUTES) * ROUND_MINUTES;
    return startingAt(now, schedule.day, zero + (startOf(visit, round) === round ? round : start) * MINUTE_MS);
  });
}
