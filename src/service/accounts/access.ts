// Who may do what. Every use case reaches its trip through here.

import type { TripKey, TripRow } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { isUuid } from "../../trip/ids.ts";
import { message, Refusal } from "../../trip/message.ts";
import { isAtLeast, type Role } from "../../trip/records/roles.ts";
import type { Context } from "../context.ts";
import { isSlug } from "../trips/slugs.ts";

/** Whoever uses a server or a command without signing in. The first account is given this id. */
export const LOCAL_OWNER: Actor = { id: "local", kind: "person" };

/** Whoever has not signed in to a server that asks for it. */
export const NOBODY: Actor = { id: "", kind: "person" };

/** Whether anyone has an account. The first one cannot be deleted, so it stands for all. */
export async function hasAccounts({ store }: Context): Promise<boolean> {
  return (await store.people.find([LOCAL_OWNER.id])).length > 0;
}

/** The least role that each permission takes, and whether an agent has it when the person that it works for does. */
const PERMISSIONS = {
  read: { least: "viewer", agents: true },
  /** Seeing who else is on the trip, and keeping one's own feed and tokens. */
  attend: { least: "viewer", agents: false },
  /** Filing in the inbox. */
  propose: { least: "editor", agents: true },
  /** Adding to the journal. */
  journal: { least: "editor", agents: true },
  edit: { least: "editor", agents: false },
  /** Sharing, deleting, recovering and purging. */
  manage: { least: "owner", agents: false },
} as const satisfies Record<string, { least: Role; agents: boolean }>;

export type Permission = keyof typeof PERMISSIONS;

/** A trip, or anything else that has an owner. */
type Owned = Pick<TripRow, "owner" | "members"> & { id?: string };

export function roleOf({ id }: Pick<Actor, "id">, { owner, members = {} }: Owned): Role | undefined {
  if (id === NOBODY.id) return undefined;
  return owner === id ? "owner" : Object.hasOwn(members, id) ? members[id] : undefined;
}

/** An agent carries the id of the person that it works for, and never may do more than they. */
export function may(actor: Actor, permission: Permission, trip: Owned): boolean {
  const { least, agents } = PERMISSIONS[permission];
  const isReached = actor.only === undefined || actor.only === trip.id;
  return isReached && (agents || actor.kind === "person") && isAtLeast(roleOf(actor, trip), least);
}

/** Who sees a published page. `key` is what a link-only page's address carries. */
export function maySeePage(reader: Actor, row: Owned & Pick<TripRow, "deletedAt" | "page">, key?: string): boolean {
  const { deletedAt, page } = row;
  return (
    !deletedAt &&
    (may(reader, "read", row) || (page !== undefined && (page.visibility === "public" || page.key === key)))
  );
}

export function forbidden(): Refusal {
  return new Refusal(message("error.forbidden"), [], "forbidden");
}

export function authorise(actor: Actor, permission: Permission, trip: Owned): void {
  if (!may(actor, permission, trip)) throw forbidden();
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
