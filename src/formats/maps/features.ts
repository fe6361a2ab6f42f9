import type { ImportedEvent, ImportedItems, ImportedPlace, ImportedTime } from "../../review/items/items.ts";
import { momentIn } from "../../review/items/moments.ts";
import { metersBetween } from "../../schedule/places/geo.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { capped, checkCounts } from "../../trip/problems.ts";
import { KINDS, modeOf } from "../../trip/records/kinds.ts";
import { roundDegrees } from "../../trip/text/coordinates.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import { parseInstant } from "../../trip/time/zone.ts";

export type LatLng = [latitude: number, longitude: number];

/** A pin, a line or both. Its coordinates are as the file gives them, and may be nonsense. */
export interface Feature extends Partial<Omit<ImportedPlace, "latitude" | "longitude" | "kind">> {
  points?: LatLng[];
  lines?: LatLng[][];
  kind?: string;
  /** The place's name, where `name` is that of what happens there. */
  placeName?: string;
  /** When it is visited. When it was saved or recorded is no visit. */
  start?: string;
  end?: string;
}

export interface Atlas {
  title?: string;
  features: Feature[];
  warnings?: Problem[];
}

/** Pieces of a line that lie further apart than this are separate lines. */
const WIDEST_GAP_METERS = 2000;
/** A longer span dates a thing, such as a building, rather than a visit. */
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
    const [route, first] = [routes.at(-1), line[0]];
    const last = route?.at(-1);
    if (route && last && first && gapOf(last, first) <= WIDEST_GAP_METERS) for (const point of line) route.push(point);
    else routes.push([...line]);
  }
  return routes.filter((route) => route.length > 1);
}

function momentOf(text = ""): ImportedTime | undefined {
  const moment = momentIn(text);
  return moment?.minutes === undefined ? undefined : moment;
}

function visitOf({ start, end }: Feature): Pick<ImportedEvent, "start" | "end"> | undefined {
  const from = momentOf(start);
  const length = (parseInstant(end ?? "", "UTC") ?? Number.NaN) - (parseInstant(start ?? "", "UTC") ?? Number.NaN);
  return from && length !== 0 && !(length > LONGEST_VISIT_MS) ? { start: from, end: momentOf(end) } : undefined;
}

/** Pins become places, or stops if they have a time, and lines become journeys that keep their route. */
export function broughtBy({ title, features, warnings = [] }: Atlas, fileName = ""): ImportedItems {
  checkCounts(
    features.reduce((sum, { points = [] }) => sum + Math.max(1, points.length), 0),
    0,
  );
  const places: ImportedPlace[] = [];
  const things: ImportedEvent[] = [];
  const hasVisits = features.some(visitOf);
  const pins = new Set(
    hasVisits ? features.flatMap(({ points = [] }) => points.map((point) => String(tidied(point)))) : [],
  );
  // In a day's plan, the way from one stop to the next is drawn again from the stops.
  const isLeg = (line: LatLng[]): boolean =>
    [line[0], line.at(-1)].every((end) => end && (pins.has(String(end)) || (hasVisits && Math.abs(end[1]) === 180)));

  for (const [index, feature] of features.entries()) {
    const { points = [], lines = [], name, placeName, start, end, kind: said, ...facts } = feature;
    const [visit, kind] = [visitOf(feature), KINDS.find((one) => one === (said ?? facts.category)?.toLowerCase())];
    const about = { name: name ?? facts.address ?? "", number: index + 1 };
    const sound = lines.map((line) => line.filter(isOnGlobe).map(tidied));
    const located = points.filter(isOnGlobe).map(tidied);
    const isBroken = [...points, ...lines.flat()].some((point) => !isOnGlobe(point) && !isNowhere(point));
    const routes = joined(visit ? sound : sound.filter((line) => !isLeg(line)));
    for (const route of routes) {
      const meters = Math.round(route.reduce((sum, point, at) => sum + gapOf(route[at - 1] ?? point, point), 0));
      const named = name ?? title ?? (fileName.replace(/\.\w+$/, "") || String(route[0]));
      things.push({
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
    const isLost = isLine
      ? sound.every((line) => line.length < 2) && routes.length === 0
      : located.length === 0 && !about.name;
    if (isLost) warnings.push(problem("", about.name ? "maps.empty-line" : "maps.unusable", about));
    else if (isBroken)
      warnings.push(problem("", "maps.bad-point", { ...about, name: about.name || `#${about.number}` }));
    if (isLost || isLine) continue;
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
      if (visit) things.push({ ...visit, title: name ?? called, kind, place });
      else places.push(place);
    }
  }
  if (places.length + things.length === 0) throw new Refusal(message("error.empty-map"), capped(warnings));
  return { title, places, events: things, warnings };
}
