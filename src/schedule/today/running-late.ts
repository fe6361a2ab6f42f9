// Re-times the rest of a day after a delay. Bookings and timetables keep their times; all else moves, even if pinned.

import { moveTo, update } from "../../trip/edits/basic.ts";
import type { Edit, Operation } from "../../trip/engine/operation.ts";
import { isTimetabled, marginsOf } from "../../trip/margins.ts";
import { isBackgroundDrive } from "../../trip/text/journey-titles.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import { type DaySchedule, type TimedStop, takesTime } from "../timing/day-schedule.ts";
import { carHandoversOn } from "../timing/hired-cars.ts";
import { isUnknown } from "../timing/travel.ts";
import { keepsItsTime, minutesShort, reviseInOrder, startingAt } from "../timing/what-if.ts";

/** Reaching a stop later than planned, setting out for it after its time to leave, or staying at it past its end. */
export interface Delay {
  kind: "arrive" | "leave" | "stay";
  stopId: string;
  minutes: number;
}

/** Shortens a stop by `minutes` or, without `minutes`, moves it to the tray. */
export interface Concession {
  stop: Stop;
  minutes?: number;
}

/** A booking or departure that would be reached too late. With `leg`, it is the travel to the stop that is booked. */
export interface Risk {
  timed: TimedStop;
  /** The minutes to win back. Up to `margin` of them, the departure is still reached, but without its full margin. */
  minutes: number;
  margin: number;
  leg?: true;
}

/** Whether a flight, train, bus or ferry would leave without the traveller. */
export function missesDeparture({ timed, minutes, margin }: Risk): boolean {
  return minutes > margin && isTimetabled(timed.stop);
}

export interface Retiming {
  edit: Edit;
  /** The day once the edit is made. */
  after: DaySchedule;
  /** The rest of the day: each stop as it was, and the clock time that it would start at. */
  rows: { was: TimedStop; startClock: number; duration: number }[];
  risks: Risk[];
  /** Later bookings and departures that cannot be checked, because the way to them has no known time. */
  unchecked: Stop[];
}

const isTimedDrive = (stop: Stop): boolean =>
  isBackgroundDrive(stop) && stop.pin !== undefined && stop.progress !== "skipped";

function withConcessions(stops: readonly TimedStop[], delay: Delay, concessions: readonly Concession[]): Stop[] {
  return stops.flatMap(({ stop }) => {
    const own = concessions.filter((one) => one.stop.id === stop.id);
    if (own.some(({ minutes }) => minutes === undefined)) return [];
    const longer = delay.kind === "stay" && delay.stopId === stop.id ? delay.minutes : 0;
    const duration = own.reduce((left, { minutes = 0 }) => left - minutes, stop.duration + longer);
    return { ...stop, duration: Math.max(0, duration) };
  });
}

/** The stops that the delay can affect, by id. Arriving late also delays the unbooked drives that lead there. */
function affectedBy({ stops }: DaySchedule, { kind, stopId }: Delay): Map<string, TimedStop> {
  const origin = stops.findIndex(({ stop }) => stop.id === stopId);
  if (origin < 0) return new Map();
  const previous = stops.findLastIndex(({ stop }, i) => i < origin && takesTime(stop));
  const leading = kind !== "stay" ? stops.slice(previous + 1, origin).filter((drive) => !keepsItsTime(drive)) : [];
  const affected = [...leading, ...stops.slice(origin)].filter(
    ({ stop }) => takesTime(stop) || (isTimedDrive(stop) && stop.progress !== "done"),
  );
  return new Map(affected.map((timed) => [timed.stop.id, timed]));
}

/** The day as it would be lived, in which a booked visit that is reached late also ends late. */
function liveThrough(
  plan: Plan,
  { day }: DaySchedule,
  stops: readonly Stop[],
  affected: ReadonlyMap<string, TimedStop>,
  delay: Delay,
): { lived: DaySchedule; risks: Risk[] } {
  const risks: Risk[] = [];
  let isPastOrigin = false;
  let previousId = "";

  /** The minutes by which the stop is missed, and how many of them the delay caused. */
  const latenessOf = (timed: TimedStop, was: TimedStop, soFar: DaySchedule): [total: number, added: number] => {
    if (!isPastOrigin) {
      // The time to leave already allows for the margin, whatever the plan was short of.
      if (delay.kind === "leave") return [delay.minutes, delay.minutes];
      const added = delay.kind === "arrive" ? delay.minutes : 0;
      return [added > 0 && was.margin > 0 ? added + minutesShort(was) : added, added];
    }
    if (takesTime(was.stop)) {
      const total = minutesShort(timed) + Math.max(0, timed.start - was.start) / MINUTE_MS;
      return [total, Math.max(0, total - minutesShort(was))];
    }
    // A drive waits for what comes before it, but by no more than that is delayed.
    const { end } = soFar.stops.find(({ stop }) => stop.id === previousId) as TimedStop;
    const behind = (end - (affected.get(previousId) as TimedStop).end) / MINUTE_MS;
    const added = Math.max(0, Math.min(behind, (end - was.start) / MINUTE_MS + marginsOf(was.stop).before));
    return [added, added];
  };

  const lived = reviseInOrder(plan, day, stops, (timed, soFar) => {
    const { id, kind, pin, duration } = timed.stop;
    const was = affected.get(id);
    if (!was) return timed.stop;
    const [minutes, added] = latenessOf(timed, was, soFar);
    const flows = pin === undefined && isPastOrigin;
    isPastOrigin ||= id === delay.stopId;
    previousId = id;
    const margin = takesTime(was.stop) ? timed.margin : marginsOf(was.stop).before;
    if (minutes > 0 && keepsItsTime(was)) risks.push({ timed: was, minutes, margin });
    else if (minutes > 0 && timed.travel?.leg?.booked) risks.push({ timed: was, minutes, margin: 0, leg: true });

    if (!keepsItsTime(was)) return flows ? timed.stop : startingAt(timed, day, was.start + added * MINUTE_MS);
    const held = startingAt(timed, day, was.start);
    return kind === "travel" || added === 0 ? held : { ...held, duration: duration + added };
  });
  return { lived, risks };
}

/** Slack before a pin absorbs the delay, so the day is back on time as early as it can be. */
export function retimeAfter(
  plan: Plan,
  schedule: DaySchedule,
  delay: Delay,
  concessions: readonly Concession[] = [],
): Retiming {
  const { day } = schedule;
  const affected = affectedBy(schedule, delay);
  const stops = withConcessions(schedule.stops, delay, concessions);
  // Leaving out the stop that is reached late saves its visit, but not the delay.
  const passing = concessions.map((one) =>
    one.stop.id === delay.stopId && one.minutes === undefined ? { ...one, minutes: Infinity } : one,
  );
  const { lived, risks } = liveThrough(
    plan,
    schedule,
    withConcessions(schedule.stops, delay, passing),
    affected,
    delay,
  );
  const starts = new Map(lived.stops.map(({ stop, start }) => [stop.id, start]));
  const after = reviseInOrder(plan, day, stops, (timed) =>
    affected.has(timed.stop.id) ? startingAt(timed, day, starts.get(timed.stop.id) as number) : timed.stop,
  );

  const edit: { operations: Operation[]; confirmed: string[] } = { operations: [], confirmed: [] };
  const retiming: Retiming = { edit, after, rows: [], risks, unchecked: [] };
  for (const { stop, startClock, way } of after.stops) {
    const { id, pin, fold, duration } = stop;
    const was = affected.get(id);
    if (!was) continue;
    const changes = update("stops", was.stop, { duration, ...(pin !== was.stop.pin && { pin, fold }) });
    edit.operations.push(...changes);
    // Pre-confirm the impact: the booked stop keeps its start, or is extended as the traveller asked.
    if (was.booked && changes.length > 0) edit.confirmed.push(`impact.retimes-booked:stops:${id}`);
    retiming.rows.push({ was, startClock, duration });
    if (keepsItsTime(was) && id !== delay.stopId && way && isUnknown(way)) retiming.unchecked.push(stop);
  }
  // The schedule does not time the way to a hired car's pick-up or return.
  const since = affected.get(delay.stopId)?.start ?? Infinity;
  const cars = carHandoversOn(plan, day.id).filter(({ at }) => at && at.instant >= since);
  retiming.unchecked.push(...new Set(cars.map(({ stop }) => stop)));
  const shelved = concessions.filter(({ minutes }) => minutes === undefined).map(({ stop }) => stop.id);
  if (shelved.length > 0) edit.operations.push(moveTo(plan, shelved, null));
  return retiming;
}
