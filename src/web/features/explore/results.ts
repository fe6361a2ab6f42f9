import type { NearbyPlace } from "../../../api/nearby.ts";
import { savedPlaceFor } from "../../../review/same-place.ts";
import { placeFrom } from "../../../trip/edits/places.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";

export interface Result {
  /** Stays the same when the place is saved. */
  key: string;
  found: NearbyPlace;
  /** The trip's own place if it is saved, else a new one. */
  place: Place;
  isSaved: boolean;
}

export function resultsOf(plan: Plan, places: readonly NearbyPlace[]): Result[] {
  return places.map((found) => {
    const { description, article, ...fields } = found;
    const saved = savedPlaceFor(plan, fields);
    const key = `${found.name} ${found.latitude} ${found.longitude} ${found.providerId}`;
    return { key, found, place: saved ?? placeFrom(plan, randomId(), fields), isSaved: saved !== undefined };
  });
}
