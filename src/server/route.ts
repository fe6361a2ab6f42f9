import type * as z from "zod";
import type { Context } from "../service/context.ts";
import type { Actor } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";
import type { Accounts } from "./accounts/accounts.ts";

/** One request, already checked against its route's schemas. */
export interface Call<Body = unknown, Query = unknown> {
  context: Context;
  actor: Actor;
  request: Request;
  /** Empty for a route whose path has none. */
  slug: string;
  /** The path's parameters and the query's. */
  query: Query;
  body: Body;
  /** Aborted when the server is shutting down. */
  closing?: AbortSignal;
  /** Absent from a server without sign-in. */
  accounts?: Accounts;
  /** The client's network address, or empty if it is not known. */
  address: string;
}

/** Whom a route answers besides people who are signed in: anyone at all, a token's bearer, or a feed's subscriber. */
export type Admits = "anyone" | "agents" | "feeds";

/** One line of the API: enough to serve it, to describe it and to test it without knowing it. */
export interface Route<Body = unknown, Query = unknown, Reply = unknown> {
  method: "get" | "post" | "put" | "delete";
  /** With parameters in braces, as OpenAPI writes them. */
  path: string;
  /** The operation's id in the OpenAPI document. */
  name: string;
  summary: string;
  admits?: Admits;
  /** A server without sign-in does not have it. */
  needsAccounts?: true;
  query?: z.ZodObject & z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** The media type of a body that has no schema, which the handler reads itself. */
  consumes?: string;
  /** 200 by default. */
  status?: 200 | 201 | 204;
  reply?: z.ZodType<Reply>;
  /** The media type of a reply that has no schema. */
  produces?: string;
  /** What 409 means here. */
  conflict?: string;
  /** What it returns is sent as JSON, unless it is a whole response. */
  handle(call: Call<Body, Query>): Promise<NoInfer<Reply> | Response>;
}

/** Ties a handler's types to its route's schemas. */
export function route<Body, Query, Reply = void>(definition: Route<Body, Query, Reply>): Route {
  return definition;
}

export function onlyWithAccounts(routes: Route[]): Route[] {
  return routes.map((one) => ({ ...one, needsAccounts: true }));
}

export function needAccounts({ accounts }: Pick<Call, "accounts">): Accounts {
  if (!accounts) throw new Refusal(message("error.accounts-off"), [], "missing");
  return accounts;
}

export function markdown(text: string): Response {
  return new Response(text, { headers: { "content-type": "text/markdown; charset=utf-8" } });
}

export function signInFirst(): Refusal {
  return new Refusal(message("error.signed-out"), [], "signed-out");
}

/** Where people and agents reach this server, without a closing slash. */
export function originOf({ accounts, request }: Pick<Call, "accounts" | "request">): string {
  return accounts?.publicUrl ?? new URL(request.url).origin;
}
