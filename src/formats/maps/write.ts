import type { MapPosition } from "../../schedule/places/day-shape.ts";
import type { Json } from "../../trip/json.ts";
import { message } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import { tidy } from "../../trip/records/values.ts";
import { printable } from "../../trip/text/stop-text.ts";
import type { Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { layersOf, type MapLayer, type MapPin, pointOf } from "./layers.ts";

const XML = '<?xml version="1.0" encoding="UTF-8"?>';

const escaped = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
const text = (name: string, value: string | undefined): string[] =>
  value ? [`<${name}>${escaped(printable(value))}</${name}>`] : [];

/** `opening` is the element's name and any attributes. */
function element(opening: string, ...children: string[][]): string[] {
  return [`<${opening}>`, ...children.flat().map((line) => `  ${line}`), `</${opening.split(" ")[0]}>`];
}

/** A decimal, never in exponent form. */
const degrees = (value: number): string => value.toFixed(7).replace(/\.?0+$/, "");
const about = ({ place }: MapPin): string => [place.address, place.hours, place.notes].filter(Boolean).join("\n");

function layers({ plan }: Trip, { say }: WriteContext): MapLayer[] {
  return layersOf(plan, say?.(message("label.other-places")) ?? "Other places");
}

export function writeGpx(trip: Trip, context: WriteContext): string {
  const all = layers(trip, context);
  const at = ([longitude, latitude]: MapPosition): string => `lat="${degrees(latitude)}" lon="${degrees(longitude)}"`;
  const waypoints = all.flatMap(({ pins }) =>
    pins.flatMap((mark) =>
      element(
        `wpt ${at(pointOf(mark))}`,
        text("time", mark.start && new Date(mark.start).toISOString().replace(".000", "")),
        text("name", mark.name),
        text("desc", about(mark)),
        text("type", mark.place.category ?? mark.place.kind),
      ),
    ),
  );
  const tracks = all.flatMap(({ name, lines }) => {
    const segments = lines
      .flatMap(({ parts }) => parts)
      .flatMap((part) =>
        element(
          "trkseg",
          part.map((point) => `<trkpt ${at(point)}/>`),
        ),
      );
    const credit = lines.find((way) => way.credit)?.credit;
    return segments.length > 0 ? element("trk", text("name", name), text("desc", credit), segments) : [];
  });
  const root = 'gpx version="1.1" creator="Wendbook" xmlns="http://www.topografix.com/GPX/1/1"';
  return [
    XML,
    ...element(root, element("metadata", text("name", infoOf(trip.plan).title)), waypoints, tracks),
    "",
  ].join("\n");
}

export function writeKml(trip: Trip, context: WriteContext): string {
  const coordinates = (points: MapPosition[]): string[] =>
    text("coordinates", points.map((point) => point.map(degrees)).join(" "));
  const line = (part: MapPosition[]): string[] => element("LineString", text("tessellate", "1"), coordinates(part));
  const placemark = (mark: MapPin): string[] =>
    element(
      "Placemark",
      text("name", mark.name),
      text("address", mark.place.address),
      // A description is HTML, so a person's text is escaped once more.
      text("description", escaped(about(mark)).replaceAll("\n", "<br>")),
      mark.start ? element("TimeSpan", text("begin", mark.start), text("end", mark.end ?? mark.start)) : [],
      element("Point", coordinates([pointOf(mark)])),
    );
  const folders = layers(trip, context).flatMap(({ name, pins, lines }) => {
    const drawn = lines.flatMap(({ name, credit, parts }) =>
      element(
        "Placemark",
        text("name", name),
        text("description", credit),
        parts.length > 1 ? element("MultiGeometry", parts.flatMap(line)) : parts.flatMap(line),
      ),
    );
    return element("Folder", text("name", name), pins.flatMap(placemark), drawn);
  });
  const document = element("Document", text("name", infoOf(trip.plan).title), folders);
  return [XML, ...element('kml xmlns="http://www.opengis.net/kml/2.2"', document), ""].join("\n");
}

export function writeGeoJson(trip: Trip, context: WriteContext): Json {
  const feature = (type: string, coordinates: Json, properties: object): Json => ({
    type: "Feature",
    geometry: { type, coordinates },
    properties: tidy(properties) as Json,
  });
  const features = layers(trip, context).flatMap(({ day, pins, lines }) => [
    ...pins.map((mark) => {
      const { place, name, start, end } = mark;
      const { kind, category, address, hours, website, notes } = place;
      const facts = { place: place.name, kind, category, address, hours, website, description: notes };
      return feature("Point", pointOf(mark), { name, date: day?.date, start, end, ...facts });
    }),
    ...lines.map(({ name, credit, parts: [only = [], ...more] }) =>
      feature(more.length > 0 ? "MultiLineString" : "LineString", more.length > 0 ? [only, ...more] : only, {
        name,
        date: day?.date,
        attribution: credit,
      }),
    ),
  ]);
  return { type: "FeatureCollection", name: infoOf(trip.plan).title, features };
}
