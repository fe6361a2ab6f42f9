import { useMemo } from "react";
import { existingPlaceFor, type FoundPlace, newPlace, placeFrom } from "../../../trip/edits/places.ts";
import { named } from "../../../trip/text/names.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";

/** Places that a search could add: the map's results, and one named by the query if no place has that name. */
export function useNewPlaces(plan: Plan, query: string, results: FoundPlace[]): { found: Place[]; byName?: Place } {
  const found = useMemo(
    () => results.map((result) => existingPlaceFor(plan, result) ?? placeFrom(plan, randomId(), result)),
    [plan, results],
  );
  const byName = useMemo(() => {
    const name = query.trim();
    return name && !named(plan.places.values(), name) ? newPlace(plan, randomId(), name) : undefined;
  }, [plan, query]);
  return { found, byName };
}
