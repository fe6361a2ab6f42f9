// Nights without a stay, check-ins and check-outs outside their times, and stays that are in another city than the day's stops.

import { isPublicTransport } from "../../trip/margins.ts";
import { isLocated, isPending } from "../../trip/queries.ts";
import { stayOn, staysOf } from "../../trip/stays.ts";
import { daysBetween } from "../../trip/time/dates.ts";
import { instantOf } from "../../trip/time/zone.ts";
import type { Day, Place, Plan, Stop } from "../../trip/trip.ts";
import { type DaySchedule, scheduledIn, type TimedStop, takesTime } from "../timing/day-schedule.ts";
import { gettingAroundOn } from "../timing/getting-around.ts";
import { DEAD_OF_NIGHT } from "../timing/time-day.ts";
import { endPlaceOf, type Travel } from "../timing/travel.ts";
import { type Finding, stopFinding } from "./finding.ts";

/** When the last of the day's stops ends, of those that can fill a night: a cruise can, and a hired car cannot. */
function busyUntil({ stops }: DaySchedule): number {
  const filling = stops.filter(
    ({ stop }) => takesTime(stop) || (stop.progress !== "skipped" && isPublicTransport(stop)),
  );
  return Math.max(0, ...filling.map(({ end }) => end));
}

/** One finding for each run of nights without a stay. Skips the last night, and trips that record no stays at all. */
export function nightsWithoutStay(plan: Plan, days: readonly DaySchedule[]): Finding[] {
  return staysOf(plan).length === 0 ? [] : uncoveredNights(plan, days);
}

/** A finding for each run of nights that are spent neither at a stay nor travelling, even if the trip has no stay. */
export function uncoveredNights(plan: Plan, days: readonly DaySchedule[]): Finding[] {
  const runs: Day[][] = [];
  let busy = 0;
  let run: Day[] | undefined;
  for (const [i, schedule] of days.entries()) {
    const { day } = schedule;
    const next = days[i + 1];
    if (!next || schedule.overnight || stayOn(plan, day.date)) {
      run = undefined;
      continue;
    }
    busy = Math.max(busy, busyUntil(schedule));
    const night = instantOf(day.date, DEAD_OF_NIGHT, day.zone);
    const [first] = scheduledIn(next);
    const isUp = busy >= night || (first?.stop.kind === "travel" && first.start <= night);
    if (isUp || daysBetween(day.date, next.day.date) !== 1) run = undefined;
    else if (run) run.push(day);
    else {
      run = [day];
      runs.push(run);
    }
  }
  return runs.map((nights) => ({
    code: "no-stay",
    severity: "warning",
    params: { date: nights[0]?.date ?? "", count: nights.length },
    records: nights.map(({ id }) => ({ table: "days", id })),
    dayId: nights[0]?.id,
  }));
}

/** A check-in that starts before the stay's check-in time, or a check-out that starts after its check-out time. */
export function outsideStayTimes(plan: Plan, days: readonly DaySchedule[]): Finding[] {
  const check = (stop: Stop | undefined, time: number | undefined, code: string, sign: 1 | -1): Finding[] => {
    if (!stop || time === undefined || !isPending(stop) || !takesTime(stop)) return [];
    const timed = days.find(({ day }) => day.id === stop.dayId)?.stops.find((one) => one.stop === stop);
    const minutes = timed ? sign * (timed.startClock - time) : 0;
    const params = { time, start: timed?.startClock ?? 0, minutes, ...(sign < 0 && { context: "early" }) };
    return minutes > 0 ? [stopFinding(stop, code, params)] : [];
  };
  return staysOf(plan).flatMap((stay) => [
    ...check(stay.checkInStop, stay.checkInTime, "early-check-in", -1),
    ...check(stay.checkOutStop, stay.checkOutTime, "late-check-out", 1),
  ]);
}

/** Beyond this straight-line distance, the way between a stay and a stop is a journey that needs planning. */
const OUTING_METERS = { car: 200_000, other: 100_000 };

type Ends = [from: Place | undefined, to: Place | undefined];

/** The first stop away from last night's stay, unless a travel stop leads there. */
function firstStopAway(schedule: DaySchedule): TimedStop | undefined {
  const first = scheduledIn(schedule).find(
    ({ stop, place }) => stop.kind === "travel" || (place && place !== schedule.lastNight?.place),
  );
  // A journey's only place may be either of its ends.
  return first?.stop.kind === "travel" && first.stop.endPlaceId === undefined ? undefined : first;
}

/** Where the way to tonight's stay starts, unless the day ends with a travel stop that does not say where it goes. */
function lastPlaceOf(plan: Plan, schedule: DaySchedule): Place | undefined {
  const last = scheduledIn(schedule).findLast(({ stop, place }) => stop.kind === "travel" || place);
  if (!last) return schedule.arrival?.place ?? schedule.lastNight?.place;
  return last.stop.kind === "travel" && !last.stop.endPlaceId ? undefined : endPlaceOf(plan, last.stop);
}

/**
 * The day starts or ends in another city than its stay, or a stop is a flight away, with no journey between. A way that
 * the traveller has timed, by a leg, a rule or a drive, counts as one. The last two records are the places to join.
 */
export function missingJourneys(schedule: DaySchedule, _previous: DaySchedule | undefined, plan: Plan): Finding[] {
  const { day, lastNight, tonight, wayBack } = schedule;
  const check = (
    way: Travel | undefined,
    [from, to]: Ends,
    context: string,
    subject: Finding["records"],
  ): Finding[] => {
    if (!way?.meters || (way.source !== "estimate" && way.source !== "no-rule")) return [];
    const limit = OUTING_METERS[gettingAroundOn(plan, day) === "car" ? "car" : "other"];
    if (way.meters <= limit || !isLocated(from) || !isLocated(to)) return [];
    const params = { context, label: to.name, other: from.name, meters: way.meters };
    const places = [from, to].map(({ id }) => ({ table: "places", id }) as const);
    return [{ code: "no-journey", severity: "warning", params, records: [...subject, ...places], dayId: day.id }];
  };
  const first = lastNight && !schedule.arrival ? firstStopAway(schedule) : undefined;
  const lastPlace = tonight && lastPlaceOf(plan, schedule);
  const found = first
    ? check(first.way, [lastNight?.place, first.place], "morning", [{ table: "stops", id: first.stop.id }])
    : [];
  for (const timed of scheduledIn(schedule)) {
    const { stop, way, wayEnds } = timed;
    if (timed === first || way?.mode !== "flight" || way.leg?.mode) continue;
    // The way back to a departure, from a stop that is already reported, is the same mistake.
    if (stop.kind === "travel" && (stop.endPlaceId === undefined || found.length > 0)) continue;
    found.push(...check(way, [wayEnds?.from, wayEnds?.to], "stop", [{ table: "stops", id: stop.id }]));
  }
  return [...found, ...check(wayBack, [lastPlace, tonight?.place], "night", [{ table: "days", id: day.id }])];
}
