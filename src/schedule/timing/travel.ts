import { isPublicTransport } from "../../trip/margins.ts";
import { isLocated, legBetween, ruleId } from "../../trip/queries.ts";
import { type GettingAround, type Mode, modeOf } from "../../trip/records/kinds.ts";
import type { FetchedRoute } from "../../trip/records/stop.ts";
import type { Leg, Place, Plan, Rule, Stop } from "../../trip/trip.ts";
import { metersBetween } from "../places/geo.ts";
import { estimate } from "./estimate.ts";
import { gettingAroundOn, likelyMode } from "./getting-around.ts";
import { fetchedRouteOf } from "./routed.ts";

/** Where a travel time comes from, or why there is none. */
export type TravelSource =
  | "typed"
  | "routed"
  | "same-place"
  | "place-rule"
  | "area-rule"
  | "estimate"
  /** The background drives between the two stops. */
  | "drives"
  /** The stop has no place, so it happens on the way, which is counted at the next stop that has one. */
  | "on-the-way"
  /** A travel stop at one end covers it. */
  | "included"
  | "no-place"
  | "skipped"
  | "no-rule"
  | "unlocated";

export interface Travel {
  /** `null` adds no minutes: the way is unknown, or is counted elsewhere. See `isUnknown`. */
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

/** Whether the way is "not considered", as opposed to timed or counted elsewhere. */
export function isUnknown({ minutes, source }: Travel): boolean {
  return minutes === null && source !== "on-the-way" && source !== "included";
}

export interface TravelOptions {
  /** The leg's own mode. Without one, an estimate picks a mode from the distance and `around`. */
  mode?: Mode;
  around?: GettingAround;
}

function byRule(rule: Rule | undefined, source: TravelSource, meters: number | undefined): Travel | undefined {
  if (rule?.skip) return { minutes: null, source: "skipped", meters };
  // Adding keys after a spread is several times slower, and this runs for every stop.
  return rule?.cost && { source, meters, ...rule.cost };
}

/** The travel between two places, by the first rule that applies. */
export function travelBetweenPlaces(plan: Plan, from?: Place, to?: Place, options?: TravelOptions): Travel {
  if (!from || !to) return { minutes: null, source: "no-place" };
  if (from.id === to.id) return { minutes: 0, source: "same-place" };
  const meters = isLocated(from) && isLocated(to) ? metersBetween(from, to) : undefined;
  let ruled = byRule(plan.rules.get(ruleId("places", from.id, to.id)), "place-rule", meters);
  if (!ruled && from.areaId !== undefined && to.areaId !== undefined) {
    ruled = byRule(plan.rules.get(ruleId("areas", from.areaId, to.areaId)), "area-rule", meters);
    if (from.areaId === to.areaId) ruled ??= byRule(plan.rules.get(ruleId("within")), "area-rule", meters);
    ruled ??= { minutes: null, source: "no-rule", meters };
  }
  if (ruled) return ruled;
  if (meters === undefined) return { minutes: null, source: "unlocated" };
  const mode = options?.mode ?? likelyMode(meters, options?.around ?? gettingAroundOn(plan));
  return { source: "estimate", confidence: "rough", meters, ...estimate(meters, mode) };
}

export function placeOf(plan: Plan, stop: Stop): Place | undefined {
  return stop.placeId === undefined ? undefined : plan.places.get(stop.placeId);
}

/** Where a traveller is when the stop ends. A flight, train or ferry that does not say where it arrives leaves that unknown. */
export function endPlaceOf(plan: Plan, stop: Stop): Place | undefined {
  if (stop.endPlaceId !== undefined) return plan.places.get(stop.endPlaceId);
  return stop.endZone !== undefined || isPublicTransport(stop) ? undefined : placeOf(plan, stop);
}

/** The travel between two adjacent stops, whatever comes before them. */
export function travelBetween(plan: Plan, from: Stop, to: Stop, around?: GettingAround): Travel {
  return travelByLeg(plan, from, to, endPlaceOf(plan, from), placeOf(plan, to), around);
}

/** The travel from `start` to `end`, by the leg that joins the two stops if there is one. */
export function travelByLeg(
  plan: Plan,
  from: Stop,
  to: Stop,
  start?: Place,
  end?: Place,
  around?: GettingAround,
): Travel {
  const leg = legBetween(plan, from.id, to.id);
  const fetched = leg && isLocated(start) && isLocated(end) ? fetchedRouteOf(leg, start, end) : undefined;
  const fromLeg = leg && { mode: leg.mode, effort: leg.effort, leg, ...(fetched && { fetched }) };
  if (leg?.minutes !== undefined) return { ...fromLeg, minutes: leg.minutes, source: "typed", meters: leg.meters };
  const travel = travelBetweenPlaces(plan, start, end, { mode: modeOf(leg?.mode), around });
  // A fetched time replaces only an estimate or a missing rule, never a rule that the traveller set.
  if (fetched && (travel.source === "estimate" || travel.source === "no-rule")) {
    return { ...fromLeg, minutes: fetched.minutes, source: "routed", meters: leg?.meters ?? fetched.meters };
  }
  return leg ? { ...travel, ...fromLeg, mode: leg.mode ?? travel.mode, effort: leg.effort ?? travel.effort } : travel;
}
