// A KMZ, or any zip of maps, such as the one that Google Takeout sends.

import type { ImportedItems } from "../../review/items/items.ts";
import { isObject } from "../../trip/json.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { capped, checkCounts } from "../../trip/problems.ts";
import type { OpenedFile } from "../input/open.ts";
import { legacyEncodingOf, openText, requireText } from "../input/open.ts";
import { unpack } from "../input/zip.ts";
import { parseJson } from "../json/parse.ts";
import { isGeoJson, isMapFile } from "./detect.ts";
import { itemsOfMap } from "./features.ts";
import { parseGeoJson } from "./read-geojson.ts";
import { parseXmlMap } from "./read-xml.ts";

async function readEntry(path: string, file: OpenedFile): Promise<ImportedItems> {
  const name = path.replace(/.*\//, "");
  if (/\.(?:kml|gpx)$/i.test(name)) return itemsOfMap(parseXmlMap(file), name);
  if (/\.csv$/i.test(name)) {
    const { places = [], warnings } = (await import("../sheet/read.ts")).readCsv(file, {});
    return { places: places.map((place) => ({ ...place, tags: [name.slice(0, -4)] })), warnings };
  }
  const json = parseJson(requireText(file));
  if (!isObject(json) || !isGeoJson(json)) throw new Refusal(message("error.empty-map"));
  return itemsOfMap(parseGeoJson(json), name);
}

export async function readMapZip({ bytes = new Uint8Array(), entries = [] }: OpenedFile): Promise<ImportedItems> {
  const files = unpack(bytes, entries.filter(isMapFile));
  const parts: ImportedItems[] = [];
  const unread: Problem[] = [];
  let count = 0;
  for (const [path, content] of files) {
    try {
      const file = await openText(content);
      const part = await readEntry(path, file);
      const encoding = legacyEncodingOf(file);
      if (encoding) part.warnings = [problem(path, "warning.encoding", { encoding }), ...(part.warnings ?? [])];
      count += (part.places?.length ?? 0) + (part.events?.length ?? 0);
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
    events: parts.flatMap(({ events = [] }) => events),
    warnings: [...unread, ...parts.flatMap(({ warnings = [] }) => warnings)],
  };
}
