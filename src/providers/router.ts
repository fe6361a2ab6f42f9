import type { Point } from "../schedule/places/geo.ts";
import type { RouteMode } from "../schedule/timing/routed.ts";
import type { FetchedRoute } from "../trip/records/stop.ts";
import type { Credit } from "./service-client.ts";

export type RouteResult = Pick<FetchedRoute, "minutes" | "meters" | "route">;

/** Finds routes for one mode of travel. */
export interface Router {
  /** Stored with each route, to label and credit it. */
  name: string;
  /** Shown beside the credit for the roads, which are OpenStreetMap's. */
  credit?: Credit;
  /** `departs` is in epoch milliseconds. Returns `null` if there is no route; throws `unavailable` on failure. */
  route(from: Point, to: Point, departs: number): Promise<RouteResult | null>;
  /** Minutes between all these points, a row for each start, with `null` for no route. Throws like `route`. */
  table?(points: readonly Point[]): Promise<(number | null)[][]>;
}

export type Routers = { [W in RouteMode]?: Router };

/** The configured credits, by router name. */
export function creditsOf(routers: Routers = {}): Record<string, Credit> {
  return Object.fromEntries(Object.values(routers).flatMap(({ name, credit }) => (credit ? [[name, credit]] : [])));
}
