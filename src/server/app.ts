import { Hono } from "hono";
import { LOCAL_OWNER } from "../service/access.ts";
import type { Context } from "../service/context.ts";
import { message, Refusal } from "../trip/message.ts";
import type { Actor } from "../trip/revision.ts";
import { errorResponse } from "./errors.ts";
import { sameSiteOnly, securityHeaders } from "./guards.ts";
import { checked, readJson } from "./input.ts";
import { JsonReply } from "./json-reply.ts";
import { ROUTES } from "./routes/routes.ts";
import { type WebFiles, webResponse } from "./web-files.ts";

export interface AppOptions {
  /** Is told of every failure that is not a refusal. */
  log: (error: unknown) => void;
  /** Whom every request is from. */
  actor?: Actor;
  /** Without it, only the API is served. */
  files?: WebFiles;
  /** Aborting it ends the event streams, which would otherwise keep the server from stopping. */
  closing?: AbortSignal;
}

/** The server as a function from a request to a response. It opens no port and knows no platform. */
export function createApp(context: Context, { log, actor = LOCAL_OWNER, files, closing }: AppOptions): Hono {
  const app = new Hono();
  app.use(securityHeaders(context.providers.mapStyles?.light), sameSiteOnly);

  for (const route of ROUTES) {
    app.on(route.method, route.path.replace(/\{(\w+)\}/g, ":$1"), async ({ req }) => {
      const [request, params] = [req.raw, req.param() as Record<string, string>];
      const query = route.query && checked(route.query, { ...req.query(), ...params });
      const body = route.body && checked(route.body, await readJson(request));
      const result = await route.handle({ context, actor, request, slug: params.slug ?? "", query, body, closing });
      if (result instanceof Response) return result;
      return route.status === 204
        ? new Response(null, { status: 204 })
        : new JsonReply(result).to(request, route.status);
    });
  }
  app.all("/mcp", async ({ req }) => {
    const { answerHttp } = await import("../mcp/server.ts");
    return answerHttp({ context, actor, origin: new URL("/", req.url).href, log }, req.raw);
  });
  app.on("GET", ["/journeys/*", "/recommendations/*", "/page-assets/*"], async ({ req }) =>
    (await import("./pages.ts")).pages.fetch(req.raw, { context, reader: actor }),
  );
  if (files) app.get("*", async (c) => (await webResponse(files, c.req.raw)) ?? c.notFound());

  app.notFound(({ req }) => errorResponse(new Refusal(message("error.no-such-route"), [], "missing"), req.raw, log));
  app.onError((error, { req }) => errorResponse(error, req.raw, log));
  return app;
}
