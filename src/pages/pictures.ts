// The photos and maps of journey pages and of the index.
import { html, raw } from "hono/html";
import type { PublicPhoto } from "../publish/page-photos.ts";
import type { Journey } from "../publish/public-view.ts";
import type { PageWords } from "./language.ts";
import { externalLink, type Html } from "./parts.ts";
import { drawRoute } from "./route-map/draw-route.ts";
import type { Size } from "./route-map/frame.ts";
import type { World } from "./route-map/world.ts";

export type PhotoUrl = (photo: PublicPhoto) => string;

export function photoCredit({ credit }: PublicPhoto): Html | undefined {
  if (!credit) return undefined;
  const { author = "Wikimedia Commons", url, license, licenseUrl = url } = credit;
  return html`<small class="credit">${externalLink(author, url)} · ${externalLink(license, licenseUrl)}</small>`;
}

/** The style sheet fixes its shape, so nothing moves when the picture arrives. */
export function photoFigure(words: PageWords, photo: PublicPhoto, urlOf: PhotoUrl, isCover = false): Html {
  const { caption, credit } = photo;
  const alt = caption ? words.photoOf(caption) : words.photo;
  const below = (caption || credit) && html`<figcaption>${caption} ${photoCredit(photo)}</figcaption>`;
  return html`<figure class="photo"><img src="${urlOf(photo)}" alt="${alt}"${!isCover && raw(' loading="lazy"')}>${below}</figure>`;
}

export function gallery(words: PageWords, photos: readonly PublicPhoto[], urlOf: PhotoUrl): Html | false {
  const figures = photos.map((photo) => photoFigure(words, photo, urlOf));
  return photos.length > 0 && html`<div class="gallery">${figures}</div>`;
}

/** A map is drawn for each width, because its names must not shrink with it. The style sheet shows one. */
const MAP_SIZES = {
  wide: { width: 1088, height: 520 },
  medium: { width: 580, height: 460 },
  narrow: { width: 350, height: 380 },
  card: { width: 320, height: 200 },
} satisfies Record<string, Size>;

const drawings = new WeakMap<Journey | World, Map<string, string>>();

export function routeMap(world: World, journey: Journey, size: keyof typeof MAP_SIZES): Html {
  // Journeys without a route share one drawing of the whole world, which is the slowest to draw.
  const subject = journey.route.length > 0 ? journey : world;
  const drawn = drawings.get(subject) ?? new Map<string, string>();
  const svg = drawn.get(size) ?? drawRoute(world, journey.route, { ...MAP_SIZES[size], detailed: size !== "card" });
  drawings.set(subject, drawn.set(size, svg));
  return html`<div class="map map-${size}">${raw(svg)}</div>`;
}

export function routeFigure(words: PageWords, world: World, journey: Journey, isCover: boolean): Html {
  const maps = (["narrow", "medium", ...(isCover ? [] : ["wide" as const])] as const).map((size) =>
    routeMap(world, journey, size),
  );
  return html`<figure class="route-map"><div role="img" aria-label="${words.routeMap}">${maps}</div><figcaption>${words.routeMap} <small class="credit">Natural Earth · ${externalLink("GeoNames", "https://www.geonames.org/")}</small></figcaption></figure>`;
}
