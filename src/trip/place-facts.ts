// Reads a place's fetched facts. They are ignored once the place moves, so they never have to be cleared.
import type { FetchedFacts } from "./records/fetched-facts.ts";
import type { Place } from "./trip.ts";

export function positionOf({ latitude, longitude }: Place): string {
  return `${latitude},${longitude}`;
}

/** Undefined if they are for another position, or a person has dismissed them. */
export function fetchedFactsOf(place: Place): FetchedFacts | undefined {
  return place.fetched && !place.noLookup && place.fetched.asked === positionOf(place) ? place.fetched : undefined;
}

/** The opening hours that were typed, or else those that were fetched. */
export function hoursOf(place: Place): string | undefined {
  return place.hours ?? fetchedFactsOf(place)?.hours?.text;
}
