import type * as z from "zod";
import type { Context } from "../service/context.ts";
import type { Actor } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";
import type { Accounts, Admits } from "./accounts/accounts.ts";

/** One request, already checked against its route's schemas. */
export interface RouteCall<Body = unknown, Query = unknown> {
  context: Context;
  actor: Actor;
  request: Request;
  /** Empty if the path has no `{slug}`. */
  slug: string;
  /** Path and query parameters together. */
  query: Query;
  body: Body;
  /** Aborted when the server is shutting down. */
  closing?: AbortSignal;
  /** Absent from a server without sign-in. */
  accounts?: Accounts;
  /** The client's network address, or empty if it is not known. */
  address: string;
  /** Receives unexpected errors that happen after the reply has started. */
  log: (error: unknown) => void;
}

/** One API endpoint. The handler, the OpenAPI document and the access tests are all driven from this. */
export interface Route<Body = unknown, Query = unknown, Reply = unknown> {
  method: "get" | "post" | "put" | "delete";
  /** With parameters in braces, as OpenAPI writes them. */
  path: string;
  /** The operation's id in the OpenAPI document. */
  name: string;
  summary: string;
  admits?: Admits;
  /** Another site's page may call it, if sign-in is on. Only for a fixed path whose handler ignores who is signed in. */
  anyOrigin?: true;
  /** The route answers 404 when sign-in is off. */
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
  /** Documents the route's 409 reply. */
  conflict?: string;
  /** The result is sent as JSON, unless it is a `Response`. */
  handle(call: RouteCall<Body, Query>): Promise<NoInfer<Reply> | Response>;
}

/** Ties a handler's types to its route's schemas. */
export function route<Body, Query, Reply = void>(definition: Route<Body, Query, Reply>): Route {
  return definition;
}

export function onlyWithAccounts(routes: Route[]): Route[] {
  return routes.map((one) => ({ ...one, needsAccounts: true }));
}

export function requireAccounts({ accounts }: Pick<RouteCall, "accounts">): Accounts {
  if (!accounts) throw new Refusal(message("error.accounts-off"), [], "missing");
  return accounts;
}

export function markdown(text: string): Response {
  return new Response(text, { headers: { "content-type": "text/markdown; charset=utf-8" } });
}

export function signInFirst(): Refusal {
  return new Refusal(message("error.signed-out"), [], "signed-out");
}

/** The server's public origin, without a trailing slash. */
export function originOf({ accounts, request }: Pick<RouteCall, "accounts" | "request">): string {
  return accounts?.publicUrl ?? new URL(request.url).origin;
}
