// A server with sign-in, and the browsers and agents that call it.
import { expect } from "vitest";
import type { Context } from "../../service/context.ts";
import { contextWithTrip } from "../../service/testing.ts";
import { createApp } from "../app.ts";
import { type AccountsOptions, openAccounts } from "./accounts.ts";

export const ORIGIN = "https://trips.example";
export const TRIP = "/api/trips/kyoto";
export const PASSWORD = "a long walk by the river";

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** The JSON, if it is JSON. */
  body: ReturnType<typeof JSON.parse>;
}

type Headed = Record<string, string>;

/** Keeps its cookie, as a browser does. */
export interface Visitor {
  headers: Headed;
  fetch(path: string, init?: RequestInit): Promise<Response>;
  send(method: string, path: string, body?: unknown, headers?: Headed): Promise<Reply>;
  /** The JSON of a reply that must be a success. */
  ok(method: string, path: string, body?: unknown): Promise<Reply["body"]>;
}

export interface Site {
  context: Context;
  /** Advances the server's clock. */
  wait(ms: number): void;
  visitor(headers?: Headed): Visitor;
  setupSecret(): Promise<string>;
  /** Makes an account with a link, and gives its signed-in browser. */
  join(secret: string, name: string): Promise<Visitor>;
}

export const secretOf = (path = ""): string => path.split("#")[1] ?? "";
export const accountOf = (name: string): object => ({ name, email: `${name}@example.com`, password: PASSWORD });

/** Sign-in has just been turned on for a local install that has the trip `kyoto`. */
export async function openSite(options: Partial<AccountsOptions> = {}): Promise<Site> {
  const local = await contextWithTrip();
  let waited = 0;
  const context = { ...local, now: () => Date.UTC(2027, 0, 2) + waited };
  const clientAddress = (request: Request): string => request.headers.get("x-forwarded-for") ?? "192.0.2.1";
  const accounts = await openAccounts(context, { publicUrl: ORIGIN, clientAddress, ...options });
  const app = createApp(context, { accounts, log: (error) => expect.soft(error).toBeUndefined() });

  const visitor: Site["visitor"] = (headers = {}) => {
    const self: Visitor = {
      headers,
      async fetch(path, init): Promise<Response> {
        const sent = { ...headers, ...Object.fromEntries(new Headers(init?.headers)) };
        const response = await app.request(new URL(path, ORIGIN), { ...init, headers: sent });
        const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
        if (cookies.length > 0) headers.cookie = cookies.join("; ");
        return response;
      },
      async send(method, path, body, more): Promise<Reply> {
        const init = { method, body: JSON.stringify(body), headers: { "content-type": "application/json", ...more } };
        const response = await self.fetch(path, init);
        const type = response.headers.get("content-type") ?? "";
        const isEndless = path.includes("/events") && response.ok;
        const text = isEndless ? String(await response.body?.cancel()) : await response.text();
        return {
          status: response.status,
          headers: response.headers,
          text,
          body: /json/.test(type) && JSON.parse(text),
        };
      },
      async ok(method, path, body): Promise<Reply["body"]> {
        const reply = await self.send(method, path, body);
        expect(reply.status, `${method} ${path}: ${reply.text}`).toBeLessThan(300);
        return reply.body;
      },
    };
    return self;
  };
  return {
    context,
    visitor,
    wait: (ms) => {
      waited += ms;
    },
    setupSecret: async () => secretOf(await accounts.inviteOwner()),
    async join(secret, name): Promise<Visitor> {
      const browser = visitor();
      await browser.ok("POST", "/api/invitation/accept", { secret, account: accountOf(name) });
      return browser;
    },
  };
}

export interface OwnedSite extends Site {
  owner: Visitor;
  /** The secret of a new invitation to `kyoto`. */
  invite(role: string): Promise<string>;
}

export async function ownedSite(options?: Partial<AccountsOptions>): Promise<OwnedSite> {
  const site = await openSite(options);
  const owner = await site.join(await site.setupSecret(), "owner");
  return {
    ...site,
    owner,
    invite: async (role) => secretOf((await owner.ok("POST", `${TRIP}/invitations`, { role })).path),
  };
}

export const refused = (status: number, code: string): object => ({ status, body: { error: { code } } });
