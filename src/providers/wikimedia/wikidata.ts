// Reads what Wikidata knows of a place: https://www.wikidata.org/w/api.php?modules=wbgetentities
import * as z from "zod";
import type { Wikimedia } from "./client.ts";

export interface WikidataItem {
  /** Article titles, by Wikipedia's language code. */
  titles: Partial<Record<string, string>>;
  /** One-line descriptions, by the same codes. */
  descriptions: Partial<Record<string, string>>;
  /** The name of its picture on Commons. */
  file?: string;
  website?: string;
  phone?: string;
  osmId?: string;
}

/** An item comes with all its statements, which can take hundreds of kilobytes. */
export const ITEMS_AT_ONCE = 20;

/** Wikidata writes an empty object as an empty array. */
const byKey = <T>(value: z.ZodType<T>): z.ZodType<Record<string, T>> => z.record(z.string(), value).catch({});

const statement = z.object({
  rank: z.string().optional(),
  mainsnak: z.object({ datavalue: z.object({ value: z.unknown() }).optional() }),
  qualifiers: byKey(z.unknown()),
});
const entity = z.object({
  sitelinks: byKey(z.object({ title: z.string() })),
  descriptions: byKey(z.object({ value: z.string() })),
  claims: byKey(z.array(statement)),
});
const reply = z.object({ entities: z.record(z.string(), entity) });

const PROPERTIES = { image: "P18", website: "P856", phone: "P1329", endTime: "P582" };
const OSM_PROPERTIES = { R: "P402", W: "P10689", N: "P11693" };

function itemOf({ sitelinks, descriptions, claims }: z.infer<typeof entity>): WikidataItem {
  const currentValue = (property: string): string | undefined => {
    const current = (claims[property] ?? []).filter(
      ({ rank, qualifiers }) => rank !== "deprecated" && !(PROPERTIES.endTime in qualifiers),
    );
    const value = (current.find(({ rank }) => rank === "preferred") ?? current[0])?.mainsnak.datavalue?.value;
    return typeof value === "string" && value.length <= 500 ? value : undefined;
  };
  const osmIds = Object.entries(OSM_PROPERTIES).map(([type, property]) => `${type}${currentValue(property) ?? ""}`);
  return {
    titles: { en: sitelinks.enwiki?.title, zh: sitelinks.zhwiki?.title },
    descriptions: { en: descriptions.en?.value, zh: (descriptions["zh-tw"] ?? descriptions["zh-hant"])?.value },
    file: currentValue(PROPERTIES.image),
    website: currentValue(PROPERTIES.website),
    phone: currentValue(PROPERTIES.phone),
    osmId: osmIds.find((id) => /^.\d+$/.test(id)),
  };
}

/** The result is in the order of `ids`. */
export async function itemsOf(wikimedia: Wikimedia, ids: readonly string[]): Promise<(WikidataItem | undefined)[]> {
  const params = {
    action: "wbgetentities",
    ids: ids.join("|"),
    props: "sitelinks|descriptions|claims",
    sitefilter: "enwiki|zhwiki",
    languages: "en|zh-tw|zh-hant",
  };
  const { entities } = await wikimedia.queryInBackground("www.wikidata.org", params, reply);
  return ids.map((id) => entities[id] && itemOf(entities[id]));
}
