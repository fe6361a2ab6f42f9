// What a day holds before anything is added: its two ends, and the stops that stay.
import { isPublicTransport, marginsOf } from "../../../trip/margins.ts";
import { DEFAULT_START, isLocated, isPending, type Located, legBetween } from "../../../trip/queries.ts";
import { isBackgroundDrive } from "../../../trip/text/journey-titles.ts";
import { MINUTE_MS } from "../../../trip/time/dates.ts";
import { instantOf } from "../../../trip/time/zone.ts";
import type { Place, Plan, Stop } from "../../../trip/trip.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../../timing/day-schedule.ts";
import { endPlaceOf } from "../../timing/travel.ts";
import type { TimeWindow } from "../tour.ts";
import { companionsOf } from "../travel-matrices.ts";
import { EVENING, windowsOf } from "../windows.ts";
import type { MealStarts } from "./meal-hours.ts";

/** A run of planned stops that nothing may come between. Times are minutes from the frame's `zero`. */
export interface Block {
  /** With the stops that take no time and follow them. */
  stops: Stop[];
  /** Where it is entered and left. */
  from?: Place;
  to?: Place;
  /** Margins are included. */
  start: number;
  end: number;
  /** How much later than `start` it may begin. */
  leeway: number;
  /** A stay at which luggage is fetched on the way to the block, or left on the way from it. */
  luggageBefore?: Place;
  luggageAfter?: Place;
}

export interface Anchor {
  place: Located;
  zone: string;
}

export interface Frame {
  schedule: DaySchedule;
  /** The instant from which minutes count. In the day's own zone they are clock times. */
  zero: number;
  /** The day starts when `opening` ends, and is over when `closing` starts. Either may hold stops. */
  opening: Block;
  blocks: Block[];
  closing: Block;
  /** The places where the traveller will be. */
  anchors: Anchor[];
}

/** The way from the stay comes before the day's start. One that takes longer than this delays the first stop. */
const EARLY_START = 45;
const NOON = 12 * 60;

/** What to add to a clock time in this zone to get the frame's minutes. */
export function clockShift({ schedule, zero }: Pick<Frame, "schedule" | "zero">, zone: string): number {
  return zone === schedule.day.zone ? 0 : (instantOf(schedule.day.date, NOON, zone) - zero) / MINUTE_MS - NOON;
}

export function hasLuggage({ opening, blocks, closing }: Frame): boolean {
  return [opening, ...blocks, closing].some((block) => block.luggageBefore ?? block.luggageAfter);
}

const isJourney = ({ stop }: TimedStop): boolean => stop.kind === "travel";
const isAt = (timed: TimedStop | undefined, stay: Place | undefined): boolean =>
  stay !== undefined && timed?.place?.id === stay.id;
const isHeld = (timed: TimedStop): boolean => timed.booked || isJourney(timed) || !isPending(timed.stop);

/** For each gap, from before the first stop to after the last: whether nothing may be put there. */
function closedGaps(plan: Plan, schedule: DaySchedule): boolean[] {
  const visits = scheduledIn(schedule);
  const companions = companionsOf(schedule);
  const closed = [...visits, undefined].map((next, i) => {
    const last = visits[i - 1];
    const leg = last && next && legBetween(plan, last.stop.id, next.stop.id);
    const isTyped = leg && [leg.booked, leg.minutes, leg.meters, leg.costs, leg.effort, leg.route].some(isSet);
    if (isTyped || companions[i]?.some(({ stop }) => isBackgroundDrive(stop))) return true;
    if (visits.slice(0, i).some((timed) => timed === schedule.overnight)) return true;
    if (next?.layover !== undefined || (next && !isPending(next.stop))) return true;
    // Before the first journey and after the last, the traveller is at home.
    const isAway = visits.some(isJourney);
    if (isAway && !schedule.lastNight && !schedule.arrival && next && i === 0 && isJourney(next)) {
      if (!isLocated(next.place) || schedule.tonight) return true;
    }
    if (last && !next && isJourney(last) && !schedule.tonight) {
      if (!isLocated(endPlaceOf(plan, last.stop)) || schedule.lastNight) return true;
    }
    // A stop for luggage stays beside its journey.
    if (last && isJourney(last) && isAt(next, schedule.tonight?.place) && next?.stop.kind === "flex") return true;
    if (next && isJourney(next) && isAt(last, schedule.lastNight?.place) && last?.stop.kind === "flex") return true;
    // Checking out opens a day, and checking in follows an arrival, unless they have times of their own.
    const isAtDesk = next?.stop.kind === "stay" && next.stop.pin === undefined && next.checkInFrom === undefined;
    return isAtDesk && (!last || isJourney(last));
  });
  // A stop without a fixed time holds its time only if all that leads up to it does.
  let holds = false;
  for (const [i, timed] of [...visits.entries()].reverse()) {
    holds = timed.stop.pin === undefined && (holds || isHeld(timed));
    closed[i] ||= holds;
  }
  return closed;
}

const isSet = (value: unknown): boolean => value !== undefined;

/** How far the stops that are added may push back a stop that stays. */
const MOST_DELAY = 90;

function leewayOf(timed: TimedStop, date: string, meals: MealStarts): number {
  if (timed.stop.pin !== undefined || isHeld(timed)) return 0;
  const isNow = ([from, to]: TimeWindow): boolean => from <= timed.startClock && timed.startClock <= to;
  const open = windowsOf(timed, date, EVENING).find(isNow)?.[1] ?? timed.startClock;
  const [, usual] = timed.startClock < meals.dinner[0] - MOST_DELAY ? meals.lunch : meals.dinner;
  const latest = timed.stop.kind === "meal" ? Math.min(open, usual) : open;
  return Math.max(0, Math.min(latest - timed.startClock, MOST_DELAY));
}

/** Undefined if the day has no gap at all. `back` is the latest return to the stay, as a clock time. */
export function frameOf(plan: Plan, schedule: DaySchedule, back: number, meals: MealStarts): Frame | undefined {
  const { day, lastNight, tonight, arrival } = schedule;
  const closed = closedGaps(plan, schedule);
  if (schedule.onBoard || closed.every(Boolean)) return undefined;
  const zero = instantOf(day.date, NOON, day.zone) - NOON * MINUTE_MS;
  const minutes = (instant: number): number => (instant - zero) / MINUTE_MS;
  const visits = scheduledIn(schedule);
  const companions = companionsOf(schedule).map((group) => group.map(({ stop }) => stop));
  const journeys = visits.filter(isJourney);
  const changesStay = lastNight?.place !== tonight?.place;
  const hasDesk = visits.some(({ stop }) => stop.kind === "stay" && stop.placeId === tonight?.place?.id);

  const wakes = arrival ? minutes(arrival.ready.instant) : (day.start ?? DEFAULT_START) - EARLY_START;
  const home = arrival ? (arrival.place ?? tonight?.place) : (lastNight ?? (journeys[0] ? undefined : tonight))?.place;
  const opening: Block = { stops: companions[0] ?? [], to: home, start: wakes, end: wakes, leeway: 0 };
  if (arrival && journeys.length === 0 && !hasDesk && !isAt(visits[0], tonight?.place))
    opening.luggageAfter = tonight?.place;
  const blocks = [opening];
  for (const [i, timed] of visits.entries()) {
    const { stop } = timed;
    const last = blocks.at(-1) as Block;
    const from = timed.wayEnds?.to ?? (timed === journeys[0] ? lastNight?.place : undefined);
    const ahead = timed === journeys.at(-1) ? tonight?.place : undefined;
    const onward = visits.slice(i + 1).find(({ place }) => place)?.place;
    const to = isJourney(timed) ? (endPlaceOf(plan, stop) ?? ahead ?? onward) : from;
    const start = minutes(timed.start) - timed.margin;
    const end = minutes(timed.end) + (isJourney(timed) ? marginsOf(stop).after : 0);
    const stops = [stop, ...(companions[i + 1] ?? [])];
    const leeway = leewayOf(timed, day.date, meals);
    const carries = changesStay && isPublicTransport(stop);
    const luggageAfter = carries && !hasDesk && !isAt(visits[i + 1], ahead) ? ahead : undefined;
    if (closed[i]) {
      last.stops.push(...stops);
      last.from ??= last.to ?? from;
      Object.assign(last, { to: to ?? last.to, end, leeway: Math.min(leeway, last.leeway), luggageAfter });
    } else {
      const luggageBefore =
        carries && timed === journeys[0] && !isAt(visits[i - 1], lastNight?.place) ? lastNight?.place : undefined;
      blocks.push({ stops, from, to, start, end, leeway, luggageBefore, luggageAfter });
    }
  }

  const endZone = visits.at(-1)?.endZone ?? arrival?.at.zone ?? day.zone;
  const isBack = schedule.backAt ? minutes(schedule.backAt.instant) : (blocks.at(-1) as Block).end;
  const deadline = Math.max(back + clockShift({ schedule, zero }, endZone), isBack);
  const bed = (tonight ?? (journeys[0] ? undefined : lastNight))?.place;
  const closing = closed.at(-1) ? blocks.pop() : { stops: [], from: bed, start: deadline, end: deadline, leeway: 0 };
  const anchors = [
    { place: home, zone: arrival?.at.zone ?? day.zone },
    ...visits.flatMap(({ stop, place, zone, endZone }) => [
      { place, zone },
      { place: endPlaceOf(plan, stop), zone: endZone },
    ]),
    { place: bed, zone: endZone },
  ].filter((anchor): anchor is Anchor => isLocated(anchor.place));
  // On waking, the traveller leaves as early as the first stop needs.
  const first = visits[0];
  if (first && !closed[0] && !arrival)
    opening.end = Math.min(wakes, minutes(first.leaveBy?.instant ?? first.start) - first.margin);
  return { schedule, zero, opening, blocks: blocks.slice(1), closing: closing as Block, anchors };
}
