// The traveller's position as the timeline is walked: where they are, and from when they can move on.

import { connectionMargin, isPublicTransport, journeyMode, marginsOf } from "../../trip/margins.ts";
import { isLocated } from "../../trip/queries.ts";
import type { GettingAround } from "../../trip/records/kinds.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import type { Place, Plan, Stop } from "../../trip/trip.ts";
import { metersBetween } from "../places/geo.ts";
import type { TimedStop } from "./day-schedule.ts";
import { endPlaceOf, type Travel, travelBetweenPlaces, travelByLeg } from "./travel.ts";

export interface Position {
  /** The last known place. A stop without a place does not change it. */
  place?: Place;
  zone: string;
  /** When everything so far has ended, and the same if rough estimates take no time. `-Infinity` on waking. */
  free: number;
  freeCertain: number;
  /** When the traveller reached `place`. */
  since: number;
  /** The last stop of this day that took time. */
  stop?: Stop;
  /** The travel stop that brought the traveller here, while they have not moved on. */
  arrivedBy?: TimedStop;
  /** Since `place` was left for stops without a place: the minutes of travel already counted, and those spent waiting. */
  travelled: number;
  waited: number;
}

export function positionAt(place: Place | undefined, zone: string, free = -Infinity): Position {
  return { place, zone, free, freeCertain: free, since: free, travelled: 0, waited: 0 };
}

/** Terminals and platforms of one station are often saved as separate places. */
const SAME_STATION_METERS = 500;

function isSameStation(a: Place | undefined, b: Place | undefined): boolean {
  if (!a || !b || a.id === b.id) return true;
  return isLocated(a) && isLocated(b) && metersBetween(a, b) <= SAME_STATION_METERS;
}

/** A travel stop such as "Taxi to the airport", which covers the ground itself. A flight still has to be reached. */
function isTheWay(stop: Stop): boolean {
  return stop.kind === "travel" && journeyMode(stop) !== "flight";
}

export interface Destination {
  /** Absent for the night's stay. */
  stop?: Stop;
  place?: Place;
  /** The background drives that lie between the position and here. */
  drives: readonly Stop[];
}

function wayByDrives(drives: readonly Stop[]): Travel | undefined {
  const [first] = drives;
  if (!first || drives.some(({ duration }) => duration === 0)) return undefined;
  const minutes = drives.reduce((sum, { duration }) => sum + duration, 0);
  return { minutes, source: "drives", mode: first.mode ?? "car" };
}

/** The way from a position to the next stop, or to the night's stay. */
export function wayFrom(plan: Plan, position: Position, to: Destination, around?: GettingAround): Travel {
  const { place, stop, arrivedBy, travelled } = position;
  const direct =
    stop && to.stop
      ? travelByLeg(plan, stop, to.stop, place, to.place, around)
      : travelBetweenPlaces(plan, place, to.place, { around });
  if (direct.source === "typed") return direct;
  const driven = wayByDrives(to.drives);
  if (driven) return { ...direct, confidence: undefined, ...driven };
  if (direct.minutes !== null) {
    return travelled === 0 ? direct : { ...direct, minutes: Math.max(0, direct.minutes - travelled) };
  }
  if (direct.source !== "no-place") return direct;
  if (to.stop && !to.place && to.stop.kind !== "travel") return { ...direct, source: "on-the-way" };
  const startsTheWay = to.stop && !to.place && isTheWay(to.stop);
  const endsTheWay = !place && arrivedBy && isTheWay(arrivedBy.stop);
  const connects = to.stop && arrivedBy && connectionMargin(arrivedBy.stop, to.stop) !== undefined;
  return startsTheWay || endsTheWay || connects ? { ...direct, source: "included" } : direct;
}

/** Whether the way leaves the traveller where they are, so that their time there goes on counting. */
function staysPut({ source, minutes }: Travel): boolean {
  return source === "same-place" || source === "on-the-way" || (source === "typed" && minutes === 0);
}

/** What it takes to get from a position to a stop. */
export interface Approach {
  /** When the traveller gets there, and the same if rough estimates and the last journey's margin take no time. */
  arrives: number;
  arrivesCertain: number;
  /** When their time at that place begins. It is earlier than `arrives` if they are already there. */
  since: number;
  /** The minutes needed at the place before the stop starts. */
  margin: number;
  isConnection: boolean;
  /** When the last journey's margin lets the traveller go, if that is what they wait for. */
  released?: number;
}

export function approachOf(position: Position, way: Travel, stop?: Stop, place?: Place): Approach {
  const { free, freeCertain, arrivedBy, waited } = position;
  const minutes = way.minutes ?? 0;
  const connection =
    stop && arrivedBy && isSameStation(position.place, place) ? connectionMargin(arrivedBy.stop, stop) : undefined;
  // Passport control and baggage hold up whoever leaves the station, but not a connection or a fixed time within it.
  const boards = stop !== undefined && isPublicTransport(stop);
  const isAirside = connection !== undefined || (way.source === "same-place" && stop?.pin !== undefined && !boards);
  const released = arrivedBy && !isAirside ? arrivedBy.end + marginsOf(arrivedBy.stop).after * MINUTE_MS : -Infinity;
  const arrives = Math.max(free, released) + minutes * MINUTE_MS;
  // The way may have been covered while waiting for a stop without a place, so only the rest of it is certain.
  const certain = way.source === "estimate" ? 0 : Math.max(0, minutes - waited);
  const isThere = staysPut(way) || (connection !== undefined && position.stop !== arrivedBy?.stop);
  return {
    arrives,
    arrivesCertain: freeCertain + certain * MINUTE_MS,
    since: isThere ? Math.max(position.since, boards ? released : -Infinity) : arrives,
    margin: connection ?? (stop ? marginsOf(stop).before : 0),
    isConnection: connection !== undefined,
    released: released > free ? released : undefined,
  };
}

/** The position once a stop is over. `startCertain` is its start if rough estimates take no time. */
export function positionAfter(
  plan: Plan,
  position: Position,
  timed: TimedStop,
  { place, arrives, since, startCertain }: { place?: Place; arrives: number; since: number; startCertain: number },
): Position {
  const { stop, end, way, buffer } = timed;
  // A fixed time that is too soon after a journey does not excuse the next stop from its margin and the way onward.
  const free = Math.max(position.free, end, position.arrivedBy ? arrives : -Infinity);
  const freeCertain = Math.max(position.freeCertain, startCertain + (end - timed.start));
  const zone = timed.endZone;
  const endPlace = stop.kind === "travel" ? endPlaceOf(plan, stop) : place;
  // A travel stop that ends where it starts, such as returning a car, is time spent at that place.
  if (stop.kind === "travel" && (!endPlace || endPlace !== place || isPublicTransport(stop))) {
    return { place: endPlace, zone, free, freeCertain, since: end, stop, arrivedBy: timed, travelled: 0, waited: 0 };
  }
  const arrivedBy = !way || staysPut(way) ? position.arrivedBy : undefined;
  const travelled = place ? 0 : position.travelled + (way?.minutes ?? 0);
  const waited = place ? 0 : position.waited + buffer;
  return { place: place ?? position.place, zone, free, freeCertain, since, stop, arrivedBy, travelled, waited };
}
