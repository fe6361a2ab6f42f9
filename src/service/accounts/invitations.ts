// The only ways to an account: the first owner's link, and an invitation to a trip. Each works once.

import type { Pass } from "../../store/credentials.ts";
import type { TripRow } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import { isAtLeast, type Role } from "../../trip/records/roles.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import type { Context } from "../context.ts";
import { stateOf } from "../revisions/state.ts";
import { findTrip, LOCAL_OWNER, needTrip, roleOf } from "./access.ts";
import { after, issue, passFor } from "./credentials.ts";

const SETUP_MS = DAY_MS;
const INVITATION_MS = 7 * DAY_MS;

/** The secret is in the fragment, which browsers send to no server, so it stays out of logs and link previews. */
const pathFor = (secret: string): string => `/join/#${secret}`;

export async function hasOwner(context: Context): Promise<boolean> {
  return (await context.store.people.find([LOCAL_OWNER.id])).length > 0;
}

/** The path of a link that makes the first account, unless that exists. */
export async function inviteOwner(context: Context): Promise<string | undefined> {
  if (await hasOwner(context)) return undefined;
  return pathFor((await issue(context, { kind: "setup", expiresAt: after(context, SETUP_MS), details: {} })).secret);
}

export async function invite(context: Context, actor: Actor, slug: string, role: Role): Promise<{ path: string }> {
  const { id } = await needTrip(context, actor, slug, "manage");
  const terms = { person: actor.id, trip: id, expiresAt: after(context, INVITATION_MS), details: { role } };
  return { path: pathFor((await issue(context, { kind: "invitation", ...terms })).secret) };
}

export async function withdrawInvitation(context: Context, actor: Actor, slug: string, id: string): Promise<void> {
  const row = await needTrip(context, actor, slug, "manage");
  await context.store.passes.remove(["invitation"], { trip: row.id, id });
}

const unusable = (): Refusal => new Refusal(message("error.invitation-unusable"), [], "missing");

/** Without `to`, it is the first owner's. */
async function open(context: Context, secret: string): Promise<{ pass: Pass; to?: { row: TripRow; role: Role } }> {
  const pass = await passFor(context, ["setup", "invitation"], secret);
  if (pass?.kind === "setup" && !(await hasOwner(context))) return { pass };
  if (!pass?.person || !pass.trip || !("role" in pass.details)) throw unusable();
  const row = await findTrip(context, { id: pass.person, kind: "person" }, { id: pass.trip }, "manage");
  if (!row || row.deletedAt) throw unusable();
  return { pass, to: { row, role: pass.details.role } };
}

interface Invitation {
  /** Absent from the first owner's. */
  trip?: { title: string; role: Role; from: string };
}

export async function readInvitation(context: Context, secret: string): Promise<Invitation> {
  const { pass, to } = await open(context, secret);
  if (!to) return {};
  const [from] = await context.store.people.find([pass.person ?? ""]);
  const { title } = infoOf((await stateOf(context, to.row)).trip.plan);
  return { trip: { title, role: to.role, from: from?.name ?? "" } };
}

/**
 * Lets in a person who has an account, or one whose account `joiner` makes under the id that it is given. The first
 * owner gets the id that all local work was done under, and so has those trips without anything being moved.
 */
export async function acceptInvitation(
  context: Context,
  secret: string,
  joiner: Actor | ((id: string) => Promise<void>),
): Promise<{ slug?: string }> {
  const { passes, people } = context.store;
  const { pass, to } = await open(context, secret);
  const isNew = typeof joiner === "function";
  const id = isNew ? (to ? context.newId() : LOCAL_OWNER.id) : joiner.id;
  // An owner who tries their own link does not use it up.
  if (to && isAtLeast(roleOf({ id }, to.row), to.role)) return { slug: to.row.slug };
  if (!(await passes.remove([pass.kind], { id: pass.id }))) throw unusable();
  try {
    if (isNew) await joiner(id);
    if (to) await people.setRole(to.row.id, id, to.role);
  } catch (error) {
    await passes.add(pass);
    throw error;
  }
  if (to) context.watchers.check(to.row.id);
  return { slug: to?.row.slug };
}
