import { stopAt } from "../../trip/edits/basic.ts";
import { endOf } from "../../trip/edits/places.ts";
import type { DayPosition } from "../../trip/edits/stop-form.ts";
import { entriesOf, isScheduled, legBetween } from "../../trip/queries.ts";
import { byId, type Day, ONLY, type Place, type Plan, type Stop } from "../../trip/trip.ts";
import { hoursViolation } from "../findings/closed.ts";
import { placesOn, staysAround } from "../places/whereabouts.ts";
import type { DaySchedule } from "../timing/day-schedule.ts";
import { scheduleDay, timeDay } from "../timing/schedule.ts";
import { endPlaceOf, placeOf, travelBetweenPlaces } from "../timing/travel.ts";

export interface Fit {
  /** How many of the day's stops and notes come before it. */
  index: number;
  /** The stop that it follows. Absent if it comes first. */
  after?: Stop;
  isLast: boolean;
  /** The travel that it adds, including travel from and to the day's stays. `null` if unknown. */
  minutes: number | null;
  /** Set if every position tried causes a problem. */
  trouble?: "closed" | "late";
}

/** How many of the cheapest positions are timed. */
const MAX_TRIED = 12;

function problemScore({ day, stops }: DaySchedule): number {
  return stops.reduce((sum, timed) => sum + timed.overlap + (hoursViolation(timed, day) ? 1 : 0), 0);
}

/** The travel that going by a place adds between two others, either of which may be unknown. */
function detour(plan: Plan, from: Place | undefined, by: Place | undefined, to: Place | undefined): number | null {
  const ways = [from && travelBetweenPlaces(plan, from, by), to && travelBetweenPlaces(plan, by, to)];
  if (!by || (!from && !to) || ways.some((way) => way?.minutes === null)) return null;
  const sum = ways.reduce((total, way) => total + (way?.minutes ?? 0), 0);
  return Math.max(0, sum - (travelBetweenPlaces(plan, from, to).minutes ?? 0));
}

/**
 * Returns a function that finds the best position for a new stop: one that causes no lateness and is within opening
 * hours, with the least added travel, and the latest among equals. Pass `place` only if the plan lacks it.
 */
export function fitterFor(plan: Plan, day: Day): (stop: Stop, place?: Place) => Fit {
  const schedule = scheduleDay(plan, day);
  const entries = entriesOf(plan, day.id);
  const stops = schedule.stops.map(({ stop }) => stop).filter(isScheduled);
  const [firstStay, lastStay] = staysAround(plan, day);
  const usual = problemScore(schedule);
  const isSomewhere = ({ placeId, kind }: Stop): boolean => placeId !== undefined || kind === "travel";
  const gaps = [...stops, undefined].flatMap((next, at) => {
    const after = stops[at - 1];
    if (after && next && legBetween(plan, after.id, next.id)?.booked) return [];
    const left = stops.slice(0, at).findLast(isSomewhere);
    const reached = stops.slice(at).find(isSomewhere);
    const index = next ? entries.findIndex(({ record }) => record === next) : entries.length;
    const from = left ? endPlaceOf(plan, left) : firstStay;
    const to = reached ? placeOf(plan, reached) : lastStay;
    return { at, index, after, isLast: !next, from, to };
  });

  return (stop, place) => {
    const nearby = place && !plan.places.has(place.id) && [...placesOn(plan, [day]), place];
    const known = nearby ? { ...plan, places: byId(nearby) } : plan;
    const fits = gaps
      .map(({ from, to, ...gap }) => ({ ...gap, minutes: detour(plan, from, placeOf(known, stop), to) }))
      .sort((a, b) => (a.minutes ?? 1e9) - (b.minutes ?? 1e9) || b.at - a.at);
    let best: Fit | undefined;
    for (const { at, ...fit } of fits.slice(0, MAX_TRIED)) {
      const tried = timeDay(known, day, stops.toSpliced(at, 0, stop));
      if (problemScore(tried) <= usual) return fit;
      const isClosed = tried.stops.some((timed) => timed.stop === stop && hoursViolation(timed, day));
      if (!best || (best.trouble === "closed" && !isClosed)) best = { ...fit, trouble: isClosed ? "closed" : "late" };
    }
    return best as Fit;
  };
}

const EMERGENCY =
  /\b(hospital|clinic|doctors?|urgent care|emergency|police|embassy|consulate)\b|醫院|医院|病院|診所|急診|警察|派出所|大使館|領事館/i;

/** Whether a place is an optional visit. Stays, stations and emergency services are not. */
export function isOuting(plan: Plan, { id, kind, category = "" }: Place): boolean {
  if (kind === "stay" || kind === "travel" || EMERGENCY.test(category)) return false;
  return !plan.safety.get(ONLY)?.hospitalIds?.includes(id);
}

/** The best position for a visit to a place. Other than outings go last in the day; without a day, last in the tray. */
export function bestPosition(plan: Plan, dayId: string | undefined, place: Place): DayPosition {
  const day = plan.days.get(dayId ?? "");
  if (!day || !isOuting(plan, place)) return endOf(plan, day?.id);
  return { dayId: day.id, index: fitterFor(plan, day)(stopAt(place, ""), place).index };
}
