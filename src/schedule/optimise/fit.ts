import { stopAt } from "../../trip/edits/basic.ts";
import type { DayPosition } from "../../trip/edits/stop-form.ts";
import { entriesOf, legBetween } from "../../trip/queries.ts";
import { byId, type Day, ONLY, type Place, type Plan, type Stop } from "../../trip/trip.ts";
import { placesOn } from "../places/whereabouts.ts";
import { takesTime } from "../timing/day-schedule.ts";
import { scheduleDay, timeDay } from "../timing/schedule.ts";
import { defaultPosition } from "../timing/sides.ts";
import { endPlaceOf, placeOf, travelBetweenPlaces } from "../timing/travel.ts";
import { addsTrouble, movesBooked, troublesOf } from "./troubles.ts";

export interface Fit {
  /** How many of the day's stops and notes come before it. */
  index: number;
  /** The stop that it follows. Absent if it comes first. */
  after?: Stop;
  isLast: boolean;
  /** What it adds to the day's total travel. `null` if unknown. */
  minutes: number | null;
  /** Set if every position tried causes a problem. */
  trouble?: "closed" | "late";
}

/** Positions are timed from the shortest detour up, until no other can be shorter, or this many have been tried. */
const MAX_TRIED = 12;
/** A visit that adds more travel than this belongs to another part of the trip. */
const MAX_ADDED_MINUTES = 8 * 60;

/** The detour by a place between two others, either of which may be unknown. It ranks the positions to time. */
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
  const all = schedule.stops.map(({ stop }) => stop);
  const stops = all.filter(takesTime);
  const firstStay = (schedule.arrival ?? schedule.lastNight)?.place;
  const lastStay = schedule.overnight ? undefined : schedule.tonight?.place;
  const usual = troublesOf(schedule);
  const isSomewhere = ({ placeId, kind }: Stop): boolean => placeId !== undefined || kind === "travel";
  const gaps = [...stops, undefined].flatMap((next, at) => {
    const after = stops[at - 1];
    if (after && next && legBetween(plan, after.id, next.id)?.booked) return [];
    // Whatever follows a night journey happens on a later date.
    if (stops.slice(0, at).some((stop) => stop === schedule.overnight?.stop)) return [];
    const left = stops.slice(0, at).findLast(isSomewhere);
    const reached = stops.slice(at).find(isSomewhere);
    const index = next ? entries.findIndex(({ record }) => record === next) : entries.length;
    const from = left ? endPlaceOf(plan, left) : firstStay;
    const to = reached ? placeOf(plan, reached) : lastStay;
    return { at: next ? all.indexOf(next) : all.length, index, after, isLast: !next, from, to };
  });

  return (stop, place) => {
    const nearby = place && !plan.places.has(place.id) && [...placesOn(plan, [day]), place];
    const known = nearby ? { ...plan, places: byId(nearby) } : plan;
    const cheapestFirst = (a: Fit, b: Fit): number => (a.minutes ?? 1e9) - (b.minutes ?? 1e9) || b.index - a.index;
    const ranked = gaps
      .map(({ from, to, ...gap }) => ({ ...gap, minutes: detour(plan, from, placeOf(known, stop), to) }))
      .sort(cheapestFirst);
    let best: Fit | undefined;
    let fallback: Fit | undefined;
    for (const { at, ...fit } of ranked.slice(0, MAX_TRIED)) {
      if (best && cheapestFirst(best, fit) <= 0) break;
      const tried = timeDay(known, day, all.toSpliced(at, 0, stop));
      const added = tried.travelMinutes - schedule.travelMinutes - (stop.kind === "travel" ? stop.duration : 0);
      if (fit.minutes !== null) fit.minutes = Math.max(0, added);
      const troubles = troublesOf(tried);
      const trouble = troubles.closed.has(stop.id) ? "closed" : "late";
      if (added <= MAX_ADDED_MINUTES && !addsTrouble(usual, troubles) && !movesBooked(schedule, tried)) {
        if (!best || cheapestFirst(fit, best) < 0) best = fit;
      } else if (!fallback || (fallback.trouble === "closed" && trouble === "late")) fallback = { ...fit, trouble };
    }
    return best ?? (fallback as Fit);
  };
}

const EMERGENCY =
  /\b(hospital|clinic|doctors?|urgent care|emergency|police|embassy|consulate)\b|醫院|医院|病院|診所|急診|警察|派出所|大使館|領事館/i;

/** Whether a place is an optional visit. Stays, stations and emergency services are not. */
export function isOuting(plan: Plan, { id, kind, category = "" }: Place): boolean {
  if (kind === "stay" || kind === "travel" || EMERGENCY.test(category)) return false;
  return !plan.safety.get(ONLY)?.hospitalIds?.includes(id);
}

/** The best position for a visit to a place. Other than outings go last on their side of the day; without a day, last in the tray. */
export function bestPosition(plan: Plan, dayId: string | undefined, place: Place): DayPosition {
  const day = plan.days.get(dayId ?? "");
  if (!day || !isOuting(plan, place)) {
    const known = plan.places.has(place.id) ? plan : { ...plan, places: new Map(plan.places).set(place.id, place) };
    return defaultPosition(known, day?.id, stopAt(place, ""));
  }
  return { dayId: day.id, index: fitterFor(plan, day)(stopAt(place, ""), place).index };
}
