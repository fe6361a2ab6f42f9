// What OAuth grants: a code, then a connection with a refresh token, and its short-lived access tokens.

import type { Pass, PassDetails } from "../../store/credentials.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import { type Context, timestamp } from "../context.ts";
import { after, HOUR_MS, hashOf, issue, newSecret, passFor } from "./credentials.ts";
import { reachOf } from "./tokens.ts";

const CODE_MS = 5 * 60_000;
/** A connection that goes unused for this long ends. */
const IDLE_MS = 90 * DAY_MS;
/** A secret that comes again this soon is a client's retry. Later, it means that someone else has a copy. */
const RETRY_MS = 60_000;
const REMEMBERED_MS = 30 * DAY_MS;

export interface Tokens {
  access: string;
  refresh: string;
  seconds: number;
}

export async function issueCode(
  context: Context,
  actor: Actor,
  details: PassDetails["code"],
  trip?: string,
): Promise<string> {
  const reach = await reachOf(context, actor, trip);
  return (await issue(context, { kind: "code", ...reach, expiresAt: after(context, CODE_MS), details })).secret;
}

async function tokensOf(context: Context, { id: parent }: Pass, spent: string, refresh: string): Promise<Tokens> {
  await issue(context, { kind: "spent", parent, expiresAt: after(context, REMEMBERED_MS), details: {} }, spent);
  const terms = { kind: "access", parent, expiresAt: after(context, HOUR_MS), details: {} } as const;
  return { access: (await issue(context, terms, newSecret("wba_"))).secret, refresh, seconds: HOUR_MS / 1000 };
}

async function endIfReplayed(context: Context, secret: string): Promise<undefined> {
  const spent = await passFor(context, ["spent"], secret);
  if (!spent?.parent || context.now() - Date.parse(spent.createdAt) <= RETRY_MS) return;
  await context.store.passes.remove(["connection"], { id: spent.parent });
}

export async function redeemCode(
  context: Context,
  given: { code: string; client: string; verifier: string; redirectUri?: string },
): Promise<Tokens | undefined> {
  const code = await passFor(context, ["code"], given.code);
  if (!code) return endIfReplayed(context, given.code);
  const { name, client, redirectUri, challenge } = code.details;
  const isTheirs = client === given.client && (given.redirectUri ?? redirectUri) === redirectUri;
  if (!isTheirs || challenge !== (await hashOf(given.verifier))) return undefined;
  if (!(await context.store.passes.remove(["code"], { id: code.id }))) return undefined;
  const terms = { person: code.person, trip: code.trip, expiresAt: after(context, IDLE_MS), details: { name, client } };
  const { pass, secret } = await issue(context, { kind: "connection", ...terms }, newSecret("wbr_"));
  return tokensOf(context, pass, given.code, secret);
}

/** A refresh token works once, and is replaced. */
export async function refreshTokens(context: Context, token: string, client: string): Promise<Tokens | undefined> {
  const connection = await passFor(context, ["connection"], token);
  if (!connection) return endIfReplayed(context, token);
  if (connection.details.client !== client) return undefined;
  const next = newSecret("wbr_");
  const renewal = { hash: await hashOf(next), expiresAt: after(context, IDLE_MS), usedAt: timestamp(context) };
  return (await context.store.passes.update(connection, renewal))
    ? tokensOf(context, connection, token, next)
    : undefined;
}

/** A client gives up its connection, by either of its tokens. */
export async function disconnect(context: Context, token: string): Promise<void> {
  const pass = await passFor(context, ["connection", "access"], token);
  if (pass) await context.store.passes.remove(["connection"], { id: pass.parent ?? pass.id });
}
