// A day's journeys divide it into sides. This finds the side on which a stop belongs.

import { endOf } from "../../trip/edits/places.ts";
import { type DayPosition, dayPositionOf } from "../../trip/edits/stop-form.ts";
import { isPublicTransport, journeyMode } from "../../trip/margins.ts";
import { daysOf, entriesOf, isLocated } from "../../trip/queries.ts";
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import type { Place, Plan, Stop } from "../../trip/trip.ts";
import { mealWindow } from "../meals/meal-times.ts";
import { metersBetween } from "../places/geo.ts";
import { type DaySchedule, scheduledIn, type TimedStop, takesTime } from "./day-schedule.ts";
import { scheduleDay, timeDay } from "./schedule.ts";
import { endPlaceOf, placeOf } from "./travel.ts";

/** A place this close to one end of a journey is on that side, even if the other end is unknown. */
const NEAR_METERS = 100_000;
/** A shorter ride by car, bike or on foot does not divide the day. */
const LOCAL_METERS = 25_000;

interface Side {
  /** Where it begins and ends. */
  ends: (Place | undefined)[];
  stops: TimedStop[];
  /** The journey that leaves it. */
  exit?: TimedStop;
}

function metersApart(a: Place | undefined, b: Place | undefined): number | undefined {
  return isLocated(a) && isLocated(b) ? metersBetween(a, b) : undefined;
}

function sidesOf(plan: Plan, schedule: DaySchedule): Side[] {
  let side: Side = { ends: [(schedule.arrival ?? schedule.lastNight)?.place], stops: [] };
  const sides = [side];
  for (const timed of scheduledIn(schedule)) {
    const { stop, place } = timed;
    const end = endPlaceOf(plan, stop);
    if (isPublicTransport(stop) || stop.endZone || (metersApart(place, end) ?? 0) > LOCAL_METERS) {
      side.ends.push(place);
      side.exit = timed;
      side = { ends: [end], stops: [] };
      sides.push(side);
    } else side.stops.push(timed);
  }
  if (!schedule.overnight) side.ends.push(schedule.tonight?.place);
  return sides;
}

function metersFrom({ ends }: Side, place: Place | undefined): number {
  const known = ends.flatMap((end) => metersApart(end, place) ?? []);
  return known.length > 0 ? Math.min(...known) : NEAR_METERS;
}

/** The latest among equals. */
function nearest(sides: Side[], place: Place | undefined): Side {
  return sides.reduce((best, side) => (metersFrom(side, place) <= metersFrom(best, place) ? side : best));
}

/** The stop that ends a side's visits: its journey, or the ride that leads to it. */
function departureOf({ stops, exit }: Side): TimedStop | undefined {
  return exit && (stops[stops.findLastIndex(({ stop }) => stop.kind !== "travel") + 1] ?? exit);
}

/** The sides on which there is time for a visit: none follows a night journey, or the flight that ends the trip. */
function openSides(plan: Plan, schedule: DaySchedule, sides: Side[], place: Place | undefined): Side[] {
  const isLastDay = daysOf(plan).at(-1) === schedule.day && !schedule.tonight;
  const last = sides.findIndex(({ exit }, i) => {
    if (!exit) return false;
    if (exit === schedule.overnight) return true;
    const endsDay = sides.slice(i + 1).every(({ stops }) => stops.length === 0);
    const next = sides[i + 1]?.exit;
    const isFinal = journeyMode(exit.stop) === "flight" && (isLastDay || exit.endClock >= DAY_MINUTES);
    const isPlaced = isLocated(place) && sides.some(({ ends }) => ends.some(isLocated));
    return isFinal && endsDay && (!next || next.layover !== undefined) && !isPlaced;
  });
  return last < 0 ? sides : sides.slice(0, last + 1);
}

/** Whether the stop, put just before a check-in, would start while the room is not ready. */
function fillsWait(plan: Plan, schedule: DaySchedule, stop: Stop, checkIn: TimedStop): boolean {
  if (checkIn.checkInFrom === undefined) return false;
  const earlier = schedule.stops.slice(0, schedule.stops.indexOf(checkIn)).map((one) => one.stop);
  const timed = timeDay(plan, schedule.day, [...earlier, stop]).stops.at(-1) as TimedStop;
  const isDue = stop.kind !== "meal" || stop.pin !== undefined || mealWindow(timed)[0] < checkIn.startClock;
  return isDue && timed.start < checkIn.checkInFrom;
}

/** Where a new stop goes unless the person says: last on the side where its place is, and before waiting to check in. */
export function defaultPosition(plan: Plan, dayId: string | undefined, stop: Stop): DayPosition {
  const day = plan.days.get(dayId ?? "");
  if (!day || stop.kind === "travel" || !takesTime(stop)) return endOf(plan, day?.id);
  const schedule = scheduleDay(plan, day);
  const place = placeOf(plan, stop);
  const side = nearest(openSides(plan, schedule, sidesOf(plan, schedule), place), place);
  const last = side.stops.at(-1);
  const next = last && fillsWait(plan, schedule, stop, last) ? last : departureOf(side);
  const comesFirst = next && (stop.pin === undefined || stop.pin < next.startClock);
  return comesFirst ? dayPositionOf(plan, next.stop) : endOf(plan, day.id);
}

/** Visits that are planned on the wrong side of a journey, and how to put that right. */
export interface WrongSide {
  stops: Stop[];
  /** The journey that they have to pass, and whether they belong before it. */
  journey: Stop;
  isBefore: boolean;
  /** Where they go, among the day's other stops and notes. */
  index: number;
  /** All of the day's stops once they have moved. */
  order: Stop[];
}

/** The first visits that are far nearer to another side than to their own. Stops without a place follow them. */
export function wrongSideOf(plan: Plan, schedule: DaySchedule): WrongSide | undefined {
  const sides = sidesOf(plan, schedule);
  const strays = sides.flatMap((from) => {
    let to = from;
    return from.stops.flatMap(({ stop, place, booked }) => {
      if (isLocated(place)) {
        const best = nearest(sides, place);
        to = metersFrom(from, place) > 2 * Math.max(NEAR_METERS, metersFrom(best, place)) ? best : from;
      }
      const canMove = stop.kind !== "travel" && stop.kind !== "stay" && !(booked && stop.pin === undefined);
      return to !== from && canMove ? { stop, from, to } : [];
    });
  });
  const [first] = strays;
  if (!first) return undefined;
  const stops = strays.filter(({ to }) => to === first.to).map(({ stop }) => stop);
  const isBefore = sides.indexOf(first.to) < sides.indexOf(first.from);
  const journey = (isBefore ? first.to : first.from).exit as TimedStop;
  const next = departureOf(first.to)?.stop;
  const indexIn = (ids: string[]): number => (next ? ids.indexOf(next.id) : ids.length);
  const entries = entriesOf(plan, schedule.day.id).filter(({ record }) => !stops.some(({ id }) => id === record.id));
  const others = schedule.stops.map(({ stop }) => stop).filter((stop) => !stops.includes(stop));
  return {
    stops,
    journey: journey.stop,
    isBefore,
    index: indexIn(entries.map(({ record }) => record.id)),
    order: others.toSpliced(indexIn(others.map(({ id }) => id)), 0, ...stops),
  };
}
