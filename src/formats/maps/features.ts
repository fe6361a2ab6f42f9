import type { ImportedEvent, ImportedItems, ImportedPlace, ImportedTime } from "../../review/items/items.ts";
import { parseImportedTime } from "../../review/items/parse-time.ts";
import { metersBetween } from "../../schedule/places/geo.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { capped, checkCounts } from "../../trip/problems.ts";
import { KINDS, modeOf } from "../../trip/records/kinds.ts";
import { roundDegrees } from "../../trip/text/coordinates.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import { parseInstant } from "../../trip/time/zone.ts";

export type LatLng = [latitude: number, longitude: number];

/** A pin, a line or both. Its coordinates are as the file gives them, and may be nonsense. */
export interface MapFeature extends Partial<Omit<ImportedPlace, "latitude" | "longitude" | "kind" | "lines">> {
  points?: LatLng[];
  lines?: LatLng[][];
  kind?: string;
  /** The place's name, if `name` is the title of a visit to it. */
  placeName?: string;
  /** The time of a visit, never the time at which it was saved or recorded. */
  start?: string;
  end?: string;
}

export interface MapContents {
  title?: string;
  features: MapFeature[];
  warnings?: Problem[];
}

/** Pieces of a line that lie further apart than this are separate lines. */
const WIDEST_GAP_METERS = 2000;
/** A longer time span is the lifetime of something, such as a building, and not a visit. */
const LONGEST_VISIT_MS = 31 * DAY_MS;

const isNowhere = ([north, east]: LatLng): boolean => north === 0 && east === 0;
const isOnGlobe = (point: LatLng): boolean =>
  Math.abs(point[0]) <= 90 && Math.abs(point[1]) <= 360 && !isNowhere(point);
const tidied = ([north, east]: LatLng): LatLng => [
  roundDegrees(north),
  roundDegrees(Math.abs(east) > 180 ? east - Math.sign(east) * 360 : east),
];
const gapOf = (a: LatLng, b: LatLng): number =>
  metersBetween({ latitude: a[0], longitude: a[1] }, { latitude: b[0], longitude: b[1] });

function joined(lines: readonly LatLng[][]): LatLng[][] {
  const routes: LatLng[][] = [];
  for (const line of lines) {
    const route = routes.at(-1);
    const first = line[0];
    const last = route?.at(-1);
    if (route && last && first && gapOf(last, first) <= WIDEST_GAP_METERS) for (const point of line) route.push(point);
    else routes.push([...line]);
  }
  return routes.filter((route) => route.length > 1);
}

function timeOf(text = ""): ImportedTime | undefined {
  const moment = parseImportedTime(text);
  return moment?.minutes === undefined ? undefined : moment;
}

function visitOf({ start, end }: MapFeature): Pick<ImportedEvent, "start" | "end"> | undefined {
  const from = timeOf(start);
  const length = (parseInstant(end ?? "", "UTC") ?? Number.NaN) - (parseInstant(start ?? "", "UTC") ?? Number.NaN);
  return from && length !== 0 && !(length > LONGEST_VISIT_MS) ? { start: from, end: timeOf(end) } : undefined;
}

/** Pins become places, or stops if they have a time, and lines become journeys that keep their route. */
export function itemsOfMap({ title, features, warnings = [] }: MapContents, fileName = ""): ImportedItems {
  checkCounts(
    features.reduce((sum, { points = [] }) => sum + Math.max(1, points.length), 0),
    0,
  );
  const places: ImportedPlace[] = [];
  const events: ImportedEvent[] = [];
  const hasVisits = features.some(visitOf);
  const pins = new Set(
    hasVisits ? features.flatMap(({ points = [] }) => points.map((point) => String(tidied(point)))) : [],
  );
  // Lines between visited pins are skipped, because the planner draws its own legs between stops.
  const isLeg = (line: LatLng[]): boolean =>
    [line[0], line.at(-1)].every((end) => end && (pins.has(String(end)) || (hasVisits && Math.abs(end[1]) === 180)));

  for (const [index, feature] of features.entries()) {
    const { points = [], lines = [], name, placeName, start, end, kind: stated, ...facts } = feature;
    const visit = visitOf(feature);
    const kind = KINDS.find((one) => one === (stated ?? facts.category)?.toLowerCase());
    const about = { name: name ?? facts.address ?? "", number: index + 1 };
    const validLines = lines.map((line) => line.filter(isOnGlobe).map(tidied));
    const located = points.filter(isOnGlobe).map(tidied);
    const isBroken = [...points, ...lines.flat()].some((point) => !isOnGlobe(point) && !isNowhere(point));
    const routes = joined(visit ? validLines : validLines.filter((line) => !isLeg(line)));
    for (const route of routes) {
      const meters = Math.round(route.reduce((sum, point, at) => sum + gapOf(route[at - 1] ?? point, point), 0));
      const named = name ?? title ?? (fileName.replace(/\.\w+$/, "") || String(route[0]));
      events.push({
        ...visit,
        title: named,
        route,
        meters,
        mode: modeOf(facts.category),
        details: facts.notes,
        duration: facts.duration,
      });
    }
    const isLine = lines.length > 0 && located.length === 0;
    const isUnusable = isLine
      ? validLines.every((line) => line.length < 2) && routes.length === 0
      : located.length === 0 && !about.name;
    if (isUnusable) warnings.push(problem("", about.name ? "maps.empty-line" : "maps.unusable", about));
    else if (isBroken)
      warnings.push(problem("", "maps.bad-point", { ...about, name: about.name || `#${about.number}` }));
    if (isUnusable || isLine) continue;
    for (const [latitude, longitude] of located.length > 0 ? located : [[]]) {
      const called = placeName ?? (about.name || `${latitude}, ${longitude}`);
      const place = {
        ...facts,
        name: called,
        kind,
        latitude,
        longitude,
        category: facts.category === kind ? undefined : facts.category,
      };
      if (visit) events.push({ ...visit, title: name ?? called, kind, place });
      else places.push(place);
    }
  }
  if (places.length + events.length === 0) throw new Refusal(message("error.empty-map"), capped(warnings));
  return { title, places, events, warnings };
}
