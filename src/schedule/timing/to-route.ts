import { isLocated, type Located } from "../../trip/queries.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import type { Leg, Plan } from "../../trip/trip.ts";
import { metersBetween } from "../places/geo.ts";
import { type DaySchedule, scheduledIn } from "./day-schedule.ts";
import { type RouteMode, routeKey, routeModeOf } from "./routed.ts";
import { endPlaceOf } from "./travel.ts";

export interface RouteRequest {
  leg: Leg;
  way: RouteMode;
  from: Located;
  to: Located;
  asked: string;
  /** The instant of setting out. */
  departs: number;
}

/** A fetched transit route stays valid while the departure moves by no more than this. */
const DRIFT_MS = 10 * MINUTE_MS;

/** The day's legs that need a route: they use one of these modes, have located ends, and lack a current route. */
export function legsToRoute(plan: Plan, schedule: DaySchedule, ways: readonly RouteMode[]): RouteRequest[] {
  const questions: RouteRequest[] = [];
  let departs = -Infinity;
  for (const timed of scheduledIn(schedule)) {
    const { travel, place: to } = timed;
    const leg = travel?.leg;
    const from = timed.from && endPlaceOf(plan, timed.from);
    const way = routeModeOf(travel?.leg);
    if (travel && leg && way && ways.includes(way) && isLocated(from) && isLocated(to) && metersBetween(from, to) > 0) {
      const given = travel.fetched?.departs;
      const hasDrifted = travel.source === "routed" && given && Math.abs(Date.parse(given) - departs) > DRIFT_MS;
      const isNeedless = travel.source === "skipped" || (leg.minutes !== undefined && leg.route !== undefined);
      if (hasDrifted || !(travel.fetched || isNeedless)) {
        questions.push({ leg, way, from, to, asked: routeKey(way, from, to), departs });
      }
    }
    departs = Math.max(departs, timed.end);
  }
  return questions;
}
