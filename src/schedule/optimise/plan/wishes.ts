// What there is to plan: unused places, candidates and freed stops.
import { stopAt } from "../../../trip/edits/basic.ts";
import { byRank, isBooked, isPending, type Located, trayOf } from "../../../trip/queries.ts";
import { lookUp } from "../../../trip/records/references.ts";
import type { Place, Plan, Stop } from "../../../trip/trip.ts";
import { takesTime } from "../../timing/day-schedule.ts";
import { placeOf } from "../../timing/travel.ts";
import { isOuting } from "../fit.ts";
import type { LeftOut, LeftOutReason } from "./options.ts";

export interface Wish {
  /** A candidate, a freed stop, or a new stop for an unused place. */
  stop: Stop;
  place?: Place;
}

export interface LocatedWish extends Wish {
  place: Located;
}

export function isMovable(plan: Plan, stop: Stop): boolean {
  return takesTime(stop) && isPending(stop) && stop.kind !== "travel" && stop.kind !== "stay" && !isBooked(plan, stop);
}

/** Whether a stop is at a place where the trip spends a night, as one for luggage is. */
export function isAtStay(plan: Plan, { placeId }: Stop): boolean {
  return placeId !== undefined && lookUp(plan.days, "stayPlaceId", placeId).length > 0;
}

/** Whether a planned stop may be planned again: a visit to a place, with nothing booked and no booked way to or from it. */
export function canBeFreed(plan: Plan, stop: Stop): boolean {
  const legs = [...lookUp(plan.legs, "fromId", stop.id), ...lookUp(plan.legs, "toId", stop.id)];
  const isVisit = stop.placeId !== undefined && !isAtStay(plan, stop);
  return isMovable(plan, stop) && isVisit && !legs.some(({ booked }) => booked);
}

/** The candidates, then the places that no stop or stay uses. A meal's alternatives wait until one is chosen. */
export function wishesOf(plan: Plan, newId: () => string): Wish[] {
  const used = new Set([
    ...[...plan.stops.values()].flatMap(({ placeId, endPlaceId }) => [placeId, endPlaceId]),
    ...[...plan.days.values()].map(({ stayPlaceId }) => stayPlaceId),
    ...[...plan.meals.values()].flatMap(({ candidateIds = [], chosenIds = [] }) => [...candidateIds, ...chosenIds]),
  ]);
  const unused = [...plan.places.values()].filter((place) => !used.has(place.id) && isOuting(plan, place));
  const candidates = trayOf(plan).filter((stop) => isMovable(plan, stop));
  return [
    ...candidates.map((stop) => ({ stop, place: placeOf(plan, stop) })),
    ...unused.sort(byRank).map((place) => ({ stop: stopAt(place, newId()), place })),
  ];
}

export function leftOut(plan: Plan, { stop, place }: Wish, reason: LeftOutReason): LeftOut {
  const stopId = plan.stops.has(stop.id) ? stop.id : undefined;
  return { name: stop.title, placeId: place?.id, stopId, priority: place?.priority ?? "wish", reason };
}
