// Several days' pins and lines as one drawing.
import {
  type DayLine,
  type DayShape,
  type MapPosition,
  type PlacePin,
  shapeOf,
} from "../../../schedule/places/day-shape.ts";
import { metersBetween } from "../../../schedule/places/geo.ts";
import type { TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import type { DayProgress } from "../../../schedule/today/today.ts";
import { journeyMode } from "../../../trip/margins.ts";
import type { Plan } from "../../../trip/trip.ts";
import type { NumberedDay } from "./day-legend.tsx";
import type { Pin } from "./use-markers.ts";

export type DrawnDay = NumberedDay & DayShape & { id: string };

/** The nights spent at a place in the whole trip, whichever of its days are drawn. */
export function nightsAt(plan: Plan, placeId: string): number {
  return scheduleOf(plan).filter(({ tonight }) => tonight?.place?.id === placeId).length;
}

/** Each day continues from where the last one ended, so that a trip across the date line is not torn in two. */
export function drawDays(plan: Plan, days: readonly NumberedDay[]): DrawnDay[] {
  let last: number | undefined;
  return days.map((day) => {
    const { pins, lines } = shapeOf(plan, day.schedule, { withStays: true });
    const first = pins[0]?.at[0] ?? 0;
    const turns = 360 * Math.round(((last ?? first) - first) / 360);
    const shift = ([longitude, latitude]: MapPosition): MapPosition => [longitude + turns, latitude];
    const shifted = pins.map((pin) => ({ ...pin, at: shift(pin.at) }));
    last = shifted.at(-1)?.at[0] ?? last;
    return {
      ...day,
      id: day.schedule.day.id,
      pins: shifted,
      lines: lines.map((line) => ({ ...line, points: line.points.map(shift) })),
    };
  });
}

const ARC_STEPS = 32;
/** A flight that spans more degrees than this curves by itself, as a great circle. */
const LONG_FLIGHT_DEGREES = 50;

/** A line's points as drawn. A short flight bows to its left, so that the way out and the way back are two arcs. */
export function pathOf({ points, mode, routed }: DayLine): MapPosition[] {
  const [from, to] = [points[0], points.at(-1)];
  if (mode !== "flight" || routed || !from || !to) return points;
  const [east, north] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(east) > LONG_FLIGHT_DEGREES) return points;
  const squeeze = Math.cos(((from[1] + to[1]) * Math.PI) / 360);
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const gone = step / ARC_STEPS;
    const bow = 0.55 * gone * (1 - gone);
    return [from[0] + east * gone - (north * bow) / squeeze, from[1] + north * gone + east * bow * squeeze];
  });
}

/** What a map must show to hold all of the pins and journeys. */
export function extentOf({ pins, lines }: DayShape): MapPosition[] {
  return [...pins.map(({ at }) => at), ...lines.flatMap(pathOf)];
}

/** A line that ends this close to a place leads to it. */
const SAME_PLACE_METERS = 500;

/** The days without the flights out and back, their airports, or the ways between home and the airport. */
export function withoutHomeFlights(plan: Plan, days: readonly DayShape[]): DayShape {
  const pins = days.flatMap((day) => day.pins);
  const isSpentAt = ({ place, visits }: PlacePin): boolean =>
    place.kind !== "travel" &&
    (visits.some(({ timed }) => timed.stop.kind !== "travel") || nightsAt(plan, place.id) > 0);
  const isAirport = ({ visits }: PlacePin): boolean =>
    visits.some(({ timed: { stop } }) => stop.kind === "travel" && journeyMode(stop) === "flight");
  const untilLanding = (ordered: PlacePin[]): PlacePin[] => {
    const before = ordered.slice(0, Math.max(0, ordered.findIndex(isSpentAt)));
    return before.slice(0, before.findLastIndex(isAirport) + 1);
  };
  const outside = [pins, pins.toReversed()].flatMap(untilLanding).map(({ place }) => place);
  const isOutside = ([longitude, latitude]: MapPosition): boolean =>
    outside.some((place) => metersBetween(place, { latitude, longitude }) < SAME_PLACE_METERS);
  return {
    pins: pins.filter((pin) => isSpentAt(pin) || !isOutside(pin.at)),
    lines: days
      .flatMap((day) => day.lines)
      .filter(({ points }) => ![...points.slice(0, 1), ...points.slice(-1)].some(isOutside)),
  };
}

/** Whether a place's stops are under way, next or all over. Undefined if one is later, or if none takes time. */
export function progressOf({ visits }: PlacePin, { current, next, onward, later }: DayProgress): Pin["progress"] {
  const ids = visits.filter(({ number }) => number !== undefined).map(({ timed }) => timed.stop.id);
  const isHere = (timed: TimedStop | undefined): boolean => timed !== undefined && ids.includes(timed.stop.id);
  if (isHere(current)) return "now";
  if (isHere(next ?? onward)) return "next";
  return ids.length > 0 && !later.some(isHere) ? "done" : undefined;
}
