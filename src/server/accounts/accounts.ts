// Sign-in. An entry point calls `openAccounts` and passes the result to `createApp`.

import { authenticateFeed } from "../../service/accounts/feeds.ts";
import { inviteOwner } from "../../service/accounts/invitations.ts";
import { authenticateToken } from "../../service/accounts/tokens.ts";
import type { Context } from "../../service/context.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { bearerTokenOf } from "../headers.ts";
import { openSessions, type Sessions } from "./sessions.ts";

export interface AccountsOptions {
  /** The public origin, if it differs from the one in requests, as behind a proxy. */
  publicUrl?: string;
  /** The client's IP address, for rate limits. `env` is the platform's per-request bindings. */
  clientAddress(request: Request, env: unknown): string | undefined;
  /** The server's origins on the local network. */
  localAddresses?(): string[];
  /** Fetches an OAuth client's metadata, never from a private network. Without it, clients must register. */
  fetchPublic?(url: string): Promise<unknown>;
}

/** Who may call a route besides signed-in people: anyone, agents with a token, or holders of a feed key. */
export type Admits = "anyone" | "agents" | "feeds";

export interface Accounts extends AccountsOptions {
  sessions: Sessions;
  /** Authenticates a request by the methods that its route accepts. */
  identify(request: Request, admits: Admits | "mcp" | undefined): Promise<Actor | undefined>;
  /** Returns the path of a new setup link, unless the first account exists. */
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
      const token = bearerTokenOf(request);
      if (token && (atMcp || admits === "agents")) return authenticateToken(context, token, { atMcp });
      const key = admits === "feeds" && new URL(request.url).searchParams.get("key");
      if (key) return authenticateFeed(context, key);
      if (atMcp || !request.headers.has("cookie")) return undefined;
      const { person } = await sessions.personOf(request);
      return person && { id: person.id, kind: "person", name: person.name };
    },
  };
}
