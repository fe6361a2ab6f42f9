// Photon searches OpenStreetMap: https://github.com/komoot/photon/blob/master/docs/api-v1.md
import * as z from "zod";
import type { Point } from "../schedule/places/geo.ts";
import { NEARBY_TAGS, type NearbyKind } from "../schedule/places/nearby.ts";
import type { FoundPlace } from "../trip/edits/places.ts";
import { message, Refusal } from "../trip/message.ts";
import { latitude, longitude } from "../trip/records/fields.ts";
import type { Kind } from "../trip/records/kinds.ts";
import type { Credit } from "./service-client.ts";
import { type ProviderOptions, ServiceClient } from "./service-client.ts";

export interface PlaceQuery {
  text: string;
  /** Places near here come first. */
  near?: Point;
  /** The reader's language, as a BCP 47 tag. */
  language: string;
  /** Part of a batch, so it is rate-limited more strictly than typing. */
  isBatch?: boolean;
}

export interface NearbyQuery {
  centre: Point;
  /** In metres. */
  radius: number;
  language: string;
}

/** Finds places by name or address, as a person types. */
export interface PlaceSearch {
  credit: Credit;
  /** Best match first. Throws an `unavailable` refusal on failure. */
  search(query: PlaceQuery): Promise<FoundPlace[]>;
  /** Named places of one kind, nearest first. Fails as `search` does. */
  nearby(query: NearbyQuery & { kind: NearbyKind }): Promise<FoundPlace[]>;
}

const MAX_RESULTS = 8;
const MAX_NEARBY = 40;
const BATCH_COST = 5;
const PUBLIC_LANGUAGES = /^(en|de|fr)\b/;

const word = z.string().trim().min(1).max(300).optional().catch(undefined);
const reply = z.object({ features: z.array(z.unknown()) });
const feature = z.object({
  geometry: z.object({ coordinates: z.tuple([longitude, latitude], z.unknown()) }),
  properties: z.object({
    name: word,
    street: word,
    housenumber: word,
    city: word,
    state: word,
    country: word,
    osm_type: word,
    osm_id: z.int().optional().catch(undefined),
    osm_key: word,
    osm_value: word,
  }),
});
type Feature = z.infer<typeof feature>;

/** By OpenStreetMap's `key=value`. Anything else is an activity. */
const KINDS: [Kind, RegExp][] = [
  ["meal", /^(amenity=(restaurant|cafe|fast_food|food_court|bar|pub|biergarten|ice_cream)|shop=bakery)$/],
  ["stay", /^(tourism|building)=(hotel|hostel|motel|guest_house|apartment|chalet|camp_site|caravan_site|alpine_hut)$/],
  ["travel", /^(aeroway=|railway=|highway=bus_stop$|building=train_station$|amenity=(bus_station|ferry_terminal)$)/],
  ["shopping", /^(shop=|amenity=marketplace$)/],
];

function placeOf(data: Feature): FoundPlace[] {
  const { street, housenumber, city, state, country, osm_type, osm_id, osm_key, osm_value } = data.properties;
  const road = street && [street, housenumber].filter(Boolean).join(" ");
  const name = data.properties.name ?? road;
  if (!name) return [];
  const [longitude, latitude] = data.geometry.coordinates;
  const place: FoundPlace = {
    name,
    kind: KINDS.find(([, tags]) => tags.test(`${osm_key}=${osm_value}`))?.[0] ?? "activity",
    category: osm_value === "yes" ? undefined : osm_value?.replaceAll("_", " "),
    latitude,
    longitude,
    address: [...new Set([road, city, state, country])].filter((part) => part && part !== name).join(", ") || undefined,
    provider: "osm",
    providerId: osm_type && osm_id !== undefined ? `${osm_type}${osm_id}` : undefined,
  };
  return [place];
}

/** Photon repeats a feature for each of its tags, and a street for each of its segments. */
function withoutRepeats(places: FoundPlace[]): FoundPlace[] {
  const repeats = (a: FoundPlace, b: FoundPlace): boolean =>
    (a.providerId !== undefined && a.providerId === b.providerId) ||
    (a.name === b.name && a.address === b.address && a.category === b.category);
  return places.filter((place, i) => !places.slice(0, i).some((other) => repeats(place, other)));
}

/** `null` if this server does not understand the request. */
function featuresOf(json: unknown, status: number): Feature[] | null | undefined {
  if (status === 400) return null;
  return reply
    .safeParse(json)
    .data?.features.slice(0, MAX_NEARBY)
    .flatMap((one) => feature.safeParse(one).data ?? []);
}

export function photon(address: string, options?: ProviderOptions): PlaceSearch {
  const client = new ServiceClient("Photon", featuresOf, { ...options, answerStatuses: [400] });
  const refuse = (): never => {
    throw new Refusal(message("error.service-refused", { service: "Photon" }), [], "unavailable");
  };
  /** A server may lack the reader's language, which is an error. `default` gives each place's local name. */
  const get = async (path: string, query: string[][], language: string, cost = 1): Promise<Feature[] | null> => {
    const inLanguage = (lang: string): Promise<Feature[] | null> =>
      client.get(`${address}${path}?${new URLSearchParams([...query, ["lang", lang]])}`, cost);
    const lang = PUBLIC_LANGUAGES.exec(language)?.[0];
    return (lang ? await inLanguage(lang) : null) ?? inLanguage("default");
  };
  /** Photon 1.0 replaced `osm_tag` with `include`, which older servers refuse. */
  let isOld = false;
  return {
    credit: options?.credit ?? {
      label: "© OpenStreetMap contributors",
      url: "https://www.openstreetmap.org/copyright",
    },
    search: async ({ text, near, language, isBatch }) => {
      // Rounded to about a kilometre: enough to bias results without revealing the hotel.
      const bias = near && { lat: near.latitude.toFixed(2), lon: near.longitude.toFixed(2) };
      const query = Object.entries({ q: text, limit: String(MAX_RESULTS), ...bias });
      const features = (await get("/api", query, language, isBatch ? BATCH_COST : 1)) ?? refuse();
      return withoutRepeats(features.flatMap(placeOf).slice(0, MAX_RESULTS));
    },
    nearby: async ({ kind, centre, radius, language }) => {
      const tags = Object.entries(NEARBY_TAGS[kind]).map(([value, key]) => `${key}:${value}`);
      const circle = { lat: centre.latitude, lon: centre.longitude, radius: Math.ceil(radius / 100) / 10 };
      const query = Object.entries({ ...circle, limit: MAX_NEARBY }).map(([name, value]) => [name, String(value)]);
      const ask = (old: boolean): Promise<Feature[] | null> => {
        const include = tags.map((tag) => `osm.${tag.replace(":", ".")}`).join();
        const filter = old ? tags.map((tag) => ["osm_tag", tag]) : [["include", include]];
        return get("/reverse", [...query, ...filter], language);
      };
      const old = isOld;
      let features = await ask(old);
      if (!features) {
        features = (await ask(!old)) ?? refuse();
        isOld = !old;
      }
      const named = features.filter(
        ({ properties: { name, osm_key, osm_value } }) => name && tags.includes(`${osm_key}:${osm_value}`),
      );
      return withoutRepeats(named.flatMap(placeOf));
    },
  };
}
