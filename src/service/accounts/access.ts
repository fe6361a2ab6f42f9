// Authorisation. Every use case loads its trip through this module.

import type { TripKey, TripRow } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { isUuid } from "../../trip/ids.ts";
import { message, Refusal } from "../../trip/message.ts";
import { isAtLeast, type Role } from "../../trip/records/roles.ts";
import type { Context } from "../context.ts";
import { isSlug } from "../trips/slugs.ts";

/** The user when sign-in is off. The first account is given this id. */
export const LOCAL_OWNER: Actor = { id: "local", kind: "person" };

/** An anonymous visitor to a server that has sign-in. */
export const ANONYMOUS: Actor = { id: "", kind: "person" };

/** Checking the first account is enough, because it cannot be deleted. */
export async function hasAccounts({ store }: Context): Promise<boolean> {
  return (await store.people.find([LOCAL_OWNER.id])).length > 0;
}

export function isInstallationOwner({ id, kind }: Actor): boolean {
  return id === LOCAL_OWNER.id && kind === "person";
}

export function requireInstallationOwner(actor: Actor): void {
  if (!isInstallationOwner(actor)) throw forbidden();
}

/** Each permission's minimum role, and whether an agent inherits it from its person. */
const PERMISSIONS = {
  read: { minRole: "viewer", agents: true },
  /** Listing the members, and managing one's own feed and tokens. */
  attend: { minRole: "viewer", agents: false },
  propose: { minRole: "editor", agents: true },
  journal: { minRole: "editor", agents: true },
  edit: { minRole: "editor", agents: false },
  /** Sharing, deleting, recovering and purging. */
  manage: { minRole: "owner", agents: false },
} as const satisfies Record<string, { minRole: Role; agents: boolean }>;

export type Permission = keyof typeof PERMISSIONS;

/** A trip, or anything else that has an owner. */
type Owned = Pick<TripRow, "owner" | "members"> & { id?: string };

export function roleOf({ id }: Pick<Actor, "id">, { owner, members = {} }: Owned): Role | undefined {
  if (id === ANONYMOUS.id) return undefined;
  return owner === id ? "owner" : Object.hasOwn(members, id) ? members[id] : undefined;
}

/** An agent has its person's id, so it never has more permissions than they do. */
export function may(actor: Actor, permission: Permission, trip: Owned): boolean {
  const { minRole, agents } = PERMISSIONS[permission];
  const isInScope = actor.only === undefined || actor.only === trip.id;
  return isInScope && (agents || actor.kind === "person") && isAtLeast(roleOf(actor, trip), minRole);
}

/** `key` is the secret in the URL of a link-only page. */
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

/** Returns the trip only if the actor has the permission. Includes trips in the bin. */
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

/** A trip that the actor may not read is reported as missing, which hides that it exists. */
export async function requireTripIncludingBin(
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

export async function requireTrip(
  context: Context,
  actor: Actor,
  slug: string,
  permission: Permission = "read",
): Promise<TripRow> {
  const row = await requireTripIncludingBin(context, actor, slug, permission);
  if (row.deletedAt) throw new Refusal(message("error.trip-in-bin", { slug }), [], "missing");
  return row;
}
