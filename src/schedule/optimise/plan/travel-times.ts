import { isLocated } from "../../../trip/queries.ts";
import type { GettingAround } from "../../../trip/records/kinds.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { metersBetween } from "../../places/geo.ts";
import { estimate } from "../../timing/estimate.ts";
import { likelyMode } from "../../timing/getting-around.ts";
import { travelBetweenPlaces } from "../../timing/travel.ts";
import type { RoutedTable } from "./options.ts";

/** Minutes that no day has. */
const UNREACHABLE = 100_000;

/** A ride often takes longer than its estimate. Allowing for that leaves slack, and favours places within a walk. */
const rideSlack = (minutes: number): number => Math.min(15, Math.round(5 + minutes / 4));

export type TravelTimes = (from: Place | undefined, to: Place | undefined) => number;

/**
 * The minutes between two places, or 0 if either is unknown. A routed time counts only where it is longer than the
 * estimate, which the schedule uses until the leg itself is routed: the plan has to hold either way.
 */
export function travelTimes(plan: Plan, around: GettingAround | undefined, routed?: RoutedTable): TravelTimes {
  const rows = new Map(routed?.placeIds.map((id, i) => [id, i]));
  const options = { around };
  return (from, to) => {
    if (!isLocated(from) || !isLocated(to)) return 0;
    if (from.id === to.id) return 0;
    // Looking for a rule is most of the work, and this runs for every pair of places.
    const way = plan.rules.size > 0 ? travelBetweenPlaces(plan, from, to, options) : undefined;
    if (way?.source === "skipped") return UNREACHABLE;
    if (way && way.source !== "estimate" && way.minutes !== null) return way.minutes;
    const meters = metersBetween(from, to);
    const mode = likelyMode(meters, around);
    const estimated = estimate(meters, mode).minutes;
    const found = routed?.mode === mode && routed.minutes[rows.get(from.id) ?? -1]?.[rows.get(to.id) ?? -1];
    // Someone on foot takes public transport around a long detour.
    const most = found && mode === "walk" ? estimate(meters * 2, "transit").minutes + 10 : Infinity;
    const slack = mode === "walk" ? 0 : rideSlack(estimated);
    return Math.max(estimated + slack, Math.min(found || 0, most));
  };
}
