// A day's pins and lines for the map. Longitudes may exceed ±180, so that a line across the Pacific is not split.
import { journeyMode } from "../../trip/margins.ts";
import { isLocated, type Located, trayOf } from "../../trip/queries.ts";
import type { Mode } from "../../trip/records/kinds.ts";
import { isHiredCar } from "../../trip/text/journey-titles.ts";
import type { Place, Plan, Stop } from "../../trip/trip.ts";
import { type DaySchedule, type TimedStop, takesTime } from "../timing/day-schedule.ts";
import { endPlaceOf } from "../timing/travel.ts";
import { metersBetween, type Point } from "./geo.ts";

export type MapPosition = [longitude: number, latitude: number];

/** A place, with the stops that are at it or end at it. Stops that take no time have no number. */
export interface PlacePin {
  place: Located;
  at: MapPosition;
  visits: { timed: TimedStop; number?: number }[];
}

export interface DayLine {
  /** The stop that the line leads to, or the travel stop that it draws. For the way to a stay, the day. */
  stopId: string;
  points: MapPosition[];
  /** True for a known route, false for a straight line. */
  routed: boolean;
  /** The route came from a routing service, so the map must show its attribution. */
  fetched?: true;
  /** How the travel stop that it draws goes. */
  mode?: Mode;
  /** Its stop is in the tray. */
  candidate?: true;
}

export interface DayShape {
  pins: PlacePin[];
  lines: DayLine[];
}

/** Longer lines follow the great circle, in segments of about this length. */
const STEP_METERS = 200_000;
const DEGREES = 180 / Math.PI;

export const positionOf = ({ longitude, latitude }: Point): MapPosition => [longitude, latitude];

/** Shifts a point by multiples of 360° to bring its longitude closest to `near`. */
export function unwrapLongitude(near: number, [longitude, latitude]: MapPosition): MapPosition {
  return [longitude + 360 * Math.round((near - longitude) / 360), latitude];
}

export function greatCircle(from: Point, to: Point): MapPosition[] {
  const vector = ({ latitude, longitude }: Point): number[] => {
    const north = latitude / DEGREES;
    const east = longitude / DEGREES;
    return [Math.cos(north) * Math.cos(east), Math.cos(north) * Math.sin(east), Math.sin(north)];
  };
  const a = vector(from);
  const b = vector(to);
  const angle = Math.acos(a.reduce((sum, part, i) => sum + part * (b[i] ?? 0), 0));
  const steps = angle < 3.14 ? Math.ceil(metersBetween(from, to) / STEP_METERS) : 1;
  const between = Array.from({ length: Math.max(0, steps - 1) }, (_, step): MapPosition => {
    const gone = (angle * (step + 1)) / steps;
    const [x = 0, y = 0, z = 0] = a.map((part, i) => part * Math.sin(angle - gone) + (b[i] ?? 0) * Math.sin(gone));
    return [Math.atan2(y, x) * DEGREES, Math.atan2(z, Math.hypot(x, y)) * DEGREES];
  });
  return [positionOf(from), ...between, positionOf(to)];
}

/** Extends a fetched route, which starts and ends on a road, to the places themselves. */
function joined(from: Located | undefined, route: Stop["route"], to: Located | undefined): Stop["route"] {
  return from && to && route && [[from.latitude, from.longitude], ...route, [to.latitude, to.longitude]];
}

/**
 * Lines follow the schedule's ways, so there is a gap after a flight without an arrival airport. `withStays` adds where
 * the day begins and ends, as pins that may have no visits, and the ways from and to there.
 */
export function shapeOf(plan: Plan, schedule: DaySchedule, { withStays = false } = {}): DayShape {
  const { day, stops, lastNight, arrival, tonight, overnight, wayBackEnds } = schedule;
  const pins = new Map<string, PlacePin>();
  const lines: DayLine[] = [];
  let last: MapPosition | undefined;
  const next = (point: MapPosition): MapPosition => {
    last = unwrapLongitude(last?.[0] ?? point[0], point);
    return last;
  };
  const pin = (place: Located | undefined, visit?: PlacePin["visits"][number]): void => {
    if (!place) return;
    const here = pins.get(place.id) ?? { place, at: next(positionOf(place)), visits: [] };
    if (visit && !here.visits.includes(visit)) here.visits.push(visit);
    pins.set(place.id, here);
  };
  const draw = (
    stopId: string,
    own: Stop["route"],
    from?: Located,
    to?: Located,
    fetched?: Stop["route"],
  ): DayLine | undefined => {
    const route = own ?? joined(from, fetched, to);
    const routed = route !== undefined && route.length > 1;
    const straight = !routed && from && to && from !== to ? greatCircle(from, to) : [];
    const points = routed ? route.map(([latitude, longitude]): MapPosition => [longitude, latitude]) : straight;
    if (points.length === 0) return undefined;
    lines.push({ stopId, points: points.map(next), routed, ...(routed && !own && { fetched: true }) });
    return lines.at(-1);
  };

  const located = (place: Place | undefined): Located | undefined => (isLocated(place) ? place : undefined);

  if (withStays) pin(located(lastNight ? lastNight.place : arrival?.place));
  let count = 0;
  for (const timed of stops) {
    const { stop, from, travel, wayEnds } = timed;
    const start = located(timed.place ?? wayEnds?.to);
    const end = located(endPlaceOf(plan, stop));
    const visit = { timed, number: takesTime(stop) ? ++count : undefined };
    if (from || withStays) draw(stop.id, travel?.leg?.route, located(wayEnds?.from), start, travel?.fetched?.route);
    pin(start, visit);
    if (stop.progress !== "skipped" && !isHiredCar(stop)) {
      const line = draw(stop.id, stop.route, start, end);
      if (line) line.mode = journeyMode(stop);
    }
    if (!isHiredCar(stop)) pin(end, visit);
  }
  if (withStays && !overnight) {
    draw(day.id, undefined, located(wayBackEnds?.from), located(wayBackEnds?.to));
    pin(located(tonight?.place));
  }
  return { pins: [...pins.values()], lines };
}

/** The routes of the stops that have no day yet, such as imported tracks. */
export function tracksOf(plan: Plan): DayLine[] {
  return trayOf(plan).flatMap(({ id, route = [] }) => {
    let near = route[0]?.[1] ?? 0;
    const points = route.map(([latitude, longitude]) => {
      const point = unwrapLongitude(near, [longitude, latitude]);
      [near] = point;
      return point;
    });
    return points.length > 1 ? { stopId: id, points, routed: true, candidate: true } : [];
  });
}

/** The south-west and north-east corners around some points. */
export function boundsOf(points: readonly MapPosition[]): [MapPosition, MapPosition] | undefined {
  const corner = (pick: (a: number, b: number) => number): MapPosition =>
    points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
  return points.length > 0 ? [corner(Math.min), corner(Math.max)] : undefined;
}

/** Pins this close to the traveller's way belong to the same part of the day. */
const NEARBY_METERS = 100_000;

/** The part of a day around some of its places. It is the whole day if none of them has a pin. */
export function partAround(shape: DayShape, placeIds: readonly string[]): DayShape {
  const anchors = shape.pins.filter(({ place }) => placeIds.includes(place.id));
  if (anchors.length === 0) return shape;
  const isNear = ([longitude, latitude]: MapPosition): boolean =>
    anchors.some(({ place }) => metersBetween(place, { latitude, longitude }) <= NEARBY_METERS);
  return {
    pins: shape.pins.filter(({ at }) => isNear(at)),
    lines: shape.lines.filter(({ points }) => [...points.slice(0, 1), ...points.slice(-1)].every(isNear)),
  };
}
