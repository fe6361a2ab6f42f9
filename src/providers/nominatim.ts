// Reads the OpenStreetMap tags of places whose ids are known: https://nominatim.org/release-docs/latest/api/Lookup/
// Its usage policy allows one request a second, requires caching, and forbids autocomplete and systematic queries:
// https://operations.osmfoundation.org/policies/nominatim/
import * as z from "zod";
import type { Point } from "../schedule/places/geo.ts";
import { type ProviderOptions, ServiceClient } from "./service-client.ts";

export interface OsmElement extends Point {
  url: string;
  hours?: string;
  website?: string;
  phone?: string;
  wikidataId?: string;
}

export interface Nominatim {
  /** How long answers may be reused. The caller must cache them. */
  cacheMs: number;
  /** How long until the service will take another request. */
  backgroundWaitMs(): number;
  /** Takes at most 50 ids, such as `W50637691`. The result is in their order. */
  lookUp(ids: readonly string[]): Promise<(OsmElement | undefined)[]>;
}

const PUBLIC_HOST = "nominatim.openstreetmap.org";

const tag = z.string().trim().min(1).max(500).optional().catch(undefined);
const reply = z.array(
  z.object({
    osm_type: z.enum(["node", "way", "relation"]),
    osm_id: z.coerce.number(),
    lat: z.coerce.number(),
    lon: z.coerce.number(),
    extratags: z.record(z.string(), tag).nullish(),
  }),
);

/** A tag may hold several values, with semicolons between them. */
const firstOf = (values: string | undefined): string | undefined => values?.split(";")[0]?.trim() || undefined;

function elementsOf(json: unknown): Map<string, OsmElement> | undefined {
  const entries = reply.safeParse(json).data?.map(({ osm_type, osm_id, lat, lon, extratags }): [string, OsmElement] => {
    const tags = extratags ?? {};
    const element = {
      latitude: lat,
      longitude: lon,
      url: `https://www.openstreetmap.org/${osm_type}/${osm_id}`,
      hours: tags.opening_hours,
      website: firstOf(tags.website ?? tags["contact:website"]),
      phone: firstOf(tags.phone ?? tags["contact:phone"]),
      wikidataId: /^Q[1-9]\d{0,8}$/.exec(tags.wikidata ?? "")?.[0],
    };
    return [`${osm_type.charAt(0).toUpperCase()}${osm_id}`, element];
  });
  return entries && new Map(entries);
}

export function nominatim(address: string, options: ProviderOptions = {}): Nominatim {
  const { cacheMs = 90 * 24 * 3600_000, perSecond = 1 } = options;
  // Lookups run in the background, so the public server gets the policy's rate for scripts, whatever is set.
  const limits = new URL(address).hostname === PUBLIC_HOST ? { perSecond: 1, perMinute: 4 } : { perSecond };
  const client = new ServiceClient("Nominatim", elementsOf, { ...options, ...limits });
  return {
    cacheMs,
    backgroundWaitMs: () => client.waitMs(),
    async lookUp(ids): Promise<(OsmElement | undefined)[]> {
      const query = new URLSearchParams({ osm_ids: ids.join(), format: "jsonv2", extratags: "1", addressdetails: "0" });
      const elements = await client.getUncached(`${address}/lookup?${query}`);
      return ids.map((id) => elements.get(id));
    },
  };
}
