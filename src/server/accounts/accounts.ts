// What an entry point loads when sign-in is on, and gives to `createApp`. It knows no platform.

import { readerOfFeed } from "../../service/accounts/feeds.ts";
import { inviteOwner } from "../../service/accounts/invitations.ts";
import { bearerOf } from "../../service/accounts/tokens.ts";
import type { Context } from "../../service/context.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import type { Admits } from "../route.ts";
import { openSessions, type Sessions } from "./sessions.ts";

export interface AccountsOptions {
  /** The origin at which people reach the server, when that is not the one that its requests name. */
  publicUrl?: string;
  /** The network address that a request is from, for limiting guesses. `env` is what the platform gave with it. */
  clientAddress(request: Request, env: unknown): string | undefined;
  /** The origins at which the local network reaches the server. */
  localAddresses?(): string[];
  /** Reads an OAuth client's JSON, and must never connect to a private network. Without it, clients have to register. */
  fetchPublic?(url: string): Promise<unknown>;
}

export interface Accounts extends AccountsOptions {
  sessions: Sessions;
  /** Whom a request is from, among those that its route admits. */
  identify(request: Request, admits: Admits | "mcp" | undefined): Promise<Actor | undefined>;
  /** The path of a fresh one-time link that makes the first account, unless that exists. */
  inviteOwner(): Promise<string | undefined>;
}

export async function openAccounts(context: Context, options: AccountsOptions): Promise<Accounts> {
  const sessions = await openSessions(context, options.publicUrl);
  return {
    ...options,
    sessions,
    inviteOwner: () => inviteOwner(context),
    async identify(request, admits): Promise<Actor | undefined> {
      const atMcp = admits === "mcp";
      const token = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
      if (token && (atMcp || admits === "agents")) return bearerOf(context, token, { atMcp });
      const key = admits === "feeds" && new URL(request.url).searchParams.get("key");
      if (key) return readerOfFeed(context, key);
      if (atMcp || !request.headers.has("cookie")) return undefined;
      const { person } = await sessions.personOf(request);
      return person && { id: person.id, kind: "person", name: person.name };
    },
  };
}
