// How far behind the plan the traveller is, by the clock.

import { isTimetabled } from "../../trip/margins.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import type { DaySchedule, LocalTime, TimedStop } from "../timing/day-schedule.ts";
import type { Delay } from "./running-late.ts";
import type { DayProgress } from "./today.ts";

export interface DelayCause {
  kind: Delay["kind"];
  timed: TimedStop;
}

const minutesSince = (instant: number, now: number): number => Math.max(0, Math.floor((now - instant) / MINUTE_MS));

/** When a traveller who sets out at `instant` reaches the stop, and the minutes that this is `short`, margin included. */
export function arrivalLeavingAt(timed: TimedStop, instant: number): { at: LocalTime; short: number } {
  const { start, startClock, zone, margin, way } = timed;
  const arrives = instant + (way?.minutes ?? 0) * MINUTE_MS;
  const late = Math.round((arrives - start) / MINUTE_MS);
  return { at: { instant: arrives, zone, clock: startClock + late }, short: Math.max(0, late + margin) };
}

/** Whether the time to leave for the next stop has come. Nobody can set out from a journey that is under way. */
export function isTimeToLeave({ current, next }: DayProgress, now: number): boolean {
  return current?.stop.kind !== "travel" && next?.leaveBy !== undefined && next.leaveBy.instant <= now;
}

/** The ways in which the traveller can be late, the likeliest first. A journey under way was not reached late. */
export function causesOfDelay({ stops }: DaySchedule, moment: DayProgress, now: number): DelayCause[] {
  const { current, next } = moment;
  const causes: DelayCause[] = [];
  if (current && stops.includes(current)) {
    causes.push({ kind: "stay", timed: current });
    if (!isTimetabled(current.stop)) causes.push({ kind: "arrive", timed: current });
  }
  if (next && isTimeToLeave(moment, now)) causes.push({ kind: "leave", timed: next });
  return next ? [...causes, { kind: "arrive", timed: next }] : causes;
}

/** The delay as of `now`: leaving counts its minutes from now, and a stop still ahead is not reached in the past. */
export function delayAt({ kind, timed }: DelayCause, minutes: number, now: number): Delay {
  const { stop, start, beThereBy } = timed;
  const delay = { kind, stopId: stop.id, minutes };
  if (kind === "leave") return { ...delay, minutes: arrivalLeavingAt(timed, now + minutes * MINUTE_MS).short };
  if (kind === "stay" || !beThereBy || start <= now) return delay;
  return { ...delay, minutes: Math.max(minutes, minutesSince(beThereBy.instant, now) - timed.shortfall) };
}
