// On which days, and at what times, each wish could happen.
import { DEFAULT_START } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { openingsAround } from "../../hours/openings.ts";
import { metersBetween } from "../../places/geo.ts";
import type { TimeWindow } from "../tour.ts";
import { within } from "../windows.ts";
import { type Anchor, clockShift, type Frame } from "./frame.ts";
import { goodStarts, habitOf, MEAL_STARTS, MEALS, type MealName, openStarts, type VisitDay } from "./good-hours.ts";
import type { LeftOutReason } from "./options.ts";
import type { PaceLimits } from "./pace.ts";
import type { TravelTimes } from "./travel-times.ts";
import type { LocatedWish } from "./wishes.ts";

export interface PlanningDay extends Frame {
  travel: TravelTimes;
  /** The day on which the trip arrives. Its evening is left free. */
  isFirst: boolean;
}

export interface Chances extends LocatedWish {
  /** For each day, when a visit may start, in the frame's minutes. Empty for a restaurant. */
  visits: (TimeWindow[] | undefined)[];
  /** For a restaurant: for each day, when it could be each meal. */
  meals?: (Record<MealName, TimeWindow[]> | undefined)[];
  /** Why it has no chance at all. */
  reason?: LeftOutReason;
}

/** The longest way to a place that is still an outing. */
const REACH = { must: 180, wish: 120, maybe: 75 };
const FIRST_EVENING = 18 * 60;

function nearestAnchor({ anchors, travel }: PlanningDay, { place }: LocatedWish): Anchor | undefined {
  let nearest: Anchor | undefined;
  let least = Infinity;
  for (const anchor of anchors) {
    const meters = metersBetween(anchor.place, place);
    if (meters < least) [nearest, least] = [anchor, meters];
  }
  if (!nearest) return undefined;
  const reach = REACH[place.priority ?? "wish"];
  if (travel(nearest.place, place) <= reach) return nearest;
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

export function chancesOf(plan: Plan, saved: LocatedWish, days: readonly PlanningDay[], pace: PaceLimits): Chances {
  const near = days.map((day): (VisitDay & { shift: number }) | undefined => {
    const zone = nearestAnchor(day, saved)?.zone;
    if (zone === undefined) return undefined;
    const { date, start: from = DEFAULT_START } = day.schedule.day;
    const until = day.isFirst ? Math.min(FIRST_EVENING, pace.evening) : pace.evening;
    return { date, zone, from, until, nightUntil: day.isFirst ? until : pace.back, shift: clockShift(day, zone) };
  });
  const wish = fitted(plan, saved, near);
  const { stop, place } = wish;
  if (!near.some(Boolean)) return { ...wish, visits: [], reason: "too-far" };
  const open = near.map((day) => day && openStarts(stop, place, day));
  const shifted = (windows: TimeWindow[], shift: number): TimeWindow[] =>
    shift === 0 ? windows : windows.map(([from, to]) => [from + shift, to + shift]);
  const habit = habitOf(stop, place);

  if (stop.kind === "meal" && !habit.isSnack && stop.pin === undefined) {
    const meals = near.map((day, i) => {
      const starts = (meal: MealName): TimeWindow[] =>
        shifted(within(open[i] ?? [[0, Infinity]], MEAL_STARTS[meal]), day?.shift ?? 0);
      return day && { lunch: starts("lunch"), dinner: starts("dinner") };
    });
    if (meals.some((day) => MEALS.some((meal) => day?.[meal].length))) return { ...wish, visits: [], meals };
  }
  const visits = near.map((day, i) => {
    const starts = day && goodStarts({ stop, place, habit }, open[i], day);
    return day && starts?.length ? shifted(starts, day.shift) : undefined;
  });
  if (visits.some(Boolean)) return { ...wish, visits };
  const isClosed = near.every((day) => !day || openingsAround(place, day.date, day.zone)?.length === 0);
  return { ...wish, visits, reason: isClosed ? "closed" : "no-gap" };
}
