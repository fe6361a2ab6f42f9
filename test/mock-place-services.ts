// Stand-ins for Wikimedia and Nominatim, with their limits.
import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { mockService } from "./mock-service.ts";

export const PICTURE = readFileSync(new URL("../src/web/public/icon-192.png", import.meta.url));

/** Something that has a Wikidata item. */
export interface Subject {
  id: string;
  at: [latitude: number, longitude: number];
  /** Its article's title and opening, by language. */
  articles: Record<string, [title: string, extract: string]>;
  aliases?: string[];
  redirects?: string[];
  size?: number;
  /** Values by Wikidata property. */
  claims?: Record<string, string>;
}

/** What it returns is the reply. If it returns `undefined` and has not replied itself, the usual reply is sent. */
type Intercept = (url: URL, response: ServerResponse) => unknown;

const meters = ([a, b]: number[], [c, d]: number[]) =>
  111_200 * Math.hypot(a - c, (b - d) * Math.cos((a * Math.PI) / 180));

function apiReply({ origin, searchParams }: URL, subjects: Subject[]) {
  const ask = Object.fromEntries(searchParams);
  const [wiki] = ask.wiki.split(".");
  const list = (ask.titles ?? ask.ids ?? "").split("|");
  if (list.length > (ask.prop?.includes("extracts") ? 20 : 50)) return { error: { code: "toomanyvalues" } };
  if (ask.action === "wbgetentities") {
    const entity = ({ id, articles, claims = {} }: Subject) => ({
      id,
      sitelinks: Object.fromEntries(Object.entries(articles).map(([code, [title]]) => [`${code}wiki`, { title }])),
      descriptions: [],
      claims: Object.fromEntries(
        Object.entries(claims).map(([name, value]) => [name, [{ rank: "normal", mainsnak: { datavalue: { value } } }]]),
      ),
    });
    return {
      entities: Object.fromEntries(subjects.filter(({ id }) => list.includes(id)).map((one) => [one.id, entity(one)])),
    };
  }
  if (ask.prop === "imageinfo") {
    const extmetadata = {
      Artist: { value: '<a href="//commons.wikimedia.org/wiki/User:Example">Example &amp; Co</a>' },
      LicenseShortName: { value: "CC BY-SA 4.0" },
      LicenseUrl: { value: "https://creativecommons.org/licenses/by-sa/4.0" },
    };
    const info = (title: string) => ({
      thumburl: `${origin}/thumb/${ask.iiurlwidth}px-${encodeURIComponent(title.slice("File:".length))}`,
      descriptionurl: `https://commons.wikimedia.org/wiki/${title}`,
      extmetadata,
    });
    return { batchcomplete: true, query: { pages: list.map((title) => ({ title, imageinfo: [info(title)] })) } };
  }
  const here = subjects.filter(({ articles }) => articles[wiki]);
  const page = ({ id, at: [lat, lon], articles, aliases = [], size = 1000 }: Subject) => ({
    title: articles[wiki][0],
    extract: articles[wiki][1],
    coordinates: [{ lat, lon, dim: String(size) }],
    pageprops: { wikibase_item: id },
    terms: { alias: aliases },
  });
  if (ask.generator === "geosearch") {
    const pages = here.filter(({ at }) => meters(at, ask.ggscoord.split("|").map(Number)) <= +ask.ggsradius).map(page);
    return { batchcomplete: true, ...(pages.length > 0 && { query: { pages } }) };
  }
  const redirects = here.flatMap(({ articles, redirects = [] }) =>
    redirects.filter((from) => ask.redirects && list.includes(from)).map((from) => ({ from, to: articles[wiki][0] })),
  );
  const pages = list.map((asked) => {
    const title = redirects.find(({ from }) => from === asked)?.to ?? asked;
    const subject = here.find(({ articles }) => articles[wiki][0] === title);
    return subject ? page(subject) : { title, missing: true };
  });
  return { batchcomplete: true, query: { redirects, pages } };
}

/** With a clock, it refuses an eleventh API request within a minute, and counts those in `refused`. */
export async function mockWikimedia(
  subjects: Subject[],
  { now, intercept }: { now?: () => number; intercept?: Intercept } = {},
) {
  const times: number[] = [];
  const refused: URL[] = [];
  const server = await mockService((url, response) => {
    const given = intercept?.(url, response);
    if (given !== undefined || response.headersSent) return given;
    if (url.pathname.startsWith("/thumb/")) return void response.setHeader("content-type", "image/png").end(PICTURE);
    if (url.href.length > 8192) return void response.writeHead(414).end();
    if (now && times.push(now()) > 10 && now() - times[times.length - 11] < 60_000) {
      refused.push(url);
      return void response.writeHead(429, { "retry-after": "60" }).end();
    }
    return apiReply(url, subjects);
  });
  return { ...server, refused };
}

/** `elements` are by id, such as `W1`. */
export function mockNominatim(
  elements: Record<string, { at: [number, number]; tags: object | null }>,
  intercept?: Intercept,
) {
  const types = { N: "node", W: "way", R: "relation" };
  return mockService((url, response) => {
    const given = intercept?.(url, response);
    if (given !== undefined || response.headersSent) return given;
    const ids = url.searchParams.get("osm_ids")?.split(",") ?? [];
    if (url.pathname !== "/lookup" || ids.length > 50) return void response.writeHead(400).end();
    return ids
      .filter((id) => elements[id])
      .map((id) => {
        const { at, tags } = elements[id];
        return {
          osm_type: types[id[0]],
          osm_id: Number(id.slice(1)),
          lat: `${at[0]}`,
          lon: `${at[1]}`,
          extratags: tags,
        };
      });
  });
}
