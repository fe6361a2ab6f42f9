// Notable sights, from Wikipedia's articles with coordinates: https://www.mediawiki.org/wiki/Extension:GeoData
import * as z from "zod";
import type { FoundPlace } from "../../trip/edits/places.ts";
import { latitude, longitude } from "../../trip/records/fields.ts";
import type { NearbyQuery } from "../photon.ts";
import type { Credit } from "../service-client.ts";
import type { Wikimedia } from "./client.ts";

export const WIKIPEDIA_CREDIT: Credit = { label: "Wikipedia, CC BY-SA", url: "https://www.wikipedia.org" };

export interface Sight extends FoundPlace {
  description?: string;
  /** The address of its article. */
  article: string;
}

const MAX_SIGHTS = 12;
/** The radii that the API accepts, in metres. */
const RADIUS = { least: 10, most: 10_000 };

const reply = z.object({ query: z.object({ pages: z.array(z.unknown()) }).optional() });
const page = z.object({
  title: z.string().min(1).max(300),
  /** Its position in the search's order. */
  index: z.number().default(0),
  description: z.string().max(300).optional().catch(undefined),
  coordinates: z.tuple([z.object({ lat: latitude, lon: longitude, type: z.string().nullish() })], z.unknown()),
});

/** Wikipedia also gives coordinates to towns, stations, schools, companies and events, and cannot filter them out. */
const NOT_SIGHT_TYPE = /^(country|state|adm\w+|city|airport|railwaystation|edu|event|river)/;
const NOT_SIGHT_WORDS =
  /\b(stations?|airport|school|university|college|hospital|hotel|company|bank|embassy|ministry|agency|office|club|team|line|city|town|ward|district|municipality|parish|prefecture|region|country|battle|siege|attack|disaster|earthquake|election|festival|championship|race|former|demolished|defunct)$|^(former|demolished|defunct|\d{4})\b|(站|機場|學校|大學|中學|小學|醫院|飯店|酒店|公司|企業|銀行|使館|事件|戰役|行政區|城市|首都|機關|大学|学校|医院|战役|行政区)$/i;

/** "Art museum" from "Art museum in Lisbon, Portugal". */
const subjectOf = (description: string): string =>
  description.split(/ (?:in|of|on|at|near) |[,，(（]/)[0]?.trim() ?? "";

/** The most notable sights around a point, best first. One request. */
export async function sightsNear(wikimedia: Wikimedia, { centre, radius, language }: NearbyQuery): Promise<Sight[]> {
  const wiki = /^zh\b/i.test(language) ? "zh" : "en";
  const params = {
    generator: "geosearch",
    ggscoord: `${centre.latitude}|${centre.longitude}`,
    ggsradius: String(Math.min(RADIUS.most, Math.max(RADIUS.least, Math.round(radius)))),
    ggslimit: "40",
    ggssort: "relevance",
    prop: "coordinates|description",
    coprop: "type",
    colimit: "max",
  };
  const { query } = await wikimedia.query(`${wiki}.wikipedia.org`, params, reply);
  const pages = (query?.pages ?? [])
    .flatMap((json) => page.safeParse(json).data ?? [])
    .sort((a, b) => a.index - b.index);
  const sights = pages.flatMap(({ title, description, coordinates: [{ lat, lon, type }] }): Sight[] => {
    const name = title.replace(/ \([^)]*\)$/, "");
    const subject = subjectOf(description ?? "");
    if (NOT_SIGHT_TYPE.test(type ?? "") || NOT_SIGHT_WORDS.test(subject || name)) return [];
    const sight: Sight = {
      name,
      kind: "activity",
      category: (wiki === "en" && subject.toLowerCase()) || undefined,
      latitude: lat,
      longitude: lon,
      provider: "wikipedia",
      providerId: `${wiki}:${title}`,
      description,
      article: `https://${wiki}.wikipedia.org/wiki/${encodeURIComponent(title.replaceAll(" ", "_"))}`,
    };
    return [sight];
  });
  return sights.slice(0, MAX_SIGHTS);
}
