import type { Trip } from "../trip/trip.ts";
import { publicView } from "./public-view.ts";

/** Whether publishing again would change the page. A change to what no page shows, such as a candidate, does not. */
export function hasMovedOn({ plan, published }: Pick<Trip, "plan" | "published">): boolean {
  if (!published) return false;
  return JSON.stringify(publicView(plan, published)) !== JSON.stringify(publicView(published, plan));
}
