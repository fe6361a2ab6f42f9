// On which days, and at what times, each wish could happen.
import { DEFAULT_START, isLocated } from "../../../trip/queries.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { holidayDoubt, openingsAround } from "../../hours/openings.ts";
import { metersBetween } from "../../places/geo.ts";
import type { TimeWindow } from "../tour.ts";
import { within } from "../windows.ts";
import { type Anchor, clockShift, type Frame, hasLuggage } from "./frame.ts";
import { goodStarts, habitOf, openStarts, type VisitDay } from "./good-hours.ts";
import { MEALS, type MealName, type MealStarts } from "./meal-hours.ts";
import type { LeftOutReason } from "./options.ts";
import type { PaceLimits } from "./pace.ts";
import type { TravelTimes } from "./travel-times.ts";
import type { LocatedWish } from "./wishes.ts";

export interface PlanningDay extends Frame {
  travel: TravelTimes;
  mealStarts(zone: string): MealStarts;
  /** The day on which the trip arrives. Its evening is left free. */
  isFirst: boolean;
  /** The last day, after a night's stay, if it has no journey. The traveller leaves at some unknown time. */
  isLeaving: boolean;
}

export interface Chances extends LocatedWish {
  /** For each day, when a visit may start, in the frame's minutes. Empty for a restaurant. */
  visits: (TimeWindow[] | undefined)[];
  /** For a restaurant: for each day, when it could be each meal. */
  meals?: (Record<MealName, TimeWindow[]> | undefined)[];
  /** A café or a bar. */
  isSnack?: boolean;
  /** Why it has no chance at all. */
  reason?: LeftOutReason;
}

/** The longest way to a place that is still an outing. */
const REACH = { must: 195, wish: 135, maybe: 105 };
/** With luggage to see to, only a must is further from the stay than this. */
const SHORT_REACH = { arriving: 25, moving: 40 };
const FIRST_EVENING = 18 * 60;

function isOutOfTheWay(day: PlanningDay, place: Place): boolean {
  const { schedule, travel, isFirst } = day;
  if (place.priority === "must" || !hasLuggage(day)) return false;
  const stays = [schedule.lastNight?.place, schedule.tonight?.place].filter(isLocated);
  return stays.length > 0 && stays.every((stay) => travel(stay, place) > SHORT_REACH[isFirst ? "arriving" : "moving"]);
}

function nearestAnchor(day: PlanningDay, { place }: LocatedWish): Anchor | undefined {
  const { anchors, travel } = day;
  let nearest: Anchor | undefined;
  let least = Infinity;
  for (const anchor of anchors) {
    const meters = metersBetween(anchor.place, place);
    if (meters < least) [nearest, least] = [anchor, meters];
  }
  if (!nearest) return undefined;
  const reach = REACH[place.priority ?? "wish"];
  if (travel(nearest.place, place) <= reach) return isOutOfTheWay(day, place) ? undefined : nearest;
  const [first, last] = [anchors[0]?.place, anchors.at(-1)?.place];
  const isOnTheWay = travel(first, place) + travel(place, last) - travel(first, last) <= reach / 2;
  return isOnTheWay ? nearest : undefined;
}

/** A new stop is cut to its place's longest opening, if most of it remains. */
function fitted(plan: Plan, wish: LocatedWish, days: readonly (VisitDay | undefined)[]): LocatedWish {
  const { stop, place } = wish;
  if (plan.stops.has(stop.id) || place.hours === undefined || stop.kind === "meal") return wish;
  let longest = 0;
  for (const day of days) {
    for (const { open, close } of (day && openingsAround(place, day.date, day.zone)) ?? []) {
      longest = Math.max(longest, close - open);
    }
    if (longest >= stop.duration) return wish;
  }
  return longest > stop.duration / 2 ? { place, stop: { ...stop, duration: longest } } : wish;
}

/** A place may well be shut on a holiday that its hours do not mention, so such a day is avoided if two others remain. */
function startsByDay(
  { stop, place }: LocatedWish,
  days: readonly (VisitDay | undefined)[],
  isOutdoors: boolean,
): (TimeWindow[] | undefined)[] {
  const open = days.map((day) => day && openStarts(stop, place, day));
  if (isOutdoors || place.hours === undefined) return open;
  const sure = days.map((day, i) => (day && holidayDoubt(place, day.date, day.zone) === "holiday" ? [] : open[i]));
  return sure.filter((starts) => starts?.length).length >= 2 ? sure : open;
}

export function chancesOf(plan: Plan, saved: LocatedWish, days: readonly PlanningDay[], pace: PaceLimits): Chances {
  const near = days.map((day): (VisitDay & { shift: number; meals: MealStarts }) | undefined => {
    const zone = nearestAnchor(day, saved)?.zone;
    if (zone === undefined) return undefined;
    const { date, start: from = DEFAULT_START } = day.schedule.day;
    const until = day.isFirst ? Math.min(FIRST_EVENING, pace.evening) : pace.evening;
    const nightUntil = day.isFirst ? until : pace.back;
    return { date, zone, from, until, nightUntil, shift: clockShift(day, zone), meals: day.mealStarts(zone) };
  });
  const wish = fitted(plan, saved, near);
  const { stop, place } = wish;
  if (!near.some(Boolean)) return { ...wish, visits: [], reason: "too-far" };
  const habit = habitOf(stop, place);
  const open = startsByDay(wish, near, habit.needs === "daylight");
  const shifted = (windows: TimeWindow[], shift: number): TimeWindow[] =>
    shift === 0 ? windows : windows.map(([from, to]) => [from + shift, to + shift]);

  if (stop.kind === "meal" && !habit.isSnack && stop.pin === undefined) {
    const meals = near.map((day, i) => {
      if (!day) return undefined;
      const starts = (meal: MealName): TimeWindow[] =>
        shifted(within(open[i] ?? [[0, Infinity]], day.meals[meal]), day.shift);
      return { lunch: starts("lunch"), dinner: starts("dinner") };
    });
    if (meals.some((day) => MEALS.some((meal) => day?.[meal].length))) return { ...wish, visits: [], meals };
  }
  const visits = near.map((day, i) => {
    const starts = day && goodStarts({ stop, place, habit }, open[i], day);
    return day && starts?.length ? shifted(starts, day.shift) : undefined;
  });
  if (visits.some(Boolean)) return { ...wish, visits, isSnack: stop.kind === "meal" };
  const isClosed = near.every((day) => !day || openingsAround(place, day.date, day.zone)?.length === 0);
  return { ...wish, visits, reason: isClosed ? "closed" : "no-gap" };
}
