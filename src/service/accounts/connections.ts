// OAuth grants: a code is exchanged for a connection, which has one refresh token and short-lived access tokens.

import type { Credential, CredentialDetails } from "../../store/credentials.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import { type Context, timestamp } from "../context.ts";
import { findCredential, HOUR_MS, hashOf, issueCredential, newSecret, timestampIn } from "./credentials.ts";
import { scopeOf } from "./tokens.ts";

const CODE_MS = 5 * 60_000;
/** A connection that goes unused for this long ends. */
const IDLE_MS = 90 * DAY_MS;
/** A code or refresh token reused within this time is a retry. Later reuse means theft, and ends the connection. */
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
  details: CredentialDetails["code"],
  trip?: string,
): Promise<string> {
  const reach = await scopeOf(context, actor, trip);
  return (await issueCredential(context, { kind: "code", ...reach, expiresAt: timestampIn(context, CODE_MS), details }))
    .secret;
}

async function issueTokens(
  context: Context,
  { id: parent }: Credential,
  spent: string,
  refresh: string,
): Promise<Tokens> {
  await issueCredential(
    context,
    { kind: "spent", parent, expiresAt: timestampIn(context, REMEMBERED_MS), details: {} },
    spent,
  );
  const fields = { kind: "access", parent, expiresAt: timestampIn(context, HOUR_MS), details: {} } as const;
  return {
    access: (await issueCredential(context, fields, newSecret("wba_"))).secret,
    refresh,
    seconds: HOUR_MS / 1000,
  };
}

async function endIfReplayed(context: Context, secret: string): Promise<undefined> {
  const spent = await findCredential(context, ["spent"], secret);
  if (!spent?.parent || context.now() - Date.parse(spent.createdAt) <= RETRY_MS) return;
  await context.store.credentials.remove(["connection"], { id: spent.parent });
}

export async function redeemCode(
  context: Context,
  given: { code: string; client: string; verifier: string; redirectUri?: string },
): Promise<Tokens | undefined> {
  const code = await findCredential(context, ["code"], given.code);
  if (!code) return endIfReplayed(context, given.code);
  const { name, client, redirectUri, challenge } = code.details;
  const isTheirs = client === given.client && (given.redirectUri ?? redirectUri) === redirectUri;
  if (!isTheirs || challenge !== (await hashOf(given.verifier))) return undefined;
  if (!(await context.store.credentials.remove(["code"], { id: code.id }))) return undefined;
  const fields = {
    person: code.person,
    trip: code.trip,
    expiresAt: timestampIn(context, IDLE_MS),
    details: { name, client },
  };
  const { credential, secret } = await issueCredential(context, { kind: "connection", ...fields }, newSecret("wbr_"));
  return issueTokens(context, credential, given.code, secret);
}

/** Rotates the refresh token: each works once. */
export async function refreshTokens(context: Context, token: string, client: string): Promise<Tokens | undefined> {
  const connection = await findCredential(context, ["connection"], token);
  if (!connection) return endIfReplayed(context, token);
  if (connection.details.client !== client) return undefined;
  const next = newSecret("wbr_");
  const renewal = { hash: await hashOf(next), expiresAt: timestampIn(context, IDLE_MS), usedAt: timestamp(context) };
  return (await context.store.credentials.update(connection, renewal))
    ? issueTokens(context, connection, token, next)
    : undefined;
}

/** Revokes the connection that a refresh or access token belongs to. */
export async function disconnect(context: Context, token: string): Promise<void> {
  const credential = await findCredential(context, ["connection", "access"], token);
  if (credential) await context.store.credentials.remove(["connection"], { id: credential.parent ?? credential.id });
}
