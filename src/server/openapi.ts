import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import * as z from "zod";
import { version } from "../../package.json" with { type: "json" };
import { errorReply } from "../api/wire.ts";
import type { Route } from "./route.ts";

type MediaTypes = Record<string, { schema: z.ZodType }>;

const json = (schema: z.ZodType): MediaTypes => ({ "application/json": { schema } });

function configOf({ method, path, name, summary, query, body, ...route }: Route): RouteConfig {
  const parameters = Object.entries({ ...(path.includes("{slug}") && { slug: z.string() }), ...query?.shape });
  const where = (inPath: boolean): z.ZodObject =>
    z.object(Object.fromEntries(parameters.filter(([key]) => path.includes(`{${key}}`) === inPath)));
  const content = route.produces ? { [route.produces]: { schema: z.string() } } : route.reply && json(route.reply);
  const sent = route.consumes ? { [route.consumes]: { schema: z.string() } } : body && json(body);
  return {
    method,
    path,
    operationId: name,
    summary,
    request: { params: where(true), query: where(false), body: sent && { required: true, content: sent } },
    responses: {
      [route.status ?? 200]: { description: "Done", content },
      ...(route.conflict && { 409: { description: route.conflict, content: json(errorReply) } }),
      default: { description: "A refusal. Nothing has changed", content: json(errorReply) },
    },
  };
}

export function describeApi(routes: readonly Route[]): object {
  const api = new OpenAPIHono();
  for (const route of routes) api.openAPIRegistry.registerPath(configOf(route));
  return api.getOpenAPI31Document({ openapi: "3.1.0", info: { title: "Wendbook", version } });
}
