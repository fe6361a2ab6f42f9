// Making and recognising secrets. Each has 192 random bits, so a plain hash of it is safe to store.
import type { Pass, PassKind } from "../../store/credentials.ts";
import { type Context, timestamp } from "../context.ts";

export const HOUR_MS = 3_600_000;

function base64url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** In hexadecimal, which no chat app takes for formatting or for the end of a link. */
export function newSecret(prefix = ""): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return prefix + Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** SHA-256, spelt as PKCE spells it. */
export async function hashOf(secret: string): Promise<string> {
  return base64url(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(secret))));
}

export function after(context: Context, ms: number): string {
  return new Date(context.now() + ms).toISOString();
}

type Terms<Kind extends PassKind> = Omit<Pass<Kind>, "id" | "hash" | "createdAt">;

export async function issue<Kind extends PassKind>(
  context: Context,
  terms: Terms<Kind>,
  secret = newSecret(),
): Promise<{ pass: Pass<Kind>; secret: string }> {
  const pass = { ...terms, id: context.newId(), hash: await hashOf(secret), createdAt: timestamp(context) };
  await context.store.passes.add(pass);
  return { pass, secret };
}

/** The pass that a secret stands for, unless it has expired or is of another kind. */
export async function passFor<Kind extends PassKind>(
  context: Context,
  kinds: readonly Kind[],
  secret: string,
): Promise<Pass<Kind> | undefined> {
  return (await context.store.passes.find(kinds, { hash: await hashOf(secret) }, timestamp(context)))[0];
}
