// Detects map files without loading their readers.
import type { JsonObject } from "../../trip/json.ts";
import type { OpenedFile } from "../input/open.ts";
import type { ZipEntry } from "../input/zip.ts";

const GEOJSON_TYPE = /^(?:feature(?:collection)?|geometrycollection|(?:multi)?(?:point|linestring|polygon))$/i;
const MAP_LINK =
  /^(?:geo:|https?:\/\/(?:[\w.]*google\.[a-z.]+\/maps|maps\.|goo\.gl\/maps|g\.co\/|share\.google|(?:www\.)?(?:openstreetmap|osm)\.org|naver\.me|kko\.|surl\.amap|j\.map\.baidu))\S*$/i;

/** A longer text is not a shared place, so it must start with a link. */
const MOST_SHARED = 4000;

export const isGeoJson = ({ type }: JsonObject): boolean => typeof type === "string" && GEOJSON_TYPE.test(type);

export const isMapFile = ({ path }: ZipEntry): boolean =>
  /\.(?:kml|gpx|geojson)$|^Takeout\/.*\.(?:json|csv)$/i.test(path) && !/(?:^|\/)(?:__MACOSX|\._)/.test(path);

/** Whether the text is only map links, or one link after a line or two that name it. */
export function isLinks({ text }: OpenedFile): boolean {
  if (text.length > 1_000_000 || (text.length >= MOST_SHARED && !/^\s*(?:geo|https?):/i.test(text))) return false;
  const words = text.trim().split(/[ \r\n]+/);
  const isShared =
    text.length < MOST_SHARED &&
    text.trim().split("\n").length <= 3 &&
    !/[\t{<]|\S[,;]\S/.test(words.slice(0, -1).join(" "));
  return MAP_LINK.test(words.at(-1) ?? "") && (isShared || words.every((word) => MAP_LINK.test(word)));
}
