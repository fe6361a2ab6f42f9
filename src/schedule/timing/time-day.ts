import { DEFAULT_START, isBooked, isScheduled, zonesOf } from "../../trip/queries.ts";
import { DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf, minutesAt } from "../../trip/time/zone.ts";
import type { Day, Place, Plan, Stop } from "../../trip/trip.ts";
import { placeOf, type Travel, travelBetween } from "./travel.ts";

export interface TimedStop {
  stop: Stop;
  place?: Place;
  booked: boolean;
  /** Milliseconds since the epoch. */
  start: number;
  end: number;
  zone: string;
  endZone: string;
  /** Local times, in minutes after the day's midnight. */
  startClock: number;
  endClock: number;
  /** The travel from the previous scheduled stop, `from`. Absent for the first stop and for unscheduled stops. */
  travel?: Travel;
  from?: Stop;
  /** Minutes to spare before the pin, or minutes late for it. */
  buffer: number;
  overlap: number;
  /** The part of `overlap` that remains if every rough estimate is taken as zero. */
  certainOverlap: number;
}

export interface DaySchedule {
  day: Day;
  /** Every stop of the day in order, background and all-day ones included. */
  stops: TimedStop[];
  /** Totals over the scheduled stops. A travel stop counts as moving. */
  visitMinutes: number;
  travelMinutes: number;
  /** How many pairs of consecutive stops have no known travel time. */
  notConsidered: number;
}

/** The stops that take time in their day. */
export function scheduledIn(schedule: DaySchedule | undefined): TimedStop[] {
  return schedule?.stops.filter(({ stop }) => isScheduled(stop)) ?? [];
}

/** Times these stops, in this order, on this day. Nothing is shortened to hide an overlap. */
export function timeDay(plan: Plan, day: Day, stops: readonly Stop[]): DaySchedule {
  const schedule: DaySchedule = { day, stops: [], visitMinutes: 0, travelMinutes: 0, notConsidered: 0 };
  const zones = zonesOf(day.zone, stops);
  let from: Stop | undefined;
  // The latest end so far, and the same without rough estimates.
  let latest = -Infinity;
  let latestCertain = -Infinity;

  for (const [i, stop] of stops.entries()) {
    const { zone, endZone } = zones[i] ?? { zone: day.zone, endZone: day.zone };
    const pinned = stop.pin === undefined ? undefined : instantOf(day.date, stop.pin, zone, stop.fold);
    const length =
      (stop.allDay && stop.duration === 0 && pinned === undefined ? DAY_MINUTES : stop.duration) * MINUTE_MS;
    let start = pinned ?? instantOf(day.date, 0, zone);
    let arrival: Pick<TimedStop, "travel" | "from" | "buffer" | "overlap" | "certainOverlap"> = ON_TIME;

    if (isScheduled(stop)) {
      const travel = from && travelBetween(plan, from, stop);
      const way = (travel?.minutes ?? 0) * MINUTE_MS;
      const ready = from ? latest + way : (pinned ?? instantOf(day.date, day.start ?? DEFAULT_START, day.zone));
      const readyCertain = from ? latestCertain + (travel?.source === "estimate" ? 0 : way) : ready;
      start = pinned ?? ready;
      const late = (at: number): number => Math.max(0, at - start) / MINUTE_MS;
      const buffer = Math.max(0, start - ready) / MINUTE_MS;
      arrival = { travel, from, buffer, overlap: late(ready), certainOverlap: late(readyCertain) };
      latest = Math.max(latest, start + length);
      latestCertain = Math.max(latestCertain, (pinned ?? readyCertain) + length);
      from = stop;
      schedule[stop.kind === "travel" ? "travelMinutes" : "visitMinutes"] += stop.duration;
      schedule.travelMinutes += travel?.minutes ?? 0;
      if (travel?.minutes === null) schedule.notConsidered += 1;
    }

    const end = start + length;
    schedule.stops.push({
      stop,
      place: placeOf(plan, stop),
      booked: isBooked(plan, stop),
      start,
      end,
      zone,
      endZone,
      startClock: minutesAt(start, day.date, zone),
      endClock: minutesAt(end, day.date, endZone),
      ...arrival,
    });
  }
  return schedule;
}

const ON_TIME = { buffer: 0, overlap: 0, certainOverlap: 0 };
