import { stopAt } from "../../trip/edits/basic.ts";
import type { DayPosition } from "../../trip/edits/stop-form.ts";
import { isPublicTransport } from "../../trip/margins.ts";
import { entriesOf, isLocated, legBetween } from "../../trip/queries.ts";
import { byId, type Day, ONLY, type Place, type Plan, type Stop } from "../../trip/trip.ts";
import { startsWithin } from "../hours/openings.ts";
import { metersBetween } from "../places/geo.ts";
import { placesOn } from "../places/whereabouts.ts";
import { type DaySchedule, type TimedStop, takesTime } from "../timing/day-schedule.ts";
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
  /** The fixed time that it needs, if the traveller would otherwise come before the place opens. */
  pin?: number;
  /** Set if every position tried causes a problem. */
  trouble?: "closed" | "late" | "far";
}

/** Positions are timed from the shortest detour up, until no other can be shorter, or this many have been tried. */
const MAX_TRIED = 12;
/** A visit that adds more travel than this belongs to another part of the trip. */
const MAX_ADDED_MINUTES = 8 * 60;

/** An airport or a station this near a stay serves it. */
const SAME_TOWN_METERS = 100_000;

/** Whether a gap is before the trip's arrival or after its departure, each entered as a stop with one place. */
function isOutsideTrip(
  plan: Plan,
  { lastNight, arrival, tonight, overnight }: DaySchedule,
  after?: Stop,
  next?: Stop,
): boolean {
  const serves = (stop: Stop | undefined, stay: Place | undefined): boolean => {
    const place = stop?.kind === "travel" && stop.endPlaceId === undefined ? placeOf(plan, stop) : undefined;
    return isLocated(place) && isLocated(stay) && metersBetween(place, stay) <= SAME_TOWN_METERS;
  };
  if (!after) return !lastNight && !arrival && !overnight && serves(next, tonight?.place);
  return !next && !tonight && isPublicTransport(after) && serves(after, lastNight?.place);
}

/** When the stop's place next opens, if the stop comes too early and may wait. */
function nextOpening({ stop, place, zone, startClock }: TimedStop, date: string): number | undefined {
  const starts = place && stop.pin === undefined ? startsWithin(stop, place, date, zone) : undefined;
  const opens = starts?.find(([, last]) => last >= startClock)?.[0];
  return opens !== undefined && opens > startClock ? opens : undefined;
}

/** The detour by a place between two others, either of which may be unknown. It ranks the positions to time. */
function detour(plan: Plan, from: Place | undefined, by: Place | undefined, to: Place | undefined): number | null {
  const ways = [from && travelBetweenPlaces(plan, from, by), to && travelBetweenPlaces(plan, by, to)];
  if (!by || (!from && !to) || ways.some((way) => way?.minutes === null)) return null;
  const sum = ways.reduce((total, way) => total + (way?.minutes ?? 0), 0);
  return Math.max(0, sum - (travelBetweenPlaces(plan, from, to).minutes ?? 0));
}

/**
 * Returns a function that finds the best position for a new stop: one that causes no lateness and is within opening
 * hours, with the least added travel, and the latest among equals. Failing that, it waits as little as it can for
 * the place to open. Pass `place` only if the plan lacks it.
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
    if (isOutsideTrip(plan, schedule, after, next)) return [];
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
    let waiting: { fit: Fit; minutes: number } | undefined;
    let fallback: Fit | undefined;
    for (const { at, ...fit } of ranked.slice(0, MAX_TRIED)) {
      if (best && cheapestFirst(best, fit) <= 0) break;
      let tried = timeDay(known, day, all.toSpliced(at, 0, stop));
      const early = tried.stops[at] as TimedStop;
      const pin = nextOpening(early, day.date);
      if (pin !== undefined) tried = timeDay(known, day, all.toSpliced(at, 0, { ...stop, pin }));
      const added = tried.travelMinutes - schedule.travelMinutes - (stop.kind === "travel" ? stop.duration : 0);
      if (fit.minutes !== null) fit.minutes = Math.max(0, added);
      const troubles = troublesOf(tried);
      const isFar = added > MAX_ADDED_MINUTES;
      if (isFar || addsTrouble(usual, troubles) || movesBooked(schedule, tried)) {
        const trouble = isFar ? "far" : troubles.closed.has(stop.id) ? "closed" : "late";
        const failed: Fit = { ...fit, trouble, ...(pin !== undefined && { pin }) };
        if (!fallback || (fallback.trouble === "closed" && trouble === "late")) fallback = failed;
      } else if (pin !== undefined) {
        const minutes = pin - early.startClock + (fit.minutes ?? 0);
        if (!waiting || minutes < waiting.minutes) waiting = { fit: { ...fit, pin }, minutes };
      } else if (!best || cheapestFirst(fit, best) < 0) best = fit;
    }
    return best ?? waiting?.fit ?? (fallback as Fit);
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

/** The fixed time that a stop needs at this position, if that is its best one and it has to wait for an opening. */
export function openingPin(plan: Plan, { dayId, index }: DayPosition, stop: Stop, place?: Place): number | undefined {
  const day = plan.days.get(dayId ?? "");
  const fit = day && fitterFor(plan, day)(stop, place);
  return fit?.index === index ? fit.pin : undefined;
}
