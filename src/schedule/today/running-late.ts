// Re-times the rest of a day after a delay. Booked stops keep their times; all others move, even if pinned.

import { moveTo, update } from "../../trip/edits/basic.ts";
import type { Edit, Operation } from "../../trip/engine/operation.ts";
import { DEFAULT_START } from "../../trip/queries.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf, minutesAt, pinAt } from "../../trip/time/zone.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { drivesBefore, minutesDriven } from "../timing/drives.ts";
import { timeDay } from "../timing/schedule.ts";

/** Reaching a stop after its start, or staying at it past its end. */
export interface Delay {
  kind: "arrive" | "stay";
  stopId: string;
  minutes: number;
}

/** Shortens a stop by `minutes` or, without `minutes`, moves it to the tray. */
export interface Concession {
  stop: Stop;
  minutes?: number;
}

/** A booked stop that would be reached `minutes` late. With `leg`, it is the travel to the stop that is booked. */
export interface Risk {
  timed: TimedStop;
  minutes: number;
  leg?: true;
}

export interface Retiming {
  edit: Edit;
  /** The rest of the day: each stop as it was, and the clock time that it would start at. */
  rows: { was: TimedStop; startClock: number; duration: number }[];
  risks: Risk[];
}

function withConcessions(stops: readonly Stop[], delay: Delay, concessions: readonly Concession[]): Stop[] {
  return stops.flatMap((stop) => {
    const own = concessions.filter((one) => one.stop.id === stop.id);
    if (own.some(({ minutes }) => minutes === undefined)) return [];
    const longer = delay.kind === "stay" && delay.stopId === stop.id ? delay.minutes : 0;
    return { ...stop, duration: own.reduce((left, { minutes = 0 }) => left - minutes, stop.duration + longer) };
  });
}

/** Travel time to a stop, in ms. Background drives count only as far as the original schedule left room for them. */
function travelMs(kept: DaySchedule, timed: TimedStop, schedule: DaySchedule, was: TimedStop): number {
  const unplanned = Math.max(0, (minutesDriven(schedule, was) ?? 0) - (was.travel?.minutes ?? 0) - was.buffer);
  return Math.max(timed.travel?.minutes ?? 0, (minutesDriven(kept, timed) ?? 0) - unplanned) * MINUTE_MS;
}

/** The instant when the traveller can set off, and how many ms behind the plan that is. */
interface Lag {
  free: number;
  behind: number;
}

/** Postpones each pinned drive until the traveller is free, but by no more than the delay. */
function retimeDrives(date: string, drives: readonly TimedStop[], { free, behind }: Lag, into: Retiming): void {
  for (const was of drives.filter(({ stop }) => stop.pin !== undefined && stop.progress !== "done")) {
    const late = Math.max(0, Math.min(free - was.start, behind));
    const shift = was.booked ? 0 : late;
    const start = was.start + shift;
    if (shift > 0) into.edit.operations.push(...update("stops", was.stop, pinAt(start, date, was.zone)));
    else if (late > 0) into.risks.push({ timed: was, minutes: Math.round(late / MINUTE_MS) });
    into.rows.push({ was, startClock: minutesAt(start, date, was.zone), duration: was.stop.duration });
    free = was.end + shift;
    behind = shift;
  }
}

/** Slack before a pin absorbs the delay, so the day is back on time as early as it can be. */
export function retimeAfter(
  plan: Plan,
  schedule: DaySchedule,
  delay: Delay,
  concessions: readonly Concession[] = [],
): Retiming {
  const { day, stops } = schedule;
  const origin = stops.findIndex(({ stop }) => stop.id === delay.stopId);
  const rest = new Map(origin < 0 ? [] : stops.slice(origin).map((timed) => [timed.stop.id, timed]));
  const first = stops[origin];
  const operations: Operation[] = [];
  const confirmed: string[] = [];
  const retiming: Retiming = { edit: { operations, confirmed }, rows: [], risks: [] };
  const { rows, risks } = retiming;
  const lateBy = delay.kind === "arrive" ? delay.minutes * MINUTE_MS : 0;
  let lag: Lag | undefined;
  // When the previous stops end by ordinary scheduling, without the delay.
  let planned: number | undefined;

  const given = stops.map(({ stop }) => stop);
  const kept = timeDay(plan, day, withConcessions(given, delay, concessions));
  for (const timed of scheduledIn(kept)) {
    const { id, pin, duration } = timed.stop;
    const was = rest.get(id);
    if (!was) {
      planned = Math.max(planned ?? timed.end, timed.end);
      continue;
    }
    const drives = drivesBefore(kept, timed);
    if (lag) retimeDrives(day.date, drives, lag, retiming);
    else if (lateBy > 0) {
      // The traveller is already under way, so booked drives to this stop are no longer at risk.
      const unbooked = drives.filter(({ booked, end }) => !booked && end <= was.start);
      retimeDrives(day.date, unbooked, { free: Infinity, behind: lateBy }, retiming);
    }
    const ready = lag ? lag.free + travelMs(kept, timed, schedule, was) : was.start + lateBy;
    const unpinnedStart =
      planned === undefined
        ? instantOf(day.date, day.start ?? DEFAULT_START, day.zone)
        : planned + (timed.travel?.minutes ?? 0) * MINUTE_MS;
    const late = Math.round((ready - was.start) / MINUTE_MS);
    const isDelayed = late > was.overlap || was === first;
    const held = was.booked || (pin !== undefined && !isDelayed);
    const start = held ? was.start : Math.max(ready, pin === undefined ? unpinnedStart : was.start);
    if (late > 0 && was.booked) risks.push({ timed: was, minutes: late });
    else if (late > 0 && timed.travel?.leg?.booked) risks.push({ timed: was, minutes: late, leg: true });

    const needsPin = start !== (pin === undefined ? unpinnedStart : was.start);
    operations.push(...update("stops", was.stop, { duration, ...(needsPin && pinAt(start, day.date, timed.zone)) }));
    // Pre-confirm the impact: the booked stop keeps its start, or is extended as the traveller asked.
    if (was.booked && (needsPin || duration !== was.stop.duration)) confirmed.push(`impact.retimes-booked:stops:${id}`);
    rows.push({ was, startClock: minutesAt(start, day.date, timed.zone), duration });
    const end = start + duration * MINUTE_MS;
    // A booked visit that starts late also ends late, but a booked journey keeps its timetable.
    const overrun =
      was.booked && was.stop.kind !== "travel" ? Math.max(0, late - (was === first ? 0 : was.overlap)) : 0;
    const free = Math.max(end + overrun * MINUTE_MS, ready);
    lag = { free, behind: free - was.end };
    planned = Math.max(planned ?? end, end);
  }
  if (lag) retimeDrives(day.date, drivesBefore(kept), lag, retiming);
  const shelved = concessions.filter(({ minutes }) => minutes === undefined).map(({ stop }) => stop.id);
  if (shelved.length > 0) operations.push(moveTo(plan, shelved, null));
  return retiming;
}
