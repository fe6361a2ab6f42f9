// The agents that a person has let in: with a token that they pasted, or through OAuth.
import type { Pass } from "../../store/credentials.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { type Context, quietly, timestamp } from "../context.ts";
import { authorise, needTrip } from "./access.ts";
import { HOUR_MS, issue, newSecret, passFor } from "./credentials.ts";

const KINDS = ["token", "connection"] as const;
type Grant = Pass<(typeof KINDS)[number]>;

interface AgentAccess extends Pick<Grant, "id" | "kind" | "createdAt" | "usedAt"> {
  name: string;
  /** The slug of the only trip that it reaches. */
  trip?: string;
}

export async function listAgents(context: Context, actor: Actor): Promise<AgentAccess[]> {
  authorise(actor, "attend", { owner: actor.id });
  const grants = await context.store.passes.find(KINDS, { person: actor.id }, timestamp(context));
  const rows = await context.store.lists.withIds(grants.flatMap(({ trip }) => trip ?? []));
  return grants.map(({ id, kind, createdAt, usedAt, details: { name }, trip }) => ({
    ...{ id, kind, name, createdAt, usedAt },
    trip: rows.find((row) => row.id === trip)?.slug,
  }));
}

/** Whom an agent is to work for, and on which trip if it is only one. */
export async function reachOf(context: Context, actor: Actor, slug?: string): Promise<Pick<Pass, "person" | "trip">> {
  authorise(actor, "attend", { owner: actor.id });
  return { person: actor.id, trip: slug === undefined ? undefined : (await needTrip(context, actor, slug)).id };
}

/** The token is given once. Only its hash is kept. */
export async function createToken(
  context: Context,
  actor: Actor,
  { name, trip }: { name: string; trip?: string },
): Promise<{ id: string; token: string }> {
  const terms = { kind: "token", ...(await reachOf(context, actor, trip)), details: { name } } as const;
  const { pass, secret } = await issue(context, terms, newSecret("wb_"));
  return { id: pass.id, token: secret };
}

export async function revokeAgent(context: Context, actor: Actor, id: string): Promise<void> {
  authorise(actor, "attend", { owner: actor.id });
  if (await context.store.passes.remove(KINDS, { id, person: actor.id })) return;
  throw new Refusal(message("error.no-such-token"), [], "missing");
}

/** The agent that bears a token. One from OAuth was issued for `/mcp`, and holds nowhere else. */
export async function bearerOf(
  context: Context,
  token: string,
  { atMcp }: { atMcp: boolean },
): Promise<Actor | undefined> {
  const { passes } = context.store;
  const now = timestamp(context);
  const pass = await passFor(context, atMcp ? ["token", "access"] : ["token"], token);
  const [grant] = pass ? await passes.find(KINDS, { id: pass.parent ?? pass.id }, now) : [];
  if (!grant?.person) return undefined;
  if (!grant.usedAt || Date.parse(now) - Date.parse(grant.usedAt) > HOUR_MS) {
    await quietly(passes.update(grant, { usedAt: now }));
  }
  return { id: grant.person, kind: "agent", name: grant.details.name, only: grant.trip };
}
