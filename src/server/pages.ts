// Serves published pages at the same paths as a static build. The service checks access.
import { type Context as Call, Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { assetOf } from "../pages/assets/assets.ts";
import { indexPage, missingPage } from "../pages/index-page.ts";
import { journeyPage } from "../pages/journey.ts";
import { ASSETS, INDEX, journeyPath, recommendationsPath } from "../pages/paths.ts";
import { recommendationsPage } from "../pages/recommendations.ts";
import type { Context } from "../service/context.ts";
import { findJourney, findRecommendations, listJourneys, listRecommendations } from "../service/publishing/pages.ts";
import type { Actor } from "../trip/engine/revision.ts";
import { languageOf } from "./headers.ts";

type PageEnv = { Bindings: { context: Context; reader: Actor } };

const missing = (call: Call): Response => call.html(missingPage(languageOf(call.req.raw)), 404);

export const pages = new Hono<PageEnv>();

pages.use(compress(), etag(), async (call, next) => {
  await next();
  call.header("cache-control", "private, no-cache");
  call.header("vary", "accept-encoding, accept-language");
});

pages.get(`/${INDEX}`, async (call) => {
  const { context, reader } = call.env;
  const site = {
    journeys: await listJourneys(context, reader),
    recommendations: await listRecommendations(context, reader),
  };
  return call.html(indexPage(site, "../", languageOf(call.req.raw)));
});

pages.get(`/${journeyPath(":slug")}`, async (call) => {
  const key = call.req.query("key");
  const journey = await findJourney(call.env.context, call.env.reader, call.req.param("slug") ?? "", key);
  if (key) call.header("x-robots-tag", "noindex");
  return journey ? call.html(journeyPage(journey)) : missing(call);
});

pages.get(`/${recommendationsPath(":slug")}`, async (call) => {
  const page = await findRecommendations(call.env.context, call.env.reader, call.req.param("slug") ?? "");
  if (!page) return missing(call);
  const addUrl = (name: string, number: number): string =>
    `../../?${new URLSearchParams({ recommendations: page.slug, item: String(number), name })}`;
  return call.html(recommendationsPage(page, { addUrl }));
});

pages.get(`/${ASSETS}:name`, async (call) => {
  const name = call.req.param("name");
  const content = await assetOf(name);
  return content
    ? new Response(content, { headers: { "content-type": getMimeType(name) ?? "text/plain" } })
    : missing(call);
});

// Links are relative, so they work only from the address that ends in a slash.
for (const path of ["/journeys", "/journeys/:slug{[a-z0-9-]+}", "/recommendations/:slug{[a-z0-9-]+}"]) {
  pages.get(path, (call) => call.redirect(`${call.req.path}/${new URL(call.req.url).search}`, 308));
}
pages.get("/recommendations/", (call) => call.redirect(`/${INDEX}`));
pages.notFound(missing);
pages.onError((error) => {
  throw error;
});
