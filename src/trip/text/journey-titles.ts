import { isScheduled } from "../queries.ts";
import type { Plan, Stop } from "../trip.ts";

/** Joins the names of a journey's ends in its title. */
export const ARROW = " → ";

/** A travel stop in the background: it has no slot in the day's sequence, but still takes time to drive. */
export function isBackgroundDrive(stop: Stop): boolean {
  return stop.kind === "travel" && !stop.allDay && !isScheduled(stop);
}

/** The names of where a travel stop starts and ends, which need not be saved places. An unknown end is empty. */
export function endsOf(plan: Plan, { title, placeId = "", endPlaceId = "" }: Stop): [string, string] {
  const [from = "", ...rest] = title.split(ARROW);
  if (rest.length > 0) return [from, rest.join(ARROW)];
  return [plan.places.get(placeId)?.name ?? title, plan.places.get(endPlaceId)?.name ?? ""];
}
