// Reading published pages. Trips are returned only through `publicView`.
import { type Journey, publicView } from "../../publish/public-view.ts";
import type { Recommendations } from "../../publish/recommendations.ts";
import { type TripRow, unlessDamaged } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { compareText } from "../../trip/queries.ts";
import { ANONYMOUS, hasAccounts, may, maySeePage } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { stateOf } from "../revisions/state.ts";
import { isSlug } from "../trips/slugs.ts";
import { hasPage } from "./page-state.ts";

async function journeyOf(
  context: Context,
  reader: Actor,
  row: TripRow | undefined,
  key?: string,
): Promise<Journey | undefined> {
  if (!row || !maySeePage(reader, row, key)) return undefined;
  const state = await stateOf(context, row);
  const { plan, published } = state.trip;
  return published && (await hasPage(context, state)) ? publicView(published, plan) : undefined;
}

/** Returns `undefined` for a page that the reader may not see. */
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

type ListedJourney = { slug: string; journey: Journey };

async function reachableTrips(context: Context, reader: Actor): Promise<TripRow[]> {
  const rows = await context.store.lists.all(reader.id, { andPublic: true });
  return rows.sort((a, b) => compareText(a.slug, b.slug));
}

export async function listJourneys(context: Context, reader: Actor): Promise<ListedJourney[]> {
  const journeys = [];
  for (const row of await reachableTrips(context, reader)) {
    const journey = await unlessDamaged(journeyOf(context, reader, row));
    if (journey) journeys.push({ slug: row.slug, journey });
  }
  return journeys;
}

/** A trip that was skipped when building a static site. */
export interface SkippedTrip {
  slug: string;
  reason: "unpublished" | "not-public" | "damaged";
}

/** The journeys of a static site. Anyone can read a site, so with accounts it gets only the pages that are public. */
export async function journeysForSite(
  context: Context,
  builder: Actor,
): Promise<{ journeys: ListedJourney[]; leftOut: SkippedTrip[] }> {
  const reader = (await hasAccounts(context)) ? ANONYMOUS : builder;
  const journeys: ListedJourney[] = [];
  const leftOut: SkippedTrip[] = [];
  for (const row of await reachableTrips(context, builder)) {
    const { slug } = row;
    const journey = await unlessDamaged(journeyOf(context, reader, row));
    if (journey) journeys.push({ slug, journey });
    if (journey || row.deletedAt || !may(builder, "manage", row)) continue;
    const state = await unlessDamaged(stateOf(context, row));
    if (!state) leftOut.push({ slug, reason: "damaged" });
    if (!state?.trip.published) continue;
    leftOut.push({ slug, reason: (await hasPage(context, state)) ? "not-public" : "unpublished" });
  }
  return { journeys, leftOut };
}
