import { daysOf, isLocated, type Located, ruleId, stopsOf } from "../../trip/queries.ts";
import { stayOn } from "../../trip/stays.ts";
import type { Day, Place, Plan } from "../../trip/trip.ts";
import { groupNearby, metersBetween } from "./geo.ts";

/** About as far as one goes for an afternoon. */
export const NEAR_METERS = 30_000;

/** Most pairs are ruled out by their latitudes alone. */
function isNear(a: Located, b: Located): boolean {
  return Math.abs(a.latitude - b.latitude) * 111_000 <= NEAR_METERS && metersBetween(a, b) <= NEAR_METERS;
}

/** The distinct places of these days, in order: each day's stops, then its stay. */
export function placesOn(plan: Plan, days: readonly Day[]): Place[] {
  const ids = days.flatMap((day) => [
    ...stopsOf(plan, day.id).flatMap(({ placeId, endPlaceId }) => [placeId, endPlaceId]),
    stayOn(plan, day.date)?.placeId,
  ]);
  return [...new Set(ids)].flatMap((id) => (id === undefined ? [] : (plan.places.get(id) ?? [])));
}

function phaseDays(plan: Plan, phaseId: string | undefined): Day[] {
  return daysOf(plan).filter((day) => day.phaseId === phaseId);
}

/** The last located place of the day, else of the nearest day that has one, else any located place. */
export function nearestLocatedPlace(plan: Plan, dayId: string | undefined): Located | undefined {
  const days = daysOf(plan);
  const at = days.findIndex(({ id }) => id === dayId);
  const nearest = [...days.entries()].sort(([a], [b]) => Math.abs(a - at) - Math.abs(b - at));
  for (const [, day] of nearest) {
    const place = placesOn(plan, [day]).findLast(isLocated);
    if (place) return place;
  }
  return [...plan.places.values()].find(isLocated);
}

/** Returns a predicate for places that a phase visits, or that share an area with those or are near them. */
export function suitsPhase(plan: Plan, phaseId: string): (place: Place) => boolean {
  const visited = placesOn(plan, phaseDays(plan, phaseId));
  const ids = new Set(visited.map(({ id }) => id));
  const areaIds = new Set(visited.map(({ areaId }) => areaId));
  const located = visited.filter(isLocated);
  return (place) =>
    ids.has(place.id) ||
    (place.areaId !== undefined && areaIds.has(place.areaId)) ||
    (isLocated(place) && located.some((other) => isNear(place, other)));
}

/** On a day that is spent in several towns, one of its places for each, in the day's order. */
function townsOn(plan: Plan, day: Day): Located[] {
  const own = placesOn(plan, [day]).filter(isLocated);
  const towns = groupNearby(own, (place) => place, NEAR_METERS).map(([first]) => first);
  return towns.length > 1 ? towns : [];
}

/** Splits places, in order, by the town of the day that each is in. The rest come last, without a town. */
export function byTown(plan: Plan, dayId: string | undefined, places: Place[]): { town?: Place; places: Place[] }[] {
  const day = plan.days.get(dayId ?? "");
  const towns = day ? townsOn(plan, day) : [];
  const townOf = (place: Place): Place | undefined => towns.find((town) => isLocated(place) && isNear(town, place));
  return [...towns, undefined]
    .map((town) => ({ town, places: places.filter((place) => townOf(place) === town) }))
    .filter((group) => group.places.length > 0);
}

/** Stand-in distances for places without coordinates. */
const SAME_AREA_METERS = 2000;
const METERS_PER_RULED_MINUTE = 400;

/**
 * Returns a function that sorts places, those nearest a day first. Without coordinates it goes by areas and their
 * travel rules, and then by the day's phase. Places that it knows nothing about come between the near and the far.
 */
export function byNearness(plan: Plan, dayId: string | undefined): (places: Place[]) => Place[] {
  const day = plan.days.get(dayId ?? "");
  if (!day) return (places) => places;
  const phase = day.phaseId === undefined ? [] : placesOn(plan, phaseDays(plan, day.phaseId));
  const own = placesOn(plan, [day]);
  const last = own.length + phase.length === 0 && nearestLocatedPlace(plan, day.id);
  const anchors = own.length > 0 ? own : last ? [last] : phase;
  const phaseAreas = new Set(phase.map(({ areaId }) => areaId));
  const gap = (from: Place, to: Place): number => {
    if (isLocated(from) && isLocated(to)) return metersBetween(from, to);
    if (from.areaId === undefined || to.areaId === undefined) return Infinity;
    if (from.areaId === to.areaId) return SAME_AREA_METERS;
    const minutes = plan.rules.get(ruleId("areas", from.areaId, to.areaId))?.cost?.minutes ?? Infinity;
    return SAME_AREA_METERS + minutes * METERS_PER_RULED_MINUTE;
  };
  const distance = (place: Place): number => {
    const least = Math.min(...anchors.map((anchor) => gap(anchor, place)));
    if (least < Infinity) return least;
    return place.areaId !== undefined && phaseAreas.has(place.areaId) ? NEAR_METERS : 2 * NEAR_METERS;
  };
  return (places) =>
    places
      .map((place) => ({ place, meters: distance(place) }))
      .sort((a, b) => a.meters - b.meters)
      .map(({ place }) => place);
}
