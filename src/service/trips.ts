// Making, listing and deleting whole trips.

import type { Listing, TripRow } from "../store/store.ts";
import { copyOf } from "../trip/copy.ts";
import { type NewTrip, newTrip } from "../trip/edits/new-trip.ts";
import { message, problem, Refusal } from "../trip/message.ts";
import { compareText, daysOf, infoOf, phasesOf, trayOf } from "../trip/queries.ts";
import { lookUp } from "../trip/references.ts";
import type { Actor } from "../trip/revision.ts";
import type { Role } from "../trip/roles.ts";
import { ONLY, type Plan } from "../trip/trip.ts";
import { needTrip, needTripOrBinned, readableTrips, roleOf } from "./access.ts";
import { quietly, storeTrip } from "./commit.ts";
import { type Context, timestamp } from "./context.ts";
import { refuseProblems } from "./refusals.ts";
import { openTrip, tripAt } from "./state.ts";

interface Outline {
  title: string;
  region?: string;
  startDate?: string;
  endDate?: string;
  dayCount: number;
  /** Not counting the tray. */
  stopCount: number;
  phases: { label: string; color?: string; dayCount: number }[];
  example: boolean;
}

/** What the store keeps for the list. A change to this shape needs a migration that clears the listings. */
type Listed = Outline & { updatedAt: string };

export type TripSummary = Listed &
  Pick<TripRow, "id" | "slug" | "revision" | "deletedAt"> & {
    /** The actor's, in a trip that is shared. */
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
  };
}

/** Listings are refreshed when they are read, so that an edit does not pay for them. */
async function summaryOf(context: Context, row: TripRow & { listing?: Listing }): Promise<TripSummary> {
  const { id, slug, revision, deletedAt, listing } = row;
  if (listing?.revision === revision) return { id, slug, ...(listing.summary as Listed), revision, deletedAt };
  const [newest] = await context.store.headers(id, { after: revision - 1, upTo: revision });
  const summary = { ...outlineOf((await tripAt(context, row, revision)).plan), updatedAt: newest?.at ?? "" };
  await quietly(context.store.saveListing(row, { revision, summary }));
  return { id, slug, ...summary, revision, deletedAt };
}

/** The actor's trips, the last changed first, and those in the bin, the last deleted first. */
export async function listTrips(context: Context, actor: Actor): Promise<Record<"trips" | "deleted", TripSummary[]>> {
  const all: TripSummary[] = [];
  for (const row of await readableTrips(context, actor)) {
    all.push({ ...(await summaryOf(context, row)), ...(row.members && { role: roleOf(actor, row) }) });
  }
  all.sort((a, b) => compareText(b.deletedAt ?? b.updatedAt, a.deletedAt ?? a.updatedAt));
  return { trips: all.filter((trip) => !trip.deletedAt), deleted: all.filter((trip) => trip.deletedAt) };
}

export async function createTrip(context: Context, actor: Actor, answers: NewTrip): Promise<TripSummary> {
  const trip = newTrip(context.newId(), answers);
  const { slug } = await storeTrip(context, actor, trip, { requestId: context.newId(), source: { kind: "create" } });
  return summaryOf(context, await needTrip(context, actor, slug));
}

/** A separate trip with the same content under another title. Its history starts afresh. */
export async function duplicateTrip(context: Context, actor: Actor, of: string, title: string): Promise<TripSummary> {
  const { trip: original } = await openTrip(context, actor, of);
  const copy = copyOf(original, context.newId());
  refuseProblems(title.trim() === "" ? [problem("title", "problem.blank")] : []);
  const trip = { ...copy, plan: { ...copy.plan, info: new Map([[ONLY, { ...infoOf(copy.plan), title }]]) } };
  const { slug } = await storeTrip(context, actor, trip, { requestId: context.newId(), source: { kind: "duplicate" } });
  await context.store.attachments.copy(original.id, copy.id);
  return summaryOf(context, await needTrip(context, actor, slug));
}

/** Puts a trip in the bin, where it keeps its slug and its history. */
export async function deleteTrip(context: Context, actor: Actor, slug: string): Promise<void> {
  const { id, deletedAt } = await needTripOrBinned(context, actor, slug, "manage");
  if (!deletedAt) await context.store.setDeleted(id, timestamp(context));
  context.cache.drop(id);
  context.watchers.check(id);
}

export async function recoverTrip(context: Context, actor: Actor, slug: string): Promise<TripSummary> {
  const { id } = await needTripOrBinned(context, actor, slug, "manage");
  await context.store.setDeleted(id, undefined);
  return summaryOf(context, await needTrip(context, actor, slug));
}

/** Erases a trip that is in the bin, for good. */
export async function purgeTrip(context: Context, actor: Actor, slug: string): Promise<void> {
  const { id } = await needTripOrBinned(context, actor, slug, "manage");
  if (!(await context.store.purge(id))) throw new Refusal(message("error.not-in-bin", { slug }), [], "conflict");
  context.cache.drop(id);
}
