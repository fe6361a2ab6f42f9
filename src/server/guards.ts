// Security headers, the check of the public URL, and middleware against cross-site requests and DNS rebinding.
import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { isLoopback } from "../providers/settings.ts";
import { message, Refusal } from "../trip/message.ts";
import { bearerTokenOf } from "./headers.ts";
import type { Route } from "./route.ts";

/** Validates the public URL setting, which must be a bare origin. */
export function publicOrigin(given: string | undefined): string | undefined {
  const text = given?.trim();
  if (!text) return undefined;
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.href !== `${url.origin}/`) throw new Refusal(message("error.public-url", { url: text }));
  return url.origin;
}

/** Inline styles are allowed for the published pages' colours. Scripts come only from this server's files. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

const HEADERS = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** The content security policy allows one external host: that of the map style. */
export function securityHeaders(mapStyle: string | undefined): MiddlewareHandler {
  const hosts = mapStyle === undefined ? "'self'" : `'self' ${new URL(mapStyle).origin}`;
  const policy = [...POLICY, `connect-src ${hosts}`, `img-src ${hosts} data: blob:`].join("; ");
  return async (c, next) => {
    await next();
    const { headers } = c.res;
    if (!headers.has("content-security-policy")) headers.set("content-security-policy", policy);
    for (const [name, value] of Object.entries(HEADERS)) if (!headers.has(name)) headers.set(name, value);
    if (!headers.has("cache-control")) headers.set("cache-control", "no-store");
  };
}

/** For a server without sign-in. Refuses non-loopback host names (DNS rebinding) and proxied requests. */
export const loopbackOnly: MiddlewareHandler = async ({ req }, next) => {
  const { hostname } = new URL(req.url);
  const host = req.header("host")?.replace(/:\d+$/, "") ?? hostname;
  const isForwarded = ["forwarded", "x-forwarded-for", "x-real-ip"].some((name) => req.header(name));
  if (!isLoopback(hostname) || !isLoopback(host) || isForwarded) {
    throw new Refusal(message("error.foreign-host"), [], "forbidden");
  }
  await next();
};

/** Refuses any other host name than the server's own address (DNS rebinding). */
export function hostOnly(origin: string): MiddlewareHandler {
  return async ({ req }, next) => {
    if (new URL(req.url).origin !== origin)
      throw new Refusal(message("error.wrong-host", { url: origin }), [], "forbidden");
    await next();
  };
}

/** Refuses cross-origin requests. With a public URL, that is the only allowed origin. */
export function sameSiteOnly(publicUrl?: string): MiddlewareHandler {
  return async ({ req }, next) => {
    const origin = publicUrl ?? new URL(req.url).origin;
    // A link or an image sends no Origin. Another site may link to the app, but not to the API.
    const isLinked = req.path.startsWith("/api/") && req.header("sec-fetch-site")?.endsWith("-site");
    if (isLinked || (req.header("origin") ?? origin) !== origin) {
      throw new Refusal(message("error.foreign-origin"), [], "forbidden");
    }
    await next();
  };
}

/**
 * For a server with sign-in. Like `sameSiteOnly`, but lets a client on any origin make the requests that no cookie can
 * authorise: MCP, the routes marked `anyOrigin`, and a bearer token's on a route that admits agents.
 */
export function sameSiteOrToken(routes: readonly Route[], publicUrl?: string): MiddlewareHandler {
  const open = new Set(["/mcp", ...routes.filter(({ anyOrigin }) => anyOrigin).map(({ path }) => path)]);
  const forAgents = routes.filter(({ admits }) => admits === "agents");
  const allow = cors({ allowMethods: ["GET", "POST", "DELETE"], exposeHeaders: ["WWW-Authenticate"], maxAge: 7200 });
  const refuseOthers = sameSiteOnly(publicUrl);
  return (c, next) => {
    const { path, method, raw } = c.req;
    // A preflight cannot carry the token.
    const isAgents = (route: Route): boolean =>
      route.path === path &&
      (method === "OPTIONS" || (method === route.method.toUpperCase() && bearerTokenOf(raw) !== undefined));
    return open.has(path) || forAgents.some(isAgents) ? allow(c, next) : refuseOthers(c, next);
  };
}
