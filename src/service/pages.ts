// What a reader of the published pages is given. A journey leaves here only as its public view.
import { type Journey, publicView } from "../publish/public-view.ts";
import type { Recommendations } from "../publish/recommendations.ts";
import type { TripRow } from "../store/store.ts";
import type { Actor } from "../trip/revision.ts";
import { may } from "./access.ts";
import type { Context } from "./context.ts";
import { isSlug } from "./slugs.ts";
import { stateOf } from "./state.ts";

/** The one rule for who sees a page, by its address or on the index. A page that they may not see does not exist. */
function maySee(reader: Actor, page: { owner: string; deletedAt?: string }): boolean {
  return !page.deletedAt && may(reader, "read", page);
}

async function journeyOf(context: Context, reader: Actor, row: TripRow | undefined): Promise<Journey | undefined> {
  const published = row && maySee(reader, row) ? (await stateOf(context, row)).trip.published : null;
  return published ? publicView(published) : undefined;
}

export async function findJourney(context: Context, reader: Actor, slug: string): Promise<Journey | undefined> {
  return journeyOf(context, reader, isSlug(slug) ? await context.store.findTrip({ slug }) : undefined);
}

export async function findRecommendations(
  context: Context,
  reader: Actor,
  slug: string,
): Promise<Recommendations | undefined> {
  const row = isSlug(slug) ? await context.store.recommendations.find(slug) : undefined;
  return row && maySee(reader, row) ? row.page : undefined;
}

export async function listRecommendations(context: Context, reader: Actor): Promise<Recommendations[]> {
  return (await context.store.recommendations.list(reader.id)).flatMap((row) => (maySee(reader, row) ? row.page : []));
}

export async function listJourneys(context: Context, reader: Actor): Promise<{ slug: string; journey: Journey }[]> {
  const journeys = [];
  for (const row of await context.store.listTrips(reader.id)) {
    const journey = await journeyOf(context, reader, row);
    if (journey) journeys.push({ slug: row.slug, journey });
  }
  return journeys;
}
