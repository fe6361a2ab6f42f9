// A fetched route is stored with a key made of its mode and endpoints. It is ignored once an edit changes either, and
// is used again if that edit is undone.
import { type Mode, modeOf } from "../../trip/records/kinds.ts";
import type { Fetched } from "../../trip/records/stop.ts";
import type { Leg } from "../../trip/trip.ts";
import type { Point } from "../places/geo.ts";

export const WAYS = ["walk", "bike", "car", "transit"] as const;
/** A travel mode that a routing service supports. */
export type Way = (typeof WAYS)[number];

export function wayOf(leg: Leg | undefined): Way | undefined {
  const mode: Mode | undefined = modeOf(leg?.mode);
  return mode === "train" ? "transit" : WAYS.find((way) => way === mode);
}

export function routeKey(way: Way, from: Point, to: Point): string {
  return `${way} ${from.latitude},${from.longitude} ${to.latitude},${to.longitude}`;
}

/** The leg's fetched route, if it was fetched for this mode and these endpoints. */
export function fetchedRouteOf(leg: Leg, from: Point, to: Point): Fetched | undefined {
  const way = leg.fetched && wayOf(leg);
  return way && leg.fetched?.asked === routeKey(way, from, to) ? leg.fetched : undefined;
}
