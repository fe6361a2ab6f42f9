import { update } from "../../trip/edits/basic.ts";
import { visitPlace } from "../../trip/edits/places.ts";
import type { DayPosition } from "../../trip/edits/stop-form.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { priceOf } from "../../trip/money/prices.ts";
import { byRank, DEFAULT_DURATION, entriesOf, isBooked, isScheduled, stopsOf } from "../../trip/queries.ts";
import type { Meal } from "../../trip/records/preparation.ts";
import type { Day, Place, Plan, Stop, Trip } from "../../trip/trip.ts";
import { numberedDays } from "../day-numbers.ts";
import { troubleMinutes, troublesOf } from "../optimise/troubles.ts";
import { scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { scheduleDay, timeDay } from "../timing/schedule.ts";
import { endPlaceOf, placeOf, travelBetweenPlaces } from "../timing/travel.ts";
import { mealWindow, usualTimeOf } from "./meal-times.ts";

export interface MealCandidate {
  place: Place;
  chosen: boolean;
  /** Absent if the meal has no budget, or the place has no price in the budget's currency. */
  budget?: "within" | "partly" | "over";
  /** The stop at this place on the meal's day, if there is one. */
  stop?: Stop;
  /** The travel to it from the stop that the meal would follow. */
  approach?: { minutes: number; from: Stop };
}

export interface MealView {
  meal: Meal;
  /** Absent while the trip has no such day. */
  day?: Day;
  /** The currency that most of its candidates are priced in, which is taken to be the budget's. */
  unit: string;
  candidates: MealCandidate[];
  /** A stop at a candidate that is no longer chosen. A chosen candidate can replace its place. */
  outvoted?: Stop;
  /** Where in the day a meal of this name usually falls. */
  position?: DayPosition;
}

/**
 * Where a meal of this name goes: at its usual time, unless it would then start outside its hours or make another stop
 * late. Then it goes where it does that least.
 */
function usualPosition(plan: Plan, day: Day, { title, subtitle = "" }: Meal): DayPosition {
  const entries = entriesOf(plan, day.id);
  const name = [title, subtitle].find((text) => usualTimeOf(text) !== undefined);
  if (name === undefined) return { dayId: day.id, index: entries.length };
  const schedule = scheduleDay(plan, day);
  const stops = schedule.stops.map(({ stop }) => stop);
  const visits = scheduledIn(schedule);
  const usual =
    visits.findLastIndex(({ startClock, endClock }) => (startClock + endClock) / 2 < (usualTimeOf(name) ?? 0)) + 1;
  const meal: Stop = { id: "", rank: 0, title: name, kind: "meal", duration: DEFAULT_DURATION };
  const gaps = [...visits, undefined].map((next, gap) => {
    const at = next ? stops.indexOf(next.stop) : stops.length;
    const tried = timeDay(plan, day, stops.toSpliced(at, 0, meal));
    const timed = tried.stops[at] as TimedStop;
    const [first, last] = mealWindow(timed);
    // Being early does no harm as far as there is time to wait.
    const early = first - timed.startClock - (tried.stops[at + 1]?.buffer ?? Infinity);
    const harm = Math.max(0, early, timed.startClock - last) + troubleMinutes(troublesOf(tried));
    // A meal that would start after the fixed stop that follows it is out of order.
    const isOutOfOrder = next?.stop.pin !== undefined && timed.start >= next.start;
    return { next, harm: isOutOfOrder ? Number.MAX_VALUE : harm, distance: Math.abs(gap - usual) };
  });
  const next = gaps.sort((a, b) => a.harm - b.harm || a.distance - b.distance)[0]?.next;
  return {
    dayId: day.id,
    index: next ? entries.findIndex(({ record }) => record.id === next.stop.id) : entries.length,
  };
}

function commonUnit(places: readonly Place[]): string {
  const units = places.flatMap(({ cost }) => priceOf(cost)?.unit || []);
  const count = (unit: string): number => units.filter((other) => other === unit).length;
  return [...new Set(units)].sort((a, b) => count(b) - count(a))[0] ?? "";
}

function againstBudget({ cost }: Place, budget: number | undefined, unit: string): MealCandidate["budget"] {
  const price = priceOf(cost);
  if (!price || budget === undefined || (price.unit !== "" && price.unit !== unit)) return undefined;
  if (price.high <= budget) return "within";
  return price.low <= budget ? "partly" : "over";
}

function viewOf(plan: Plan, meal: Meal, day: Day | undefined): MealView {
  const { candidateIds = [], chosenIds = [] } = meal;
  const places = [...new Set([...candidateIds, ...chosenIds])].flatMap((id) => plan.places.get(id) ?? []);
  const unit = commonUnit(places);
  const stops = day ? stopsOf(plan, day.id).filter(isScheduled) : [];
  const stopAt = ({ id }: Place): Stop | undefined =>
    stops.find((stop) => stop.kind !== "travel" && stop.placeId === id);
  const planned = places.flatMap((place) => stopAt(place) ?? []);
  const position = day && usualPosition(plan, day, meal);
  const earlier = new Set(
    position &&
      entriesOf(plan, day?.id)
        .slice(0, position.index)
        .map(({ record }) => record.id),
  );
  const from = planned[0] ? stops[stops.indexOf(planned[0]) - 1] : stops.findLast(({ id }) => earlier.has(id));
  const candidates = places.map((place): MealCandidate => {
    const minutes = from && travelBetweenPlaces(plan, endPlaceOf(plan, from), place).minutes;
    return {
      place,
      chosen: chosenIds.includes(place.id),
      budget: againstBudget(place, meal.budget, unit),
      stop: stopAt(place),
      approach: from && minutes ? { minutes, from } : undefined,
    };
  });
  const isWanted = (id = ""): boolean =>
    [...plan.meals.values()].some((other) => other.dayNumber === meal.dayNumber && other.chosenIds?.includes(id));
  const outvoted = planned.find((stop) => !isWanted(stop.placeId) && !isBooked(plan, stop));
  return { meal, day, unit, candidates, outvoted, position };
}

/** Every meal, by day and then in its own order. */
export function mealsOf({ plan, log }: Pick<Trip, "plan" | "log">): MealView[] {
  const days = numberedDays({ plan, log });
  return [...plan.meals.values()]
    .sort((a, b) => a.dayNumber - b.dayNumber || byRank(a, b))
    .map((meal) => viewOf(plan, meal, days.get(meal.dayNumber)));
}

export function choose(meal: Meal, placeId: string, chosen: boolean): Operation[] {
  const others = (meal.chosenIds ?? []).filter((id) => id !== placeId);
  return update("meals", meal, { chosenIds: chosen ? [...others, placeId] : others });
}

/** A meal stop at the place, whatever kind of place it is. */
export function addMealStop(plan: Plan, place: Place, stopId: string, position: DayPosition): Operation[] {
  return visitPlace(plan, { ...place, kind: "meal" }, stopId, position);
}

/** Changes a meal stop's place, and clears the times and routes of its legs, which were for the old place. */
export function changeMealPlace(plan: Plan, stop: Stop, place: Place): Operation[] {
  if (stop.placeId === place.id) return [];
  const old = placeOf(plan, stop)?.name;
  const title = old ? stop.title.replace(old, () => place.name) : stop.title;
  const legs = [...plan.legs.values()].filter(({ fromId, toId }) => fromId === stop.id || toId === stop.id);
  return [
    ...update("stops", stop, { placeId: place.id, title }),
    ...legs.flatMap((leg) => update("legs", leg, { minutes: null, meters: null, route: null })),
  ];
}
