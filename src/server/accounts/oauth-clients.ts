// OAuth clients. A client either registers (RFC 7591) or uses the URL of its metadata document as its id.

import * as z from "zod";
import { isAllowedEndpoint } from "../../providers/public-address.ts";
import { isLoopback } from "../../providers/settings.ts";
import { findCredential, issueCredential, newSecret, timestampIn } from "../../service/accounts/credentials.ts";
import type { Context } from "../../service/context.ts";
import { message, Refusal } from "../../trip/message.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import type { Accounts } from "./accounts.ts";

/** Anyone can register, so a registration expires unless a person approves the client. */
const UNAPPROVED_MS = DAY_MS;
const APPROVED_MS = 3650 * DAY_MS;
const LONGEST_NAME = 80;
const BUILT_IN_SCHEMES = /^(about|blob|data|file|filesystem|ftp|http|javascript|vbscript|view-source|wss?):$/;

const isLocal = ({ protocol, hostname }: URL): boolean => protocol === "http:" && isLoopback(hostname);

/** Accepts HTTPS, loopback HTTP, or a native app's custom scheme. */
function isRedirect(text: string): boolean {
  const url = URL.canParse(text) && !text.includes("#") ? new URL(text) : undefined;
  return url !== undefined && !url.username && (isLocal(url) || !BUILT_IN_SCHEMES.test(url.protocol));
}

export const clientMetadata = z.object({
  client_id: z.string().optional(),
  client_name: z.string().nullish(),
  redirect_uris: z.array(z.string().max(2000).refine(isRedirect)).min(1).max(20),
});
type Metadata = z.infer<typeof clientMetadata>;

export interface OAuthClient {
  name: string;
  redirectUris: string[];
  /** The host of its metadata document. */
  publisher?: string;
}

export function hostOf(address: string): string {
  const { protocol, host } = new URL(address);
  return /^https?:$/.test(protocol) ? host : `${protocol}//${host}`;
}

function clientOf({ client_name: given, redirect_uris: redirectUris }: Metadata): OAuthClient {
  const name = [...(given ?? "").replace(/\p{C}/gu, " ").trim()].slice(0, LONGEST_NAME).join("");
  return { name: name || hostOf(redirectUris[0] ?? ""), redirectUris };
}

/** Returns the new `client_id`. */
export async function registerClient(context: Context, metadata: Metadata): Promise<string> {
  const fields = {
    kind: "client",
    expiresAt: timestampIn(context, UNAPPROVED_MS),
    details: clientOf(metadata),
  } as const;
  return (await issueCredential(context, fields, newSecret("wbc_"))).secret;
}

export async function approveClient(context: Context, id: string): Promise<void> {
  const credential = await findCredential(context, ["client"], id);
  if (credential) await context.store.credentials.update(credential, { expiresAt: timestampIn(context, APPROVED_MS) });
}

export async function findClient(context: Context, { fetchPublic }: Accounts, id: string): Promise<OAuthClient> {
  const registered = await findCredential(context, ["client"], id);
  if (registered) return registered.details;
  if (!fetchPublic || !URL.canParse(id)) throw new Refusal(message("error.oauth-client"));
  if (!isAllowedEndpoint(id, false)) throw new Refusal(message("error.oauth-private"));
  const { data } = clientMetadata.safeParse(await fetchPublic(id).catch(() => undefined));
  if (data?.client_id !== id) throw new Refusal(message("error.oauth-metadata", { host: hostOf(id) }));
  return { ...clientOf(data), publisher: hostOf(id) };
}

/** Requires an exact match, except for the port of a loopback URI (RFC 8252, section 7.3). */
export function allowsRedirect({ redirectUris }: OAuthClient, address: string): boolean {
  const portless = (text: string): string => {
    const url = new URL(text);
    return isLocal(url) ? Object.assign(url, { port: "" }).href : text;
  };
  return isRedirect(address) && redirectUris.map(portless).includes(portless(address));
}
