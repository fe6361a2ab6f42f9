// The trip list. Each trip's summary is cached as a listing, which a commit clears and the next read rebuilds.

import { type Cover, coverOf } from "../../publish/cover.ts";
import type { ListedTrip, TripListing } from "../../store/store.ts";
import { type TripRow, unlessDamaged } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { compareText, daysOf, infoOf, phasesOf, trayOf } from "../../trip/queries.ts";
import { lookUp } from "../../trip/records/references.ts";
import type { Role } from "../../trip/records/roles.ts";
import { queryWords, searchable, textsOfTrip } from "../../trip/text/search.ts";
import { DAY_MS, dateOfMs } from "../../trip/time/dates.ts";
import type { Plan } from "../../trip/trip.ts";
import { may, roleOf } from "../accounts/access.ts";
import { type Context, ignoreFailure } from "../context.ts";
import { findLastSound } from "../revisions/last-sound.ts";
import { tripAt } from "../revisions/state.ts";

/** The most words used from a query, characters indexed per trip, and upcoming trips listed. */
const MOST = { wanted: 8, held: 4_000, upcoming: 4 };

interface Outline {
  title: string;
  region?: string;
  startDate?: string;
  endDate?: string;
  dayCount: number;
  /** Excludes candidates. */
  stopCount: number;
  phases: { label: string; color?: string; dayCount: number }[];
  example: boolean;
  cover?: Cover;
}

/** The cached summary. Changing its shape needs a migration that clears the listings. */
type CachedSummary = Outline & { updatedAt: string };

export type TripSummary = CachedSummary &
  Pick<TripRow, "id" | "slug" | "revision" | "deletedAt" | "damaged"> & {
    /** The actor's role. Set only for shared trips. */
    role?: Role;
  };

function outlineOf(plan: Plan): Outline {
  const { title, region, startDate, endDate, example = false } = infoOf(plan);
  const days = daysOf(plan);
  return {
    title,
    region,
    startDate: days[0]?.date ?? startDate,
    endDate: days.at(-1)?.date ?? endDate,
    dayCount: days.length,
    stopCount: plan.stops.size - trayOf(plan).length,
    phases: phasesOf(plan).map(({ id, label, color }) => ({
      label,
      color,
      dayCount: lookUp(plan.days, "phaseId", id).length,
    })),
    example,
    cover: coverOf(plan),
  };
}

/** A damaged trip is described from its last sound revision, or else by its slug. */
async function readOutline(context: Context, row: TripRow): Promise<Outline & Pick<TripRow, "damaged">> {
  const trip = await unlessDamaged(tripAt(context, row, row.revision));
  if (trip) return outlineOf(trip.plan);
  const sound = (await unlessDamaged(findLastSound(context, row)))?.latest;
  const unknown = { title: row.slug, dayCount: 0, stopCount: 0, phases: [], example: false };
  return { ...(sound?.revision ? outlineOf(sound.trip.plan) : unknown), damaged: true };
}

export async function summaryOf(context: Context, row: TripRow & { listing?: TripListing }): Promise<TripSummary> {
  const { id, slug, revision, updatedAt, deletedAt, damaged, listing } = row;
  if (listing?.revision === revision)
    return { id, slug, ...(listing.summary as CachedSummary), revision, deletedAt, ...(damaged && { damaged }) };
  const summary = { ...(await readOutline(context, row)), updatedAt };
  const words = [...searchable(...textsOfTrip(summary))].slice(0, MOST.held).join("");
  const lastDate = summary.example ? undefined : (summary.endDate ?? summary.startDate);
  await ignoreFailure(context.store.lists.save(row, { revision, summary, changedAt: updatedAt, words, lastDate }));
  return { id, slug, ...summary, revision, deletedAt };
}

export interface ListRequest {
  /** Words of a trip's title, region, phases or dates. */
  query?: string;
  /** The `next` of the page before. */
  after?: string;
  /** Without it, there is one page. */
  limit?: number;
}

export interface TripList {
  /** Most recently changed first. */
  trips: TripSummary[];
  /** The trips in the bin that the actor can recover, most recently deleted first. First page only. */
  deleted: TripSummary[];
  next?: string;
  /** The trips that end soonest from now, which may be on any page. Only with the first of several pages. */
  upcoming?: TripSummary[];
}

export async function listTrips(context: Context, actor: Actor, request: ListRequest = {}): Promise<TripList> {
  const { lists } = context.store;
  const { query = "", after, limit } = request;
  const summariesOf = async (rows: ListedTrip[]): Promise<TripSummary[]> => {
    const all: TripSummary[] = [];
    for (const row of rows.filter((one) => may(actor, one.deletedAt ? "manage" : "read", one))) {
      all.push({ ...(await summaryOf(context, row)), ...(row.members && { role: roleOf(actor, row) }) });
    }
    return all;
  };
  if (actor.only !== undefined) return { trips: await summariesOf(await lists.withIds([actor.only])), deleted: [] };

  await summariesOf(await lists.unlisted(actor.id));
  const words = queryWords(query).slice(0, MOST.wanted);
  const [changedAt = "", id] = after?.split("_") ?? [];
  const rows = await lists.page(actor.id, {
    words,
    after: id ? { changedAt, id } : undefined,
    limit: limit && limit + 1,
  });
  const last = limit && rows.length > limit ? rows[limit - 1] : undefined;
  const deleted = after ? [] : await summariesOf(await lists.binned(actor.id, words));
  // The traveller's date may be behind UTC.
  const yesterday = dateOfMs(context.now() - DAY_MS);
  const upcoming = last && !after && words.length === 0 && (await lists.endingFrom(actor.id, yesterday, MOST.upcoming));
  return {
    trips: await summariesOf(rows.slice(0, limit)),
    deleted: deleted.sort((a, b) => compareText(b.deletedAt ?? "", a.deletedAt ?? "")),
    ...(last && { next: `${last.changedAt}_${last.id}` }),
    ...(upcoming && { upcoming: await summariesOf(upcoming) }),
  };
}
