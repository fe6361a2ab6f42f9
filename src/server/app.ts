import { Hono, type MiddlewareHandler } from "hono";
import { ANONYMOUS, hasAccounts, LOCAL_OWNER } from "../service/accounts/access.ts";
import type { Context } from "../service/context.ts";
import type { Actor } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";
import type { Accounts } from "./accounts/accounts.ts";
import { errorResponse } from "./errors.ts";
import { hostOnly, loopbackOnly, sameSiteOnly, sameSiteOrToken, securityHeaders } from "./guards.ts";
import { ANONYMOUS_BODY_BYTES, parseRequest, readJson } from "./input.ts";
import { JsonReply } from "./json-reply.ts";
import { originOf, requireAccounts, signInFirst } from "./route.ts";
import { ROUTES } from "./routes/routes.ts";
import { type WebFiles, webResponse } from "./web-files.ts";

/** Paths that are served even when the database is down. */
const NEEDS_NO_DATA = /^\/(healthz|planner\/?|assets\/[^/]+)?$/;

export interface AppOptions {
  /** Receives unexpected errors. */
  log: (error: unknown) => void;
  /** From `openAccounts`. Without it, only loopback is served, with sign-in only if the database has accounts. */
  accounts?: Accounts;
  /** The only origin that requests may be addressed to. */
  onlyAt?: string;
  /** The actor of every request when sign-in is off. */
  actor?: Actor;
  /** Without it, only the API is served. */
  files?: WebFiles;
  /** Aborting it ends the event streams, which would otherwise keep the server from stopping. */
  closing?: AbortSignal;
}

/**
 * Turns sign-in on once the database has accounts. Checks on each request, because another process or a restore can add
 * them at any time.
 */
function signInIfDataHasAccounts(context: Context, options: AppOptions): MiddlewareHandler {
  let withSignIn: Hono | undefined;
  return async ({ req, env }, next) => {
    if (NEEDS_NO_DATA.test(req.path) || !(await hasAccounts(context))) return next();
    if (!withSignIn) {
      const { openAccounts } = await import("./accounts/accounts.ts");
      const accounts = await openAccounts(context, { clientAddress: () => undefined });
      withSignIn = createApp(context, { ...options, accounts });
    }
    return withSignIn.fetch(req.raw, env);
  };
}

/** Builds the platform-independent HTTP app. The entry point binds it to a port. */
export function createApp(context: Context, options: AppOptions): Hono {
  const { log, accounts, files, closing } = options;
  const app = new Hono();
  app.use(securityHeaders(context.providers.mapStyles?.light));
  if (options.onlyAt) app.use(hostOnly(options.onlyAt));
  if (!accounts) app.use(loopbackOnly, signInIfDataHasAccounts(context, options));
  app.use(accounts ? sameSiteOrToken(ROUTES, accounts.publicUrl) : sameSiteOnly());

  const identify: Accounts["identify"] = accounts?.identify ?? (async () => options.actor ?? LOCAL_OWNER);

  for (const route of ROUTES) {
    app.on(route.method, route.path.replace(/\{(\w+)\}/g, ":$1"), async ({ req, env }) => {
      const request = req.raw;
      const params = req.param() as Record<string, string>;
      if (route.needsAccounts) requireAccounts({ accounts });
      const isOpen = route.admits === "anyone";
      const actor = (await identify(request, route.admits)) ?? (isOpen ? ANONYMOUS : undefined);
      if (!actor) throw signInFirst();
      const query = route.query && parseRequest(route.query, { ...req.query(), ...params });
      const body =
        route.body && parseRequest(route.body, await readJson(request, isOpen ? ANONYMOUS_BODY_BYTES : undefined));
      const slug = params.slug ?? "";
      const address = accounts?.clientAddress(request, env) ?? "";
      const result = await route.handle({
        context,
        actor,
        request,
        slug,
        query,
        body,
        closing,
        accounts,
        address,
        log,
      });
      if (result instanceof Response) return result;
      return route.status === 204
        ? new Response(null, { status: 204 })
        : new JsonReply(result).to(request, route.status);
    });
  }
  app.all("/mcp", async ({ req }) => {
    const origin = originOf({ accounts, request: req.raw });
    const actor = await identify(req.raw, "mcp");
    if (!actor) {
      const refusal = await errorResponse(signInFirst(), req.raw, log);
      const metadata = `${origin}/.well-known/oauth-protected-resource/mcp`;
      const fault = req.header("authorization") ? ', error="invalid_token"' : "";
      refusal.headers.set("www-authenticate", `Bearer resource_metadata="${metadata}"${fault}`);
      return refusal;
    }
    const { answerHttp } = await import("../mcp/http.ts");
    return answerHttp({ context, actor, origin: `${origin}/`, log }, req.raw);
  });
  app.on("GET", ["/journeys/*", "/recommendations/*", "/page-assets/*"], async ({ req }) =>
    (await import("./pages.ts")).pages.fetch(req.raw, {
      context,
      reader: (await identify(req.raw, undefined)) ?? ANONYMOUS,
      origin: originOf({ accounts, request: req.raw }),
    }),
  );
  if (files) {
    app.get("*", async (c) => {
      const file = await webResponse(files, c.req.raw);
      // Browser navigation to an unknown path gets an HTML 404 page.
      if (file || c.req.header("sec-fetch-dest") !== "document") return file ?? c.notFound();
      return (await import("./pages.ts")).pages.fetch(c.req.raw, { context, reader: ANONYMOUS });
    });
  }

  app.notFound(({ req }) => errorResponse(new Refusal(message("error.no-such-route"), [], "missing"), req.raw, log));
  app.onError((error, { req }) => errorResponse(error, req.raw, log));
  return app;
}
