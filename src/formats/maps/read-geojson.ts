// Reads GeoJSON, including both of Google Takeout's layouts for saved places.

import type { ImportedItems } from "../../review/items/items.ts";
import { isObject, type Json, type JsonObject, listOf } from "../../trip/json.ts";
import { checkCounts } from "../../trip/problems.ts";
import type { OpenedFile } from "../input/open.ts";
import { textOfHtml } from "./description.ts";
import { itemsOfMap, type LatLng, type MapContents, type MapFeature } from "./features.ts";
import { featureOfLink } from "./read-link.ts";

/** Styling and bookkeeping properties, which are not kept. */
const UNWANTED =
  /^(?:marker|stroke|fill|style|icon|_|@)|^(?:date|published|updated|countrycode|attribution|id|times|coordtimes)$/;
const NO_LOCATION = /^No location information is available/;

const numberOf = (value: Json | undefined): number =>
  typeof value === "object" ? Number.NaN : Number.parseFloat(String(value));
const pointOf = (position: Json | undefined): LatLng => [numberOf(listOf(position)[1]), numberOf(listOf(position)[0])];
const typeOf = ({ type }: JsonObject): string => (typeof type === "string" ? type.toLowerCase() : "");

/** A polygon gives only its outer ring. */
function linesOf(type: string, coordinates: Json[]): (Json | undefined)[] {
  if (type === "linestring") return [coordinates];
  if (type === "multilinestring") return coordinates;
  if (type === "polygon") return coordinates.slice(0, 1);
  return type === "multipolygon" ? coordinates.map((rings) => listOf(rings)[0]) : [];
}

function shapesOf(geometry: Json | undefined): Required<Pick<MapFeature, "points" | "lines">> {
  if (!isObject(geometry)) return { points: [], lines: [] };
  const all = listOf(geometry.coordinates);
  const type = typeOf(geometry);
  const parts = listOf(geometry.geometries).map(shapesOf);
  const points = [...(type === "point" && all.length > 0 ? [all] : []), ...(type === "multipoint" ? all : [])];
  const lines = linesOf(type, all);
  return {
    points: [...points.map(pointOf), ...parts.flatMap((part) => part.points)],
    lines: [...lines.map((line) => listOf(line).map(pointOf)), ...parts.flatMap((part) => part.lines)],
  };
}

/** The plain values at any depth, by their names without case or spacing. Outer ones come first. */
function propertiesOf(
  properties: Json | undefined,
  found = new Map<string, { name: string; value: string }>(),
): typeof found {
  const entries = isObject(properties) ? Object.entries(properties) : [];
  for (const [name, value] of entries) {
    const key = name.toLowerCase().replace(/(?!^)[\s_]/g, "");
    const text =
      typeof value === "object"
        ? listOf(value)
            .filter((item) => typeof item === "string")
            .slice(0, 50)
            .join(", ")
        : String(value).trim();
    if (text && !found.has(key) && !UNWANTED.test(key) && !NO_LOCATION.test(text))
      found.set(key, { name, value: text });
  }
  for (const [name, value] of entries) if (!/^_|^coordinateProperties$/.test(name)) propertiesOf(value, found);
  return found;
}

function featureOf(given: Json): MapFeature {
  if (!isObject(given)) return {};
  const properties = propertiesOf(given.properties);
  const take = (...keys: string[]): string | undefined => {
    const key = keys.find((one) => properties.has(one)) ?? "";
    const value = properties.get(key)?.value;
    properties.delete(key);
    return value;
  };
  const { points, lines } = shapesOf("coordinates" in given || "geometries" in given ? given : given.geometry);
  const title = take("name", "businessname", "title", "label", "名稱", "名称", "nom", "nombre");
  const link = take("googlemapsurl");
  const linked = featureOfLink(link ?? "");
  const stated = [take("latitude", "lat"), take("longitude", "lon", "lng")];
  const hasPoint = points.some(([north, east]) => north !== 0 || east !== 0);
  const fallback = stated.every(Boolean) ? [stated.map(numberOf) as LatLng] : linked.points;
  if (properties.get("title")?.value === title) take("title");
  const start = take("start");
  return {
    name: title?.startsWith("http") && link ? linked.name : (title ?? linked.name),
    placeName: start ? take("place") : undefined,
    start,
    end: take("end"),
    kind: take("kind"),
    category: take("category"),
    address: take("address"),
    hours: take("hours", "openinghours"),
    phone: take("phone"),
    website: take("website", "url") ?? link,
    notes: textOfHtml(take("description", "notes", "note", "desc", "comment")),
    facts: properties.size > 0 ? [...properties.values()].filter(({ value }) => value !== title) : undefined,
    points: hasPoint || lines.length > 0 ? points : (fallback ?? points),
    lines,
  };
}

export function parseGeoJson(json: JsonObject): MapContents {
  const features = typeOf(json) === "featurecollection" ? listOf(json.features) : [json];
  checkCounts(features.length, 0);
  return { title: typeof json.name === "string" ? json.name : undefined, features: features.map(featureOf) };
}

export const readGeoJson = ({ json = {}, fileName }: OpenedFile): ImportedItems =>
  itemsOfMap(parseGeoJson(json), fileName);
