// Who an OAuth client is: one whose id is the address of its metadata document, or one that has registered itself.

import * as z from "zod";
import { isAllowedEndpoint } from "../../providers/public-address.ts";
import { after, issue, newSecret, passFor } from "../../service/accounts/credentials.ts";
import type { Context } from "../../service/context.ts";
import { message, Refusal } from "../../trip/message.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import { isLoopback } from "../guards.ts";
import type { Accounts } from "./accounts.ts";

/** Anyone can register, so a registration lapses unless a person allows the client. */
const UNCLAIMED_MS = DAY_MS;
const CLAIMED_MS = 3650 * DAY_MS;
const LONGEST_NAME = 80;
const BROWSERS_OWN = /^(about|blob|data|file|filesystem|ftp|http|javascript|vbscript|view-source|wss?):$/;

const isLocal = ({ protocol, hostname }: URL): boolean => protocol === "http:" && isLoopback(hostname);

/** HTTPS, this computer, or an installed app's own scheme. */
function isRedirect(text: string): boolean {
  const url = URL.canParse(text) && !text.includes("#") ? new URL(text) : undefined;
  return url !== undefined && !url.username && (isLocal(url) || !BROWSERS_OWN.test(url.protocol));
}

export const clientMetadata = z.object({
  client_id: z.string().optional(),
  client_name: z.string().nullish(),
  redirect_uris: z.array(z.string().max(2000).refine(isRedirect)).min(1).max(20),
});
type Metadata = z.infer<typeof clientMetadata>;

export interface Client {
  name: string;
  redirectUris: string[];
  /** The host that vouches for its name. */
  publisher?: string;
}

export function hostOf(address: string): string {
  const { protocol, host } = new URL(address);
  return /^https?:$/.test(protocol) ? host : `${protocol}//${host}`;
}

function clientOf({ client_name: given, redirect_uris: redirectUris }: Metadata): Client {
  const name = [...(given ?? "").replace(/\p{C}/gu, " ").trim()].slice(0, LONGEST_NAME).join("");
  return { name: name || hostOf(redirectUris[0] ?? ""), redirectUris };
}

/** Returns its id. */
export async function registerClient(context: Context, metadata: Metadata): Promise<string> {
  const terms = { kind: "client", expiresAt: after(context, UNCLAIMED_MS), details: clientOf(metadata) } as const;
  return (await issue(context, terms, newSecret("wbc_"))).secret;
}

export async function keepClient(context: Context, id: string): Promise<void> {
  const pass = await passFor(context, ["client"], id);
  if (pass) await context.store.passes.update(pass, { expiresAt: after(context, CLAIMED_MS) });
}

export async function findClient(context: Context, { fetchPublic }: Accounts, id: string): Promise<Client> {
  const registered = await passFor(context, ["client"], id);
  if (registered) return registered.details;
  if (!fetchPublic || !URL.canParse(id)) throw new Refusal(message("error.oauth-client"));
  if (!isAllowedEndpoint(id, false)) throw new Refusal(message("error.oauth-private"));
  const { data } = clientMetadata.safeParse(await fetchPublic(id).catch(() => undefined));
  if (data?.client_id !== id) throw new Refusal(message("error.oauth-metadata", { host: hostOf(id) }));
  return { ...clientOf(data), publisher: hostOf(id) };
}

/** Exactly one of the client's own, except that a program on the person's computer listens on whichever port is free. */
export function mayReturnTo({ redirectUris }: Client, address: string): boolean {
  const portless = (text: string): string => {
    const url = new URL(text);
    return isLocal(url) ? Object.assign(url, { port: "" }).href : text;
  };
  return isRedirect(address) && redirectUris.map(portless).includes(portless(address));
}
