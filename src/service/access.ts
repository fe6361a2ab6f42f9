// Who may do what. Every use case reaches its trip through here.
import type { TripKey, TripRow } from "../store/store.ts";
import { isUuid } from "../trip/ids.ts";
import { message, Refusal } from "../trip/message.ts";
import type { Actor } from "../trip/revision.ts";
import type { Context } from "./context.ts";
import { isSlug } from "./slugs.ts";

/** Whoever uses a server or a command without signing in. */
export const LOCAL_OWNER: Actor = { id: "local", kind: "person" };

/** `propose` is filing in the inbox. `manage` is deleting, recovering and purging. */
export type Permission = "read" | "propose" | "edit" | "manage";

/** An owner may do anything. An agent carries the id of the person that it works for, and may only read and propose. */
export function may(actor: Actor, permission: Permission, trip: Pick<TripRow, "owner">): boolean {
  return trip.owner === actor.id && (permission === "read" || permission === "propose" || actor.kind === "person");
}

export function authorise(actor: Actor, permission: Permission, trip: Pick<TripRow, "owner">): void {
  if (!may(actor, permission, trip)) throw new Refusal(message("error.forbidden"), [], "forbidden");
}

/** The trip, if there is one that the actor has this permission for. One in the bin has `deletedAt`. */
export async function findTrip(
  context: Context,
  actor: Actor,
  key: TripKey,
  permission: Permission = "read",
): Promise<TripRow | undefined> {
  if (!("id" in key ? isUuid(key.id) : isSlug(key.slug))) return undefined;
  const row = await context.store.findTrip("id" in key ? { id: key.id.toUpperCase() } : key);
  return row && may(actor, permission, row) ? row : undefined;
}

/** The trip, in the bin or not. One that the actor may not read is refused as if it did not exist. */
export async function needTripOrBinned(
  context: Context,
  actor: Actor,
  slug: string,
  permission: Permission,
): Promise<TripRow> {
  const row = await findTrip(context, actor, { slug });
  if (!row) throw new Refusal(message("error.no-such-trip", { slug }), [], "missing");
  authorise(actor, permission, row);
  return row;
}

export async function needTrip(
  context: Context,
  actor: Actor,
  slug: string,
  permission: Permission = "read",
): Promise<TripRow> {
  const row = await needTripOrBinned(context, actor, slug, permission);
  if (row.deletedAt) throw new Refusal(message("error.trip-in-bin", { slug }), [], "missing");
  return row;
}
