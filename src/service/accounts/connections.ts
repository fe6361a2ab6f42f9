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

async function markSpent(context: Context, { id: parent }: Credential, secret: string): Promise<void> {
  const expiresAt = timestampIn(context, REMEMBERED_MS);
  await issueCredential(context, { kind: "spent", parent, expiresAt, details: {} }, secret);
}

async function issueTokens(context: Context, { id: parent }: Credential, refresh: string): Promise<Tokens> {
  const fields = { kind: "access", parent, expiresAt: timestampIn(context, HOUR_MS), details: {} } as const;
  return {
    access: (await issueCredential(context, fields, newSecret("wba_"))).secret,
    refresh,
    seconds: HOUR_MS / 1000,
  };
}

async function endIfReplayed(context: Context, secret: string): Promise<undefined> {
  const spent = await findCredential(context, ["spent"], secret);
  if (!spent?.parent || context.now() - Date.parse(spent.createdAt) < RETRY_MS) return;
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
  await markSpent(context, credential, given.code);
  return issueTokens(context, credential, secret);
}

/** The token that replaces one used within `RETRY_MS`. It is derived, so a retry gets the same without it being stored. */
async function successorOf(context: Context, token: string): Promise<string | undefined> {
  const retry = await findCredential(context, ["retry"], `retry ${token}`);
  return retry && `wbr_${await hashOf(retry.details.salt + token)}`;
}

/** Concurrent calls agree on the successor, because only the first one's salt is stored. */
async function rotate(context: Context, connection: Credential, token: string): Promise<void> {
  const retry = { kind: "retry", expiresAt: timestampIn(context, RETRY_MS), details: { salt: newSecret() } } as const;
  await issueCredential(context, retry, `retry ${token}`);
  const next = await successorOf(context, token);
  if (!next) return;
  const renewal = { hash: await hashOf(next), expiresAt: timestampIn(context, IDLE_MS), usedAt: timestamp(context) };
  if (await context.store.credentials.update(connection, renewal)) await markSpent(context, connection, token);
}

/**
 * Replaces the refresh token. Hosted clients repeat a refresh, so a retry gets the connection's current token: whichever
 * reply the client keeps works, and a connection still has only one.
 */
export async function refreshTokens(context: Context, token: string, client: string): Promise<Tokens | undefined> {
  const connection = await findCredential(context, ["connection"], token);
  if (connection?.details.client === client) await rotate(context, connection, token);
  for (let next = await successorOf(context, token); next; next = await successorOf(context, next)) {
    const current = await findCredential(context, ["connection"], next);
    if (current) return current.details.client === client ? issueTokens(context, current, next) : undefined;
  }
  return endIfReplayed(context, token);
}

/** Revokes the connection that a refresh or access token belongs to. */
export async function disconnect(context: Context, token: string): Promise<void> {
  const credential = await findCredential(context, ["connection", "access"], token);
  if (credential) await context.store.credentials.remove(["connection"], { id: credential.parent ?? credential.id });
}
