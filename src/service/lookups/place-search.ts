import type { PlaceSearch } from "../../providers/photon.ts";
import { placesToLocate } from "../../review/locate-targets.ts";
import { bestMatch, lookupsFor, type PlaceMatch } from "../../review/locations.ts";
import { loadCities } from "../../schedule/places/cities.ts";
import type { Point } from "../../schedule/places/geo.ts";
import { nearestLocatedPlace } from "../../schedule/places/whereabouts.ts";
import type { FoundPlace } from "../../trip/edits/places.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";

interface SearchResult {
  places: FoundPlace[];
  credit: PlaceSearch["credit"] | null;
}

/** Searches the map, preferring places near a point. It needs no trip. */
export async function searchMap(
  { providers }: Context,
  query: { text: string; near?: Point; language: string },
): Promise<SearchResult> {
  const { placeSearch } = providers;
  const text = query.text.trim().replace(/\s+/g, " ").toLowerCase();
  if (!placeSearch || text === "") return { places: [], credit: null };
  return { places: await placeSearch.search({ ...query, text }), credit: placeSearch.credit };
}

/** Searches the map, preferring places near the trip or one of its days. */
export async function searchPlaces(
  context: Context,
  actor: Actor,
  slug: string,
  { dayId, ...query }: { text: string; dayId?: string; language: string },
): Promise<SearchResult> {
  const { trip } = await openTrip(context, actor, slug);
  return searchMap(context, { ...query, near: nearestLocatedPlace(trip.plan, dayId) });
}

/** Suggests coordinates for one of the trip's places, or for a stop that has none, without saving them. */
export async function locatePlace(
  context: Context,
  actor: Actor,
  slug: string,
  { placeId, language, town }: { placeId: string; language: string; town?: string },
): Promise<{ match: PlaceMatch | null; credit: PlaceSearch["credit"] | null }> {
  const { plan } = (await openTrip(context, actor, slug)).trip;
  const { placeSearch } = context.providers;
  const place = plan.places.get(placeId) ?? placesToLocate(plan).find(({ id }) => id === placeId);
  if (!placeSearch || !place) return { match: null, credit: placeSearch?.credit ?? null };
  let best: PlaceMatch | undefined;
  for (const lookup of lookupsFor(plan, place, await loadCities(), town)) {
    const results = await placeSearch.search({ text: lookup.text, near: lookup.near, language, isBatch: true });
    const match = bestMatch(place, lookup, results);
    if (!best || (match && match.doubt !== "other-name")) best = match;
    if (best && best.doubt !== "other-name") break;
  }
  return { match: best ?? null, credit: placeSearch.credit };
}
