// Serves published pages at the same paths as a static build. The service checks access.
import { type Context as Call, Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { mediaTypeOf } from "../formats/media/media.ts";
import { assetOf } from "../pages/assets/assets.ts";
import { indexPage, missingPage } from "../pages/index-page.ts";
import { journeyPage } from "../pages/journey.ts";
import {
  ASSETS,
  INDEX,
  journeyPath,
  PAGE_PATH,
  PREVIEW_IMAGE,
  photoFile,
  recommendationsPath,
} from "../pages/paths.ts";
import { recommendationsPage } from "../pages/recommendations.ts";
import { loadWorld } from "../pages/route-map/world.ts";
import type { PublicPhoto } from "../publish/page-photos.ts";
import type { Journey } from "../publish/public-view.ts";
import { ANONYMOUS, hasAccounts, may } from "../service/accounts/access.ts";
import type { Context } from "../service/context.ts";
import {
  findJourney,
  findRecommendations,
  listJourneys,
  listRecommendations,
  readPagePhoto,
} from "../service/publishing/pages.ts";
import { skipRefused } from "../service/refusals.ts";
import type { Actor } from "../trip/engine/revision.ts";
import { languageOf } from "./headers.ts";

type PageEnv = { Bindings: { context: Context; reader: Actor; origin?: string } };

/** Only a server with sign-in has anonymous readers. */
function missing(call: Call<PageEnv>): Response {
  const { path, raw } = call.req;
  const maySignIn = call.env.reader.id === ANONYMOUS.id && PAGE_PATH.test(path);
  return call.html(missingPage(languageOf(raw), maySignIn ? `/?next=${path}` : undefined), 404);
}

const slugOf = (call: Call): string => call.req.param("slug") ?? "";
const keyOf = (call: Call): string | undefined => call.req.query("key");

function requestedJourney(call: Call<PageEnv>): Promise<Journey | undefined> {
  return findJourney(call.env.context, call.env.reader, slugOf(call), keyOf(call));
}

/** Undefined if there is none, or it cannot be fetched now. */
async function photoBytes(call: Call<PageEnv>, photo: PublicPhoto | undefined): Promise<Picture | undefined> {
  return photo && readPagePhoto(call.env.context, slugOf(call), photo).catch(skipRefused);
}

function picture(call: Call<PageEnv>, bytes: Picture | undefined): Response {
  return bytes ? new Response(bytes, { headers: { "content-type": mediaTypeOf(bytes) ?? "" } }) : missing(call);
}

type Picture = Uint8Array<ArrayBuffer>;
const previews = new WeakMap<Journey, Picture>();

/** The Worker has no room for the renderer, and gives the cover as it is. */
async function previewOf(call: Call<PageEnv>, journey: Journey): Promise<Picture | undefined> {
  const cover = await photoBytes(call, journey.cover);
  const draw = async (): Promise<Picture> => (await import("../pages/preview-image.ts")).previewImage(journey, cover);
  const drawn = previews.get(journey) ?? (await draw().catch(skipRefused));
  if (drawn && (cover || !journey.cover)) previews.set(journey, drawn);
  return drawn ?? cover;
}

export const pages = new Hono<PageEnv>();

pages.use(compress(), etag(), async (call, next) => {
  await next();
  call.header("cache-control", "private, no-cache");
  if (keyOf(call)) call.header("x-robots-tag", "noindex");
  call.header("vary", "accept-encoding, accept-language");
});

pages.get(`/${INDEX}`, async (call) => {
  const { context, reader } = call.env;
  const site = {
    journeys: await listJourneys(context, reader),
    recommendations: await listRecommendations(context, reader),
  };
  return call.html(indexPage(site, { root: "../", world: await loadWorld(), fallback: languageOf(call.req.raw) }));
});

pages.get(`/${journeyPath(":slug")}`, async (call) => {
  const journey = await requestedJourney(call);
  if (!journey) return missing(call);
  const url = `${call.env.origin}/${journeyPath(slugOf(call))}`;
  return call.html(journeyPage(journey, { world: await loadWorld(), url, key: keyOf(call) }));
});

pages.get(`/${journeyPath(":slug")}:file`, async (call) => {
  const journey = await requestedJourney(call);
  const file = call.req.param("file");
  if (journey && file === PREVIEW_IMAGE) return picture(call, await previewOf(call, journey));
  return picture(
    call,
    await photoBytes(
      call,
      journey?.photos.find((photo) => photoFile(photo) === file),
    ),
  );
});

pages.get(`/${recommendationsPath(":slug")}`, async (call) => {
  const { context, reader } = call.env;
  const row = await findRecommendations(context, reader, slugOf(call), keyOf(call));
  if (!row) return missing(call);
  const addUrl = (name: string, number: number): string =>
    `../../?${new URLSearchParams({ recommendations: row.page.slug, item: String(number), name })}`;
  return call.html(
    recommendationsPage(row.page, {
      addUrl: may(reader, "read", row) ? addUrl : undefined,
      unlisted: Boolean(keyOf(call)),
      isPrivate: !row.access && (await hasAccounts(context)),
    }),
  );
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
