// What a reader of the published pages is given. A journey leaves here only as its public view.
import { type Journey, publicView } from "../publish/public-view.ts";
import type { Recommendations } from "../publish/recommendations.ts";
import type { TripRow } from "../store/store.ts";
import { compareText } from "../trip/queries.ts";
import type { Actor } from "../trip/revision.ts";
import { may, maySeePage, NOBODY } from "./access.ts";
import type { Context } from "./context.ts";
import { isSlug } from "./slugs.ts";
import { stateOf } from "./state.ts";

async function journeyOf(
  context: Context,
  reader: Actor,
  row: TripRow | undefined,
  key?: string,
): Promise<Journey | undefined> {
  const trip = row && maySeePage(reader, row, key) ? (await stateOf(context, row)).trip : undefined;
  return trip?.published ? publicView(trip.published, trip.plan) : undefined;
}

/** A page that the reader may not see does not exist. */
export async function findJourney(
  context: Context,
  reader: Actor,
  slug: string,
  key?: string,
): Promise<Journey | undefined> {
  return journeyOf(context, reader, isSlug(slug) ? await context.store.findTrip({ slug }) : undefined, key);
}

export async function findRecommendations(
  context: Context,
  reader: Actor,
  slug: string,
): Promise<Recommendations | undefined> {
  const row = isSlug(slug) ? await context.store.recommendations.find(slug) : undefined;
  return row && may(reader, "read", row) ? row.page : undefined;
}

export async function listRecommendations(context: Context, reader: Actor): Promise<Recommendations[]> {
  return (await context.store.recommendations.list(reader.id)).flatMap((row) =>
    may(reader, "read", row) ? row.page : [],
  );
}

/** With `toHandOn`, as for a static site, it leaves out the pages that the reader may see but not make public. */
export async function listJourneys(
  context: Context,
  reader: Actor,
  { toHandOn = false } = {},
): Promise<{ slug: string; journey: Journey }[]> {
  const journeys = [];
  const rows = await context.store.lists.all(reader.id, { andPublic: true });
  for (const row of rows.sort((a, b) => compareText(a.slug, b.slug))) {
    if (toHandOn && !may(reader, "manage", row) && !maySeePage(NOBODY, row)) continue;
    const journey = await journeyOf(context, reader, row);
    if (journey) journeys.push({ slug: row.slug, journey });
  }
  return journeys;
}
