import { isPublicTransport } from "../margins.ts";
import { isScheduled } from "../queries.ts";
import { DAY_MINUTES } from "../time/dates.ts";
import type { Plan, Stop } from "../trip.ts";

/** Joins the names of a journey's ends in its title. */
export const ARROW = " → ";

const HIRE = /\b(hired?|rent(al|ed)?)\b|租車|租车|レンタカー/i;
/** Without a route, a background travel stop that lasts this long is a vehicle at hand, not time behind the wheel. */
const LONGEST_UNROUTED_DRIVE = 8 * 60;

const isBackgroundTravel = (stop: Stop): boolean => stop.kind === "travel" && !stop.allDay && !isScheduled(stop);

/** A hired car: a background stop from its pick-up to its return, which is no part of any way. */
export function isHiredCar(stop: Stop): boolean {
  const { duration, title, route } = stop;
  const isRouted = route !== undefined || title.includes(ARROW);
  // A rental confirmation is imported as an activity that names where it ends, without a mode or a route.
  if (stop.kind === "activity") return Boolean(stop.background && stop.endPlaceId) && !stop.mode && !isRouted;
  if (!isBackgroundTravel(stop) || isPublicTransport(stop)) return false;
  return duration >= DAY_MINUTES || (!isRouted && (HIRE.test(title) || duration >= LONGEST_UNROUTED_DRIVE));
}

/** A travel stop in the background that is the way between the stops on either side of it. */
export function isBackgroundDrive(stop: Stop): boolean {
  return isBackgroundTravel(stop) && stop.duration < DAY_MINUTES && !isHiredCar(stop);
}

/** The names of where a travel stop starts and ends, which need not be saved places. An unknown end is empty. */
export function endsOf(plan: Plan, { title, placeId = "", endPlaceId = "" }: Stop): [string, string] {
  const [from = "", ...rest] = title.split(ARROW);
  if (rest.length > 0) return [from, rest.join(ARROW)];
  return [plan.places.get(placeId)?.name ?? title, plan.places.get(endPlaceId)?.name ?? ""];
}
