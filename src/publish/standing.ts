import type { Trip } from "../trip/trip.ts";
import { publicView } from "./public-view.ts";

/** Whether publishing again would change the page. Changes that no page shows, such as to the tray, do not count. */
export function hasMovedOn({ plan, published }: Pick<Trip, "plan" | "published">): boolean {
  if (!published) return false;
  return JSON.stringify(publicView(plan, published)) !== JSON.stringify(publicView(published, plan));
}
