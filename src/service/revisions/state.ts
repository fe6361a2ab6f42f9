// A trip's state is its patches, folded in order.
import { DamagedTrip, type TripRow } from "../../store/store.ts";
import { applyPatch } from "../../trip/engine/patch.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { fromData } from "../../trip/records/data.ts";
import { emptyTrip, type Trip } from "../../trip/trip.ts";
import { needTrip, type Permission } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import type { Folded } from "./trip-cache.ts";

/** A trip as of `revision`. */
export interface TripState extends TripRow {
  trip: Trip;
}

/** The latest state at hand that is no later than a revision. */
async function startFor(context: Context, row: TripRow, revision: number): Promise<Folded> {
  const cached = context.cache.get(row);
  if (cached && cached.revision <= revision) return cached;
  const snapshot = await context.store.snapshot(row.id, revision);
  return { revision: snapshot?.revision ?? 0, trip: snapshot ? fromData(snapshot.trip) : emptyTrip(row.id) };
}

/** The trip as a revision left it, for a row that has been authorised. A revision that it lacks is refused. */
export async function tripAt(context: Context, row: TripRow, revision: number): Promise<Trip> {
  if (row.damaged) throw new DamagedTrip(row.slug);
  if (!Number.isInteger(revision) || revision < 1 || revision > row.revision) {
    throw new Refusal(message("error.no-such-revision", { revision, newest: row.revision }), [], "missing");
  }
  const start = await startFor(context, row, revision);
  if (start.revision === revision) return start.trip;
  const later = await context.store.revisions(row.id, { after: start.revision, upTo: revision });
  return applyPatch(
    start.trip,
    later.flatMap(({ patch }) => patch),
  );
}

/** The newest state of a row that has been authorised. */
export async function stateOf(context: Context, row: TripRow): Promise<TripState> {
  const state = { ...row, trip: await tripAt(context, row, row.revision) };
  context.cache.put(row, state);
  return state;
}

export async function openTrip(
  context: Context,
  actor: Actor,
  slug: string,
  permission: Permission = "read",
): Promise<TripState> {
  return stateOf(context, await needTrip(context, actor, slug, permission));
}

export async function openRevision(context: Context, actor: Actor, slug: string, revision: number): Promise<TripState> {
  const row = await needTrip(context, actor, slug);
  const trip = await tripAt(context, row, revision);
  return { ...row, revision, updatedAt: (await context.recent.timeOf(row, revision)) ?? row.updatedAt, trip };
}
