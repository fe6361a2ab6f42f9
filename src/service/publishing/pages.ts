// Reading published pages. Trips are returned only through `publicView`.

import type { PublicPhoto } from "../../publish/page-photos.ts";
import { type Journey, publicView, withoutPhotos } from "../../publish/public-view.ts";
import type { Recommendations } from "../../publish/recommendations.ts";
import type { RecommendationsRow } from "../../store/recommendations.ts";
import { type TripRow, unlessDamaged } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { compareText } from "../../trip/queries.ts";
import { ANONYMOUS, hasAccounts, may, maySeePage } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { commonsPhoto } from "../lookups/facts/place-photos.ts";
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
  if (!published || !(await hasPage(context, state))) return undefined;
  const journey = publicView(published, plan);
  const uploads = journey.photos.filter(({ source }) => source.kind === "attachment");
  const found = await Promise.all(uploads.map(({ source }) => context.store.attachments.find(row.id, source.id)));
  const erased = new Set(uploads.flatMap(({ id }, i) => (found[i] ? [] : id)));
  return withoutPhotos(journey, ({ id }) => erased.has(id));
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

/** It checks no access: `photo` must come from a journey that the reader was given. */
export async function readPagePhoto(
  context: Context,
  slug: string,
  { source }: PublicPhoto,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (source.kind === "commons") return commonsPhoto(context, source.id);
  const { attachments } = context.store;
  const trip = await context.store.findTrip({ slug });
  const header = trip && (await attachments.find(trip.id, source.id));
  return trip && header?.type.startsWith("image/") ? attachments.read(trip.id, header) : undefined;
}

function maySeeRecommendations(reader: Actor, { owner, access }: RecommendationsRow, key?: string): boolean {
  return maySeePage(reader, { owner, page: access }, key);
}

export async function findRecommendations(
  context: Context,
  reader: Actor,
  slug: string,
  key?: string,
): Promise<RecommendationsRow | undefined> {
  const row = isSlug(slug) ? await context.store.recommendations.find(slug) : undefined;
  return row && maySeeRecommendations(reader, row, key) ? row : undefined;
}

/** The reader's own pages, and everyone's public ones. */
export async function listRecommendations(context: Context, reader: Actor): Promise<Recommendations[]> {
  const rows = await context.store.recommendations.list(reader.id, { andPublic: true });
  return rows.flatMap((row) => (maySeeRecommendations(reader, row) ? row.page : []));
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

/** A page that was skipped when building a static site. */
export interface SkippedTrip {
  slug: string;
  reason: "unpublished" | "not-public" | "recommendations-not-public" | "damaged";
}

/** Anyone can read a static site, so with accounts it gets only the pages that are public. */
async function siteReader(context: Context, builder: Actor): Promise<Actor> {
  return (await hasAccounts(context)) ? ANONYMOUS : builder;
}

export async function recommendationsForSite(
  context: Context,
  builder: Actor,
): Promise<{ recommendations: Recommendations[]; leftOut: SkippedTrip[] }> {
  const recommendations = await listRecommendations(context, await siteReader(context, builder));
  const shown = new Set(recommendations.map(({ slug }) => slug));
  const hidden = (await listRecommendations(context, builder)).filter(({ slug }) => !shown.has(slug));
  return { recommendations, leftOut: hidden.map(({ slug }) => ({ slug, reason: "recommendations-not-public" })) };
}

export async function journeysForSite(
  context: Context,
  builder: Actor,
): Promise<{ journeys: ListedJourney[]; leftOut: SkippedTrip[] }> {
  const reader = await siteReader(context, builder);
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
