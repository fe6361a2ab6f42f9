// A KMZ, or any zip of maps, such as the one that Google Takeout sends.

import type { Brought } from "../../review/items/items.ts";
import { isObject, type JsonObject } from "../../trip/json.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { capped, checkCounts } from "../../trip/problems.ts";
import type { Given } from "../format.ts";
import { givenOf, soundText } from "../input/input-file.ts";
import { unpack } from "../input/zip.ts";
import { parseJson } from "../json/parse.ts";
import { broughtBy } from "./features.ts";
import { atlasOfGeoJson } from "./read-geojson.ts";
import { atlasOfXml } from "./read-xml.ts";
import { isGeoJson, isMapFile } from "./signs.ts";

async function bringOne(path: string, file: Given): Promise<Brought> {
  const name = path.replace(/.*\//, "");
  if (/\.(?:kml|gpx)$/i.test(name)) return broughtBy(atlasOfXml(file), name);
  if (/\.csv$/i.test(name)) {
    const { places = [], warnings } = (await import("../sheet/read.ts")).bringText(file, {});
    return { places: places.map((place) => ({ ...place, tags: [name.slice(0, -4)] })), warnings };
  }
  const json = parseJson(soundText(file));
  if (!isObject(json) || !isGeoJson(json as JsonObject)) throw new Refusal(message("error.empty-map"));
  return broughtBy(atlasOfGeoJson(json as JsonObject), name);
}

export async function bringZip({ bytes = new Uint8Array(), entries = [] }: Given): Promise<Brought> {
  const files = unpack(bytes, entries.filter(isMapFile));
  const parts: Brought[] = [];
  const unread: Problem[] = [];
  let count = 0;
  for (const [path, content] of files) {
    try {
      const part = await bringOne(path, givenOf(content));
      count += (part.places?.length ?? 0) + (part.things?.length ?? 0);
      checkCounts(count, 0);
      parts.push(part);
    } catch (error) {
      if (!(error instanceof Refusal) || files.size === 1 || error.kind === "too-large") throw error;
      unread.push(problem(path, error.reason.code, error.reason.params));
    }
  }
  if (parts.length === 0) throw new Refusal(message("error.empty-map"), capped(unread));
  return {
    title: parts.length === 1 ? parts[0]?.title : undefined,
    places: parts.flatMap(({ places = [] }) => places),
    things: parts.flatMap(({ things = [] }) => things),
    warnings: [...unread, ...parts.flatMap(({ warnings = [] }) => warnings)],
  };
}
