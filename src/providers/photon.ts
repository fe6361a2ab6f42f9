// Photon searches OpenStreetMap: https://github.com/komoot/photon/blob/master/docs/api-v1.md
import * as z from "zod";
import type { Point } from "../schedule/places/geo.ts";
import type { FoundPlace } from "../trip/edits/places.ts";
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

/** Finds places by name or address, as a person types. */
export interface PlaceSearch {
  credit: Credit;
  /** Best match first. Throws an `unavailable` refusal on failure. */
  search(query: PlaceQuery): Promise<FoundPlace[]>;
}

const MAX_RESULTS = 8;
const BATCH_COST = 5;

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

/** By OpenStreetMap's `key=value`. Anything else is an activity. */
const KINDS: [Kind, RegExp][] = [
  ["meal", /^(amenity=(restaurant|cafe|fast_food|food_court|bar|pub|biergarten|ice_cream)|shop=bakery)$/],
  ["stay", /^(tourism|building)=(hotel|hostel|motel|guest_house|apartment|chalet|camp_site|caravan_site|alpine_hut)$/],
  ["travel", /^(aeroway=|railway=|highway=bus_stop$|building=train_station$|amenity=(bus_station|ferry_terminal)$)/],
  ["shopping", /^(shop=|amenity=marketplace$)/],
];

function placeOf(json: unknown): FoundPlace[] {
  const { data } = feature.safeParse(json);
  if (!data) return [];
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

function placesOf(json: unknown): FoundPlace[] | undefined {
  const places = reply.safeParse(json).data?.features.flatMap(placeOf);
  // Photon repeats a feature for each of its tags, and a street for each of its segments.
  const repeats = (a: FoundPlace, b: FoundPlace): boolean =>
    (a.providerId !== undefined && a.providerId === b.providerId) ||
    (a.name === b.name && a.address === b.address && a.category === b.category);
  return places
    ?.slice(0, MAX_RESULTS)
    .filter((place, i, all) => !all.slice(0, i).some((other) => repeats(place, other)));
}

export function photon(address: string, options?: ProviderOptions): PlaceSearch {
  const client = new ServiceClient("Photon", placesOf, options);
  return {
    credit: options?.credit ?? {
      label: "© OpenStreetMap contributors",
      url: "https://www.openstreetmap.org/copyright",
    },
    search: ({ text, near, language, isBatch }) => {
      // A language that Photon lacks is an error. `default` gives each place's local name.
      const lang = /^(en|de|fr)\b/.exec(language)?.[0] ?? "default";
      const query = new URLSearchParams({ q: text, limit: String(MAX_RESULTS), lang });
      if (near) {
        // Rounded to about a kilometre: enough to bias results without revealing the hotel.
        query.set("lat", near.latitude.toFixed(2));
        query.set("lon", near.longitude.toFixed(2));
      }
      return client.get(`${address}/api?${query}`, isBatch ? BATCH_COST : 1);
    },
  };
}
