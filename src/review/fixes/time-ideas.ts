import { fitterFor } from "../../schedule/optimise/fit.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleDay, timeDay } from "../../schedule/timing/schedule.ts";
import { moveTo, update } from "../../trip/edits/basic.ts";
import { dayPositionOf } from "../../trip/edits/stop-form.ts";
import { isTimetabled } from "../../trip/margins.ts";
import { message } from "../../trip/message.ts";
import { daysOf } from "../../trip/queries.ts";
import { stayOn } from "../../trip/stays.ts";
import { daysBetween } from "../../trip/time/dates.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import { travelChange } from "../values.ts";
import { type FixIdea, idea } from "./idea.ts";

/** A visit is never cut to less than this, or to less than a third. */
const SHORTEST = 15;
const EARLIEST = 5 * 60;
/** Limits on moving a stop to another day: how many days away, and how many minutes of extra travel. */
const MAX_DAYS_AWAY = 7;
const MAX_DETOUR = 90;
/** In a longer day, only this many stops on either side are tried. */
const REACH = 8;

export const roundUpToFive = (minutes: number): number => Math.ceil(minutes / 5) * 5;

/** Whether a fix may move the stop: it is not booked, a journey or a stay. */
function isFree({ stop, booked }: TimedStop): boolean {
  return !booked && stop.kind !== "travel" && stop.kind !== "stay";
}

/** The stops that determine when a stop is reached: those since the last pinned stop. */
export function leadingTo(schedule: DaySchedule, timed?: TimedStop): TimedStop[] {
  const stops = scheduledIn(schedule);
  const earlier = timed ? stops.slice(0, stops.indexOf(timed)) : stops;
  const anchor = earlier.findLastIndex(({ stop }) => stop.pin !== undefined);
  return earlier.slice(Math.max(0, anchor));
}

export function shorten(timed: TimedStop, minutes: number): FixIdea[] {
  const { stop } = timed;
  const duration = stop.duration - roundUpToFive(minutes);
  if (stop.kind === "travel" || duration < Math.max(SHORTEST, stop.duration / 3)) return [];
  const params = { label: stop.title, duration, minutes: roundUpToFive(minutes) };
  return [idea("shorten", params, update("stops", stop, { duration }))];
}

/** Never for what is booked, or for a departure in a timetable. */
export function startAt({ stop, booked, startClock }: TimedStop, pin: number): FixIdea[] {
  if (booked || isTimetabled(stop) || pin === startClock) return [];
  const params = { label: stop.title, pin, was: startClock, minutes: Math.abs(pin - startClock) };
  const delayKind = stop.pin === undefined ? "wait" : "later";
  const kind = pin < startClock ? "earlier" : delayKind;
  const allParams = stop.kind === "travel" && stop.pin !== undefined ? { ...params, context: "journey" } : params;
  return [idea(kind, allParams, update("stops", stop, { pin }))];
}

/** Lets a stop start whenever the traveller gets there. */
export function unfix({ stop, booked, startClock, overlap }: TimedStop): FixIdea[] {
  if (booked || stop.kind === "travel" || stop.pin === undefined) return [];
  const params = { label: stop.title, was: startClock, start: startClock + overlap };
  return [idea("unfix", params, update("stops", stop, { pin: null }))];
}

/** Starts a run of stops earlier, by changing the first one's pin or else the day's start. */
export function setOutEarlier({ day }: DaySchedule, first: TimedStop | undefined, minutes: number): FixIdea[] {
  if (!first) return [];
  const start = first.startClock - roundUpToFive(minutes);
  if (start < EARLIEST) return [];
  if (first.stop.pin !== undefined) return startAt(first, start);
  return [idea("day-earlier", { start, minutes: roundUpToFive(minutes) }, update("days", day, { start }))];
}

export function shelve(plan: Plan, timed: TimedStop): FixIdea[] {
  return isFree(timed) ? [idea("shelve", { label: timed.stop.title }, [moveTo(plan, [timed.stop.id], null)])] : [];
}

/** How much sooner the traveller must get to a stop, to be on time with its whole margin. */
export function minutesShort({ overlap, margin, shortfall }: TimedStop): number {
  return overlap > 0 ? overlap + margin : shortfall;
}

/** For when one change is too little: gives up the last visits before a stop, and shortens the one before those. */
export function cutShort(plan: Plan, schedule: DaySchedule, timed: TimedStop): FixIdea[] {
  const before = leadingTo(schedule, timed);
  const dropped: Stop[] = [];
  for (let last = before.pop(); last && isFree(last); last = before.pop()) {
    dropped.unshift(last.stop);
    const kept = schedule.stops.map(({ stop }) => stop).filter((stop) => !dropped.includes(stop));
    const retimed = timeDay(plan, schedule.day, kept).stops[kept.indexOf(timed.stop)];
    const minutes = retimed ? minutesShort(retimed) : 0;
    const labels = dropped.map(({ title }) => title);
    const shelving = moveTo(
      plan,
      dropped.map(({ id }) => id),
      null,
    );
    // Giving up a single visit is offered by `shelve`.
    if (minutes === 0) return dropped.length > 1 ? [idea("cut-short", { labels }, [shelving])] : [];
    const [shorter] = before.slice(-1).flatMap((previous) => shorten(previous, minutes));
    if (!shorter) continue;
    const params = { ...shorter.summary.params, labels, context: "shorten" };
    return [idea("cut-short", params, [shelving, ...shorter.operations])];
  }
  return [];
}

/** Moves to other positions in the day that cross no journey, and no stay but a check-in with a set time, with the least travel first. */
export function reorder(plan: Plan, schedule: DaySchedule, timed: TimedStop): FixIdea[] {
  const { stop } = timed;
  if (!isFree(timed)) return [];
  const all = scheduledIn(schedule).map((one) => one.stop);
  const was = all.indexOf(stop);
  const others = all.filter((other) => other !== stop);
  const checkIn = schedule.stops.find(({ checkInFrom }) => checkInFrom !== undefined)?.stop;
  const divides = (one: Stop): boolean => one.kind === "travel" || (one.kind === "stay" && one !== checkIn);
  const tried = [...all.keys()].flatMap((at) => {
    const passed = others.slice(Math.min(at, was), Math.max(at, was));
    const neighbour = at < was ? passed[0] : passed.at(-1);
    if (!neighbour || passed.length > REACH || passed.some(divides)) return [];
    const result = timeDay(plan, schedule.day, others.toSpliced(at, 0, stop));
    return { at, neighbour, result, more: result.travelMinutes - schedule.travelMinutes };
  });
  return tried
    .sort((a, b) => a.result.notConsidered - b.result.notConsidered || a.more - b.more)
    .map(({ at, neighbour, result, more }) => {
      const travel =
        result.notConsidered !== schedule.notConsidered ? message("fix.travel-unknown") : travelChange(more);
      const start = result.stops[at]?.startClock ?? 0;
      const params = {
        label: stop.title,
        other: neighbour.title,
        start,
        travel,
        context: at < was ? "before" : "after",
      };
      return idea("reorder", params, [moveTo(plan, [stop.id], schedule.day.id, dayPositionOf(plan, neighbour).index)]);
    });
}

/** Moves to nearby days that pass close to the stop or, if distances are unknown, share its phase and stay. */
export function otherDay(plan: Plan, { day }: DaySchedule, timed: TimedStop): FixIdea[] {
  const { stop } = timed;
  if (!isFree(timed) || stop.kind === "meal") return [];
  const apart = (date: string): number => Math.abs(daysBetween(day.date, date));
  return daysOf(plan)
    .filter(({ id, date }) => id !== day.id && apart(date) <= MAX_DAYS_AWAY)
    .flatMap((other) => {
      const { index, minutes, trouble, pin } = fitterFor(plan, other)({ ...stop, dayId: other.id, pin: undefined });
      const isAlike = other.phaseId === day.phaseId && stayOn(plan, other.date) === stayOn(plan, day.date);
      const suits = minutes === null ? isAlike : minutes <= MAX_DETOUR;
      return suits && !trouble ? { other, index, minutes, pin, load: scheduleDay(plan, other).visitMinutes } : [];
    })
    .sort((a, b) => (a.minutes ?? MAX_DETOUR) + a.load / 10 - ((b.minutes ?? MAX_DETOUR) + b.load / 10))
    .map(({ other, index, minutes, pin = null }) => {
      const params = { label: stop.title, date: other.date, minutes: stop.duration + (minutes ?? 0) };
      const operations = [...update("stops", stop, { pin }), moveTo(plan, [stop.id], other.id, index)];
      return idea("other-day", stop.pin === undefined ? params : { ...params, context: "pinned" }, operations);
    });
}
