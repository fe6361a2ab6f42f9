import type { Point } from "../schedule/places/geo.ts";
import type { Way } from "../schedule/timing/routed.ts";
import type { Fetched } from "../trip/records/stop.ts";
import type { Credit } from "./credit.ts";

export type Journey = Pick<Fetched, "minutes" | "meters" | "route">;

/** Finds the way between two points, for one way of travelling. */
export interface Router {
  /** Kept with each answer, which is labelled and credited by it. */
  name: string;
  /** Shown beside the credit for the roads, which are OpenStreetMap's. */
  credit?: Credit;
  /** `null` if it knows no way. `departs` is an instant. A failure is a refusal of the kind `unavailable`. */
  route(from: Point, to: Point, departs: number): Promise<Journey | null>;
}

export type Routers = { [W in Way]?: Router };

/** The credits that have been set, by their routers' names. */
export function creditsOf(routers: Routers = {}): Record<string, Credit> {
  return Object.fromEntries(Object.values(routers).flatMap(({ name, credit }) => (credit ? [[name, credit]] : [])));
}
