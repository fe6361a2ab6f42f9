import { isLocated, legBetween, ruleId } from "../../trip/queries.ts";
import { type Mode, modeOf } from "../../trip/records/kinds.ts";
import type { FetchedRoute } from "../../trip/records/stop.ts";
import type { Leg, Place, Plan, Rule, Stop } from "../../trip/trip.ts";
import { metersBetween } from "../places/geo.ts";
import { estimate } from "./estimate.ts";
import { fetchedRouteOf } from "./routed.ts";

/** Where a travel time comes from, or why there is none. */
export type TravelSource =
  | "typed"
  | "routed"
  | "same-place"
  | "place-rule"
  | "area-rule"
  | "estimate"
  | "no-place"
  | "skipped"
  | "no-rule"
  | "unlocated";

export interface Travel {
  /** `null` is "not considered": it adds no minutes. */
  minutes: number | null;
  source: TravelSource;
  /** A name from `MODES`, or the traveller's own words. */
  mode?: string;
  effort?: number;
  confidence?: string;
  /** Along the route if one is known, else in a straight line. */
  meters?: number;
  leg?: Leg;
  /** The leg's fetched route, if still current. The map draws it even when typed minutes override its time. */
  fetched?: FetchedRoute;
}

function byRule(rule: Rule | undefined, source: TravelSource): Travel | undefined {
  if (rule?.skip) return { minutes: null, source: "skipped" };
  return rule?.cost && { ...rule.cost, source };
}

/** The travel between two places, by the first rule that applies. */
export function travelBetweenPlaces(plan: Plan, from?: Place, to?: Place, mode?: Mode): Travel {
  if (!from || !to) return { minutes: null, source: "no-place" };
  if (from.id === to.id) return { minutes: 0, source: "same-place" };
  const meters = isLocated(from) && isLocated(to) ? metersBetween(from, to) : undefined;
  let ruled = byRule(plan.rules.get(ruleId("places", from.id, to.id)), "place-rule");
  if (!ruled && from.areaId !== undefined && to.areaId !== undefined) {
    ruled = byRule(plan.rules.get(ruleId("areas", from.areaId, to.areaId)), "area-rule");
    if (from.areaId === to.areaId) ruled ??= byRule(plan.rules.get(ruleId("within")), "area-rule");
    ruled ??= { minutes: null, source: "no-rule" };
  }
  if (ruled) return { ...ruled, meters };
  if (meters === undefined) return { minutes: null, source: "unlocated" };
  return { ...estimate(meters, mode), source: "estimate", confidence: "rough", meters };
}

export function placeOf(plan: Plan, stop: Stop): Place | undefined {
  return stop.placeId === undefined ? undefined : plan.places.get(stop.placeId);
}

/** Where a traveller is when the stop ends. A flight that does not say where it lands leaves that unknown. */
export function endPlaceOf(plan: Plan, stop: Stop): Place | undefined {
  if (stop.endPlaceId !== undefined) return plan.places.get(stop.endPlaceId);
  return stop.endZone !== undefined || modeOf(stop.mode) === "flight" ? undefined : placeOf(plan, stop);
}

/** The travel between two adjacent stops. */
export function travelBetween(plan: Plan, from: Stop, to: Stop): Travel {
  const leg = legBetween(plan, from.id, to.id);
  const start = endPlaceOf(plan, from);
  const end = placeOf(plan, to);
  const fetched = leg && isLocated(start) && isLocated(end) ? fetchedRouteOf(leg, start, end) : undefined;
  const fromLeg = leg && { mode: leg.mode, effort: leg.effort, leg, ...(fetched && { fetched }) };
  if (leg?.minutes !== undefined) return { ...fromLeg, minutes: leg.minutes, source: "typed", meters: leg.meters };
  const travel = travelBetweenPlaces(plan, start, end, modeOf(leg?.mode));
  // A fetched time replaces only an estimate or a missing rule, never a rule that the traveller set.
  if (fetched && (travel.source === "estimate" || travel.source === "no-rule")) {
    return { ...fromLeg, minutes: fetched.minutes, source: "routed", meters: leg?.meters ?? fetched.meters };
  }
  return leg ? { ...travel, ...fromLeg, mode: leg.mode ?? travel.mode, effort: leg.effort ?? travel.effort } : travel;
}
