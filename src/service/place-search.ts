import type { PlaceSearch } from "../providers/place-search.ts";
import { whereabouts } from "../schedule/whereabouts.ts";
import type { FoundPlace } from "../trip/edits/places.ts";
import type { Actor } from "../trip/revision.ts";
import type { Context } from "./context.ts";
import { openTrip } from "./state.ts";

/** Places from the map, those near a day of the trip first. With search switched off there are none, and no credit. */
export async function searchPlaces(
  context: Context,
  actor: Actor,
  slug: string,
  query: { text: string; dayId?: string; language: string },
): Promise<{ places: FoundPlace[]; credit: PlaceSearch["credit"] | null }> {
  const { trip } = await openTrip(context, actor, slug);
  const { placeSearch } = context.providers;
  const text = query.text.trim().replace(/\s+/g, " ").toLowerCase();
  if (!placeSearch || text === "") return { places: [], credit: null };
  const near = whereabouts(trip.plan, query.dayId);
  return { places: await placeSearch.search({ text, near, language: query.language }), credit: placeSearch.credit };
}
