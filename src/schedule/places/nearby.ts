// Where to look for places: around a stop, or along a drive.
import { journeyMode } from "../../trip/margins.ts";
import { isLocated, type Located } from "../../trip/queries.ts";
import { modeOf } from "../../trip/records/kinds.ts";
import type { DaySchedule } from "../timing/day-schedule.ts";
import type { DayShape, MapPosition } from "./day-shape.ts";
import { metersBetween, type Point } from "./geo.ts";

export const NEARBY_KINDS = ["sights", "food", "cafes", "fuel"] as const;
export type NearbyKind = (typeof NEARBY_KINDS)[number];

/** The OpenStreetMap tags of each kind, as value and key. */
export const NEARBY_TAGS = {
  sights: {
    attraction: "tourism",
    museum: "tourism",
    gallery: "tourism",
    viewpoint: "tourism",
    zoo: "tourism",
    aquarium: "tourism",
    theme_park: "tourism",
    castle: "historic",
    monument: "historic",
    ruins: "historic",
    archaeological_site: "historic",
    beach: "natural",
    waterfall: "waterway",
  },
  food: { restaurant: "amenity", fast_food: "amenity", food_court: "amenity", pub: "amenity" },
  cafes: { cafe: "amenity", ice_cream: "amenity", bakery: "shop" },
  fuel: { fuel: "amenity", charging_station: "amenity" },
} as const;
type NearbyCategory = { [Kind in NearbyKind]: keyof (typeof NEARBY_TAGS)[Kind] }[NearbyKind];

/** A found place's category, if it is one of those tags. */
export function nearbyCategoryOf(category = ""): NearbyCategory | undefined {
  const value = category.replaceAll(" ", "_");
  return NEARBY_KINDS.some((kind) => Object.hasOwn(NEARBY_TAGS[kind], value)) ? (value as NearbyCategory) : undefined;
}

/** Each centre costs one request to the map service. */
export const MAX_CENTRES = 5;
export const MAX_RADIUS_METERS = 50_000;
const MIN_DRIVE_METERS = 5000;
const DRIVE_STEP_METERS = 8000;
const MAX_DRIVE_RADIUS_METERS = 25_000;

/** Circles of one radius, in metres. */
export interface SearchCircles {
  centres: Point[];
  radius: number;
}

export interface Drive {
  from: Located;
  to: Located;
  path: Point[];
}

const pointAt = ([longitude, latitude]: MapPosition): Point => ({ latitude, longitude });

function segmentsOf(path: readonly Point[]): [Point, Point][] {
  return path.slice(1).map((to, i) => [path[i] ?? to, to]);
}

const lengthOf = (path: readonly Point[]): number =>
  segmentsOf(path).reduce((sum, [from, to]) => sum + metersBetween(from, to), 0);

function between(from: Point, to: Point, share: number): Point {
  return {
    latitude: from.latitude + (to.latitude - from.latitude) * share,
    longitude: from.longitude + (to.longitude - from.longitude) * share,
  };
}

/** The day's longer ways that a traveller can stop along: not those by air, rail, ferry or public transport. */
export function drivesOf({ stops, wayBack }: DaySchedule, { pins, lines }: DayShape): Drive[] {
  const places = pins.map(({ place }) => place);
  const placeAt = (point: Point | undefined): Located | undefined =>
    point && places.toSorted((a, b) => metersBetween(a, point) - metersBetween(b, point))[0];
  return lines.flatMap(({ stopId, points }) => {
    const path = points.map(pointAt);
    const [from, to] = [placeAt(path[0]), placeAt(path.at(-1))];
    if (!from || !to || lengthOf(path) < MIN_DRIVE_METERS) return [];
    const timed = stops.find(({ stop }) => stop.id === stopId);
    // A stop's id is on both the way to it and the journey that starts at it.
    const isJourney = timed && (!isLocated(timed.place) || timed.place.id === from.id) && timed.stop.kind === "travel";
    const mode = isJourney ? journeyMode(timed.stop) : modeOf((timed ? timed.travel : wayBack)?.mode);
    return mode === undefined || mode === "car" || mode === "bike" ? { from, to, path } : [];
  });
}

/** Evenly spaced circles along a path. A long path has gaps between them. */
export function circlesAlong(path: readonly Point[]): SearchCircles {
  const length = lengthOf(path);
  const step = length / Math.min(MAX_CENTRES, Math.ceil(length / DRIVE_STEP_METERS));
  const centres: Point[] = [];
  let gone = 0;
  for (const [from, to] of segmentsOf(path)) {
    const meters = metersBetween(from, to);
    for (let at = (centres.length + 0.5) * step; at < gone + meters; at += step) {
      const { latitude, longitude } = between(from, to, (at - gone) / meters);
      centres.push({ latitude, longitude: longitude - 360 * Math.round(longitude / 360) });
    }
    gone += meters;
  }
  return { centres, radius: Math.min(MAX_DRIVE_RADIUS_METERS, step * 0.6) };
}

/** The straight distance from a point to the nearest part of a path, which may be a single point. */
export function metersFromPath(path: readonly Point[], point: Point): number {
  const scale = Math.cos((point.latitude * Math.PI) / 180);
  const nearest = segmentsOf(path).map(([from, to]) => {
    const [east, north] = [(to.longitude - from.longitude) * scale, to.latitude - from.latitude];
    const along = (point.longitude - from.longitude) * scale * east + (point.latitude - from.latitude) * north;
    return between(from, to, Math.min(1, Math.max(0, along / (east ** 2 + north ** 2 || 1))));
  });
  return [...path.slice(0, 1), ...nearest].reduce((least, at) => Math.min(least, metersBetween(at, point)), Infinity);
}
