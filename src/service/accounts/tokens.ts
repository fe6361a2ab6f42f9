// Agents' access to an account: API tokens and OAuth connections.
import type { Credential } from "../../store/credentials.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { type Context, ignoreFailure, timestamp } from "../context.ts";
import { authorise, requireTrip } from "./access.ts";
import { findCredential, HOUR_MS, issueCredential, newSecret } from "./credentials.ts";

const KINDS = ["token", "connection"] as const;
type Grant = Credential<(typeof KINDS)[number]>;

interface AgentAccess extends Pick<Grant, "id" | "kind" | "createdAt" | "usedAt"> {
  name: string;
  /** The trip's slug, if access is limited to one trip. */
  trip?: string;
}

export async function listAgents(context: Context, actor: Actor): Promise<AgentAccess[]> {
  authorise(actor, "attend", { owner: actor.id });
  const grants = await context.store.credentials.find(KINDS, { person: actor.id }, timestamp(context));
  const rows = await context.store.lists.withIds(grants.flatMap(({ trip }) => trip ?? []));
  return grants.map(({ id, kind, createdAt, usedAt, details: { name }, trip }) => ({
    id,
    kind,
    name,
    createdAt,
    usedAt,
    trip: rows.find((row) => row.id === trip)?.slug,
  }));
}

/** The person, and optionally the one trip, that a new agent credential is limited to. */
export async function scopeOf(
  context: Context,
  actor: Actor,
  slug?: string,
): Promise<Pick<Credential, "person" | "trip">> {
  authorise(actor, "attend", { owner: actor.id });
  return { person: actor.id, trip: slug === undefined ? undefined : (await requireTrip(context, actor, slug)).id };
}

/** Only the token's hash is stored, so it cannot be shown again. */
export async function createToken(
  context: Context,
  actor: Actor,
  { name, trip }: { name: string; trip?: string },
): Promise<{ id: string; token: string }> {
  const fields = { kind: "token", ...(await scopeOf(context, actor, trip)), details: { name } } as const;
  const { credential, secret } = await issueCredential(context, fields, newSecret("wb_"));
  return { id: credential.id, token: secret };
}

export async function revokeAgent(context: Context, actor: Actor, id: string): Promise<void> {
  authorise(actor, "attend", { owner: actor.id });
  if (await context.store.credentials.remove(KINDS, { id, person: actor.id })) return;
  throw new Refusal(message("error.no-such-token"), [], "missing");
}

/** Authenticates a bearer token. OAuth access tokens are valid only at `/mcp`. */
export async function authenticateToken(
  context: Context,
  token: string,
  { atMcp }: { atMcp: boolean },
): Promise<Actor | undefined> {
  const { credentials } = context.store;
  const now = timestamp(context);
  const credential = await findCredential(context, atMcp ? ["token", "access"] : ["token"], token);
  const [grant] = credential ? await credentials.find(KINDS, { id: credential.parent ?? credential.id }, now) : [];
  if (!grant?.person) return undefined;
  if (!grant.usedAt || Date.parse(now) - Date.parse(grant.usedAt) > HOUR_MS) {
    await ignoreFailure(credentials.update(grant, { usedAt: now }));
  }
  return { id: grant.person, kind: "agent", name: grant.details.name, only: grant.trip };
}
