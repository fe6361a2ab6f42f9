// Issuing and looking up secrets. Each has 192 random bits, so an unsalted hash is safe to store.
import type { Credential, CredentialKind } from "../../store/credentials.ts";
import { type Context, timestamp } from "../context.ts";

export const HOUR_MS = 3_600_000;

function base64url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Hexadecimal, because chat apps treat `_` and `-` as formatting or as the end of a link. */
export function newSecret(prefix = ""): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return prefix + Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** SHA-256 in base64url, as PKCE requires. */
export async function hashOf(secret: string): Promise<string> {
  return base64url(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(secret))));
}

export function timestampIn(context: Context, ms: number): string {
  return new Date(context.now() + ms).toISOString();
}

type NewCredential<Kind extends CredentialKind> = Omit<Credential<Kind>, "id" | "hash" | "createdAt">;

export async function issueCredential<Kind extends CredentialKind>(
  context: Context,
  fields: NewCredential<Kind>,
  secret = newSecret(),
): Promise<{ credential: Credential<Kind>; secret: string }> {
  const credential = { ...fields, id: context.newId(), hash: await hashOf(secret), createdAt: timestamp(context) };
  await context.store.credentials.add(credential);
  return { credential, secret };
}

/** Finds an unexpired credential by its secret. */
export async function findCredential<Kind extends CredentialKind>(
  context: Context,
  kinds: readonly Kind[],
  secret: string,
): Promise<Credential<Kind> | undefined> {
  return (await context.store.credentials.find(kinds, { hash: await hashOf(secret) }, timestamp(context)))[0];
}
