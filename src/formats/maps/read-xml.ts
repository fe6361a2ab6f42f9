// Reads KML and GPX.

import type { ImportedItems } from "../../review/items/items.ts";
import { type Problem, problem } from "../../trip/message.ts";
import { checkCounts } from "../../trip/problems.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { parseInstant } from "../../trip/time/zone.ts";
import { checkMatches } from "../input/limits.ts";
import { type OpenedFile, requireText } from "../input/open.ts";
import { allOf, childOf, childrenOf, parseXml, textIn, type XmlElement } from "../input/xml.ts";
import { textOfHtml } from "./description.ts";
import { itemsOfMap, type LatLng, type MapContents, type MapFeature } from "./features.ts";

/** A route with more named points than this is a list of turns, not of places. */
const MOST_ROUTE_STOPS = 50;

const numberOf = (text = ""): number => (text.trim() ? Number(text.replace(",", ".")) : Number.NaN);
const pointOf = ([east, north]: string[]): LatLng => [numberOf(north), numberOf(east)];

function coordinatesOf(shape: XmlElement | undefined): LatLng[] {
  const tuples = textIn(shape, "coordinates")?.replace(/\s+/g, " ").replace(/ ?, ?/g, ",").split(" ") ?? [];
  return tuples.map((tuple) => pointOf(tuple.split(",")));
}

function placemarkOf(mark: XmlElement, folder: string | undefined): MapFeature {
  const data = childOf(mark, "extendeddata");
  const facts = (data ? [...allOf(data, "data"), ...allOf(data, "simpledata")] : []).flatMap((entry) => {
    const name = textIn(entry, "displayname") ?? entry.attributes.name;
    const value = textIn(entry, "value") ?? entry.text.trim();
    return name && value && !name.startsWith("gx_") ? [{ name, value }] : [];
  });
  const fact = (pattern: RegExp): string | undefined => facts.find(({ name }) => pattern.test(name))?.value;
  const address = textIn(mark, "address");
  const notes = textOfHtml(textIn(mark, "description"));
  const span = childOf(mark, "timespan");
  const rings = allOf(mark, "outerboundaryis").map((boundary) => childOf(boundary, "linearring"));
  const tracks = [...allOf(mark, "gx:track"), ...allOf(mark, "track")].map(({ children }) =>
    children.filter(({ name }) => name.endsWith("coord")).map(({ text }) => pointOf(text.trim().split(/[\s,]+/))),
  );
  return {
    name: textIn(mark, "name") ?? fact(/^(?:name|title)$/i),
    address: address ?? fact(/^address$/i),
    phone: textIn(mark, "phonenumber"),
    notes:
      address && notes && `${notes}\n`.startsWith(`${address}\n`)
        ? notes.slice(address.length + 1) || undefined
        : notes,
    // My Maps repeats its data in the description.
    facts: facts.some(({ value }) => !notes?.includes(value)) ? facts : undefined,
    tags: folder ? [folder] : undefined,
    start: textIn(span, "begin"),
    end: textIn(span, "end"),
    points: allOf(mark, "point").flatMap((point) => coordinatesOf(point).slice(0, 1)),
    lines: [
      ...[...allOf(mark, "linestring"), ...rings, ...childrenOf(mark, "linearring")].map(coordinatesOf),
      ...tracks,
    ],
  };
}

function kmlOf(root: XmlElement): MapContents {
  const coordinates = allOf(root, "coordinates").map(({ text }) => text);
  checkMatches("points", coordinates.join(" "), /[^\s,]+(?:\s*,\s*[^\s,]+){0,2}|,/g);
  const features: MapFeature[] = [];
  const warnings: Problem[] = [];
  const walk = (parent: XmlElement, folder?: string): void => {
    for (const child of parent.children) {
      const name = textIn(child, "name");
      if (child.name === "placemark") {
        features.push(placemarkOf(child, folder));
        checkCounts(features.length, 0);
      } else if (child.name === "networklink") {
        if (/^\w+:/.test(allOf(child, "href")[0]?.text.trim() ?? "")) warnings.push(problem("", "maps.network-link"));
      } else if (child.name.endsWith("overlay"))
        warnings.push(problem("", "maps.overlay", { name: name ?? child.name }));
      // A folder's name becomes a tag, unless it is a date or a default name.
      else
        walk(
          child,
          child.name === "folder" && !/^\d{4}-|^untitled layer$|^other places$/i.test(name ?? "") ? name : folder,
        );
    }
  };
  walk(root);
  const top = childOf(root, "document") ?? childOf(root, "folder") ?? root;
  return { title: textIn(top, "name")?.replace(/\.km[lz]$/i, ""), features, warnings };
}

/** Garmin keeps the road from a route's point to the next in that point's extensions. */
function shapingPoints(point: XmlElement): XmlElement[] {
  const extensions = childOf(point, "extensions")?.children ?? [];
  return extensions.flatMap(({ children }) => children.filter(({ name }) => /(?:^|:)rpt$/.test(name)));
}

function gpxOf(root: XmlElement): MapContents {
  checkCounts(root.children.filter(({ name }) => /^(wpt|rte|trk)$/.test(name)).length, 0);
  const at = ({ attributes: { lat, lon } }: XmlElement): LatLng => [numberOf(lat), numberOf(lon)];
  const factsOf = (element: XmlElement): MapFeature => {
    const name = textIn(element, "name");
    const remarks = new Set(["desc", "cmt"].map((tag) => textOfHtml(textIn(element, tag))));
    return {
      name,
      notes: [...remarks].filter((remark) => remark && remark !== name).join("\n") || undefined,
      category: textIn(element, "type"),
      website: childOf(element, "link")?.attributes.href ?? textIn(element, "url"),
    };
  };
  // In other programs' files, a waypoint's time is when it was saved and not when it is visited.
  const isOwn = root.attributes.creator === "Wendbook";
  const pin = (point: XmlElement): MapFeature => ({
    ...factsOf(point),
    points: [at(point)],
    start: isOwn ? textIn(point, "time") : undefined,
  });
  const features = root.children.flatMap((element): MapFeature[] => {
    if (element.name === "wpt") return [pin(element)];
    if (element.name === "rte") {
      const points = childrenOf(element, "rtept");
      const named = points.filter((point) => textIn(point, "name"));
      return [
        { ...factsOf(element), lines: [points.flatMap((point) => [point, ...shapingPoints(point)]).map(at)] },
        ...(named.length > MOST_ROUTE_STOPS ? [] : named.map(pin)),
      ];
    }
    if (element.name !== "trk") return [];
    const segments = [element, ...childrenOf(element, "trkseg")].map((segment) => childrenOf(segment, "trkpt"));
    const points = segments.flat();
    const [first = Number.NaN, last = Number.NaN] = [points[0], points.at(-1)].map((point) =>
      parseInstant(textIn(point, "time") ?? "", "UTC"),
    );
    const duration = Math.round((last - first) / MINUTE_MS);
    return [
      {
        ...factsOf(element),
        duration: duration >= 0 ? duration : undefined,
        lines: segments.map((segment) => segment.map(at)),
      },
    ];
  });
  return { title: textIn(childOf(root, "metadata") ?? root, "name"), features };
}

export function parseXmlMap(file: OpenedFile): MapContents {
  const root = parseXml(requireText(file));
  return root.name === "gpx" ? gpxOf(root) : kmlOf(root);
}

export const readXmlMap = (file: OpenedFile): ImportedItems => itemsOfMap(parseXmlMap(file), file.fileName);
