// Finds consecutive stops that no transport could connect in the time between them.

import { isLocated } from "../../trip/queries.ts";
import { DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import { offsetAt } from "../../trip/time/zone.ts";
import type { Place, Plan } from "../../trip/trip.ts";
import { metersBetween } from "../places/geo.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { type Finding, stopFinding } from "./finding.ts";

/** Shorter distances are not checked. The limit depends on whether the travel has an estimate. */
const NEAR_KM = { estimated: 100, untimed: 15 };
/** Minutes of shortfall tolerated before an unpinned stop. */
const SLIP = 30;

/** A lower bound on travel time, by road and rail or by air. `aboard` leaves out the hour needed to board a flight. */
function leastMinutes(km: number, aboard: boolean): number {
  const flying = (km / 1000) * 60;
  return Math.floor(aboard ? flying : Math.min(Math.min(km, 20) * 0.75 + Math.max(0, km - 20) * 0.2, 60 + flying));
}

/** A lower bound on distance from two time zones. Adjacent countries can differ by 3.5 hours. */
function kmByClocks(from: string, to: string, at: number): number {
  const apart = Math.abs(offsetAt(from, at) - offsetAt(to, at)) % DAY_MINUTES;
  return Math.max(0, Math.min(apart, DAY_MINUTES - apart) / 60 - 3.5) * 700;
}

/** Where the traveller is after a stop. Undefined for a journey without an end place. */
function leftAt(plan: Plan, { stop, place }: TimedStop): Place | undefined {
  if (stop.endPlaceId !== undefined) return plan.places.get(stop.endPlaceId);
  return stop.kind === "travel" || stop.endZone !== undefined ? undefined : place;
}

export function tooFar(schedule: DaySchedule, previous: DaySchedule | undefined, plan: Plan): Finding[] {
  const earlier = previous?.day.date === schedule.day.date ? [] : scheduledIn(previous);
  const stops = [...earlier, ...scheduledIn(schedule)];
  const findings: Finding[] = [];
  let last: { timed: TimedStop; place: Place } | undefined;
  let aboard = false;
  for (const [i, timed] of stops.entries()) {
    const { stop, place, way, start } = timed;
    const isTimed = way && way.minutes !== null && way.source !== "estimate";
    const setsOut = stop.kind !== "travel" || stop.endPlaceId !== undefined;
    if (last && place && setsOut && !isTimed && i >= earlier.length) {
      const from = last.place;
      const km =
        isLocated(from) && isLocated(place)
          ? metersBetween(from, place) / 1000
          : kmByClocks(last.timed.endZone, timed.zone, start);
      const least = leastMinutes(km, aboard);
      const gap = Math.max(0, (start - last.timed.end) / MINUTE_MS);
      const isFar = km > NEAR_KM[way?.source === "estimate" ? "estimated" : "untimed"];
      if (isFar && least - gap > (stop.pin === undefined ? SLIP : 0)) {
        const finding = stopFinding(
          stop,
          "too-far",
          { other: last.timed.stop.title, least, gap, minutes: least - gap },
          "error",
        );
        finding.records.push({ table: "places", id: from.id }, { table: "places", id: place.id });
        findings.push(finding);
      }
    }
    const left = leftAt(plan, timed);
    // Other stops happen during a multi-day stay, so its end is not a departure time.
    if (left) last = stop.kind === "stay" && timed.endClock > DAY_MINUTES ? undefined : { timed, place: left };
    aboard = !left && (aboard || stop.kind === "travel");
  }
  return findings;
}
