// A fetched route is stored with a key made of its mode and endpoints. It is ignored once an edit changes either, and
// is used again if that edit is undone.
import { type Mode, modeOf } from "../../trip/records/kinds.ts";
import type { FetchedRoute } from "../../trip/records/stop.ts";
import type { Leg } from "../../trip/trip.ts";
import type { Point } from "../places/geo.ts";

export const ROUTE_MODES = ["walk", "bike", "car", "transit"] as const;
/** A travel mode that a routing service supports. */
export type RouteMode = (typeof ROUTE_MODES)[number];

export function routeModeOf(leg: Pick<Leg, "mode"> | undefined): RouteMode | undefined {
  const mode: Mode | undefined = modeOf(leg?.mode);
  return mode === "train" ? "transit" : ROUTE_MODES.find((way) => way === mode);
}

export function routeKey(way: RouteMode, from: Point, to: Point): string {
  return `${way} ${from.latitude},${from.longitude} ${to.latitude},${to.longitude}`;
}

/** The leg's fetched route, if it was fetched for this mode and these endpoints. */
export function fetchedRouteOf(leg: Leg, from: Point, to: Point): FetchedRoute | undefined {
  const way = leg.fetched && routeModeOf(leg);
  return way && leg.fetched?.asked === routeKey(way, from, to) ? leg.fetched : undefined;
}
