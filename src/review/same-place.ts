import { metersBetween } from "../schedule/places/geo.ts";
import { existingPlaceFor, type FoundPlace } from "../trip/edits/places.ts";
import { isLocated } from "../trip/queries.ts";
import { nameKey } from "../trip/text/names.ts";
import type { Place, Plan } from "../trip/trip.ts";
import { areSimilarNames } from "./items/similar-names.ts";

/** Two sources can put a park or a palace this far apart. */
const SAME_NAME_METERS = 400;
const SIMILAR_NAME_METERS = 100;

/** By id if one service gave both, else by name and position. */
export function isSamePlace(a: FoundPlace, b: FoundPlace): boolean {
  if (a.providerId !== undefined && a.provider === b.provider) return a.providerId === b.providerId;
  const meters = metersBetween(a, b);
  if (meters > SAME_NAME_METERS) return false;
  if (nameKey(a.name) === nameKey(b.name)) return true;
  return meters <= SIMILAR_NAME_METERS && a.kind === b.kind && areSimilarNames(a.name, b.name);
}

/** The trip's place for something found on the map, even one that was imported, or typed without coordinates. */
export function savedPlaceFor(plan: Plan, found: FoundPlace): Place | undefined {
  const name = nameKey(found.name);
  return (
    existingPlaceFor(plan, found) ??
    [...plan.places.values()].find((place) =>
      isLocated(place) ? isSamePlace(place, found) : nameKey(place.name) === name,
    )
  );
}
