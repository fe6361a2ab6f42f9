// Loads a trip by applying its revisions' patches in order.
import { DamagedTrip, type TripRow } from "../../store/store.ts";
import { applyPatch } from "../../trip/engine/patch.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { fromData } from "../../trip/records/data.ts";
import { emptyTrip, type Trip } from "../../trip/trip.ts";
import { type Permission, requireTrip } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import type { TripAtRevision } from "./trip-cache.ts";

/** A trip as of `revision`. */
export interface TripState extends TripRow {
  trip: Trip;
}

/** The cached state or snapshot to start from, at or before `revision`. */
async function startFor(context: Context, row: TripRow, revision: number): Promise<TripAtRevision> {
  const cached = context.cache.get(row);
  if (cached && cached.revision <= revision) return cached;
  const snapshot = await context.store.snapshot(row.id, revision);
  return { revision: snapshot?.revision ?? 0, trip: snapshot ? fromData(snapshot.trip) : emptyTrip(row.id) };
}

/** The trip at a revision. The caller must have authorised `row`. */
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

/** The trip at its newest revision. The caller must have authorised `row`. */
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
  return stateOf(context, await requireTrip(context, actor, slug, permission));
}

export async function openRevision(context: Context, actor: Actor, slug: string, revision: number): Promise<TripState> {
  const row = await requireTrip(context, actor, slug);
  const trip = await tripAt(context, row, revision);
  return { ...row, revision, updatedAt: (await context.recent.timeOf(row, revision)) ?? row.updatedAt, trip };
}
