// Accounts are created only by single-use links: the setup link for the first account, and trip invitations.

import type { Credential } from "../../store/credentials.ts";
import type { TripRow } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import { isAtLeast, type Role } from "../../trip/records/roles.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import type { Context } from "../context.ts";
import { stateOf } from "../revisions/state.ts";
import { findTrip, hasAccounts, LOCAL_OWNER, requireTrip, roleOf } from "./access.ts";
import { findCredential, issueCredential, timestampIn } from "./credentials.ts";

const SETUP_MS = DAY_MS;
const INVITATION_MS = 7 * DAY_MS;

/** The secret is in the fragment, which browsers send to no server, so it stays out of logs and link previews. */
const pathFor = (secret: string): string => `/join/#${secret}`;

/** Returns the path of a new setup link, unless the first account exists. */
export async function inviteOwner(context: Context): Promise<string | undefined> {
  if (await hasAccounts(context)) return undefined;
  return pathFor(
    (await issueCredential(context, { kind: "setup", expiresAt: timestampIn(context, SETUP_MS), details: {} })).secret,
  );
}

export async function invite(context: Context, actor: Actor, slug: string, role: Role): Promise<{ path: string }> {
  const { id } = await requireTrip(context, actor, slug, "manage");
  const fields = { person: actor.id, trip: id, expiresAt: timestampIn(context, INVITATION_MS), details: { role } };
  return { path: pathFor((await issueCredential(context, { kind: "invitation", ...fields })).secret) };
}

export async function withdrawInvitation(context: Context, actor: Actor, slug: string, id: string): Promise<void> {
  const row = await requireTrip(context, actor, slug, "manage");
  await context.store.credentials.remove(["invitation"], { trip: row.id, id });
}

const unusable = (): Refusal => new Refusal(message("error.invitation-unusable"), [], "missing");

/** `to` is absent for a setup link. */
async function open(
  context: Context,
  secret: string,
): Promise<{ credential: Credential; to?: { row: TripRow; role: Role } }> {
  const credential = await findCredential(context, ["setup", "invitation"], secret);
  if (credential?.kind === "setup" && !(await hasAccounts(context))) return { credential };
  if (!credential?.person || !credential.trip || !("role" in credential.details)) throw unusable();
  const row = await findTrip(context, { id: credential.person, kind: "person" }, { id: credential.trip }, "manage");
  if (!row || row.deletedAt) throw unusable();
  return { credential, to: { row, role: credential.details.role } };
}

interface Invitation {
  /** Absent for a setup link. */
  trip?: { title: string; role: Role; from: string };
}

export async function readInvitation(context: Context, secret: string): Promise<Invitation> {
  const { credential, to } = await open(context, secret);
  if (!to) return {};
  const [from] = await context.store.people.find([credential.person ?? ""]);
  const { title } = infoOf((await stateOf(context, to.row)).trip.plan);
  return { trip: { title, role: to.role, from: from?.name ?? "" } };
}

/**
 * `joiner` is a signed-in person, or a function that creates an account with the given id. The first account gets
 * `LOCAL_OWNER`'s id, so it owns the trips made before sign-in was turned on.
 */
export async function acceptInvitation(
  context: Context,
  secret: string,
  joiner: Actor | ((id: string) => Promise<void>),
): Promise<{ slug?: string }> {
  const { credentials, people } = context.store;
  const { credential, to } = await open(context, secret);
  const isNew = typeof joiner === "function";
  const newAccountId = (): string => (to ? context.newId() : LOCAL_OWNER.id);
  const id = isNew ? newAccountId() : joiner.id;
  // An owner who tries their own link does not use it up.
  if (to && isAtLeast(roleOf({ id }, to.row), to.role)) return { slug: to.row.slug };
  if (!(await credentials.remove([credential.kind], { id: credential.id }))) throw unusable();
  try {
    if (isNew) await joiner(id);
    if (to) await people.setRole(to.row.id, id, to.role);
  } catch (error) {
    await credentials.add(credential);
    throw error;
  }
  if (to) context.watchers.check(to.row.id);
  return { slug: to?.row.slug };
}
