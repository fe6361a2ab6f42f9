// When reminders go off. Nothing here is stored, so a reminder follows its stop wherever that moves.

import { hasTime, isPending } from "../../trip/queries.ts";
import { lookUp } from "../../trip/records/references.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt } from "../../trip/time/zone.ts";
import type { Plan } from "../../trip/trip.ts";
import { scheduleOf } from "../timing/schedule.ts";

export interface Alarm {
  /** Identifies the reminder and its lead time. It stays the same when the stop moves. */
  key: string;
  /** Instants: when the alarm fires, when its stop starts, and when it expires. */
  at: number;
  start: number;
  until: number;
  dayId: string;
  title: string;
  place?: string;
  /** The stop's zone, with its local date and time. `clock` is absent for a stop without a time of day. */
  zone: string;
  date: string;
  clock?: number;
  urgent: boolean;
}

/** How long after its stop has started a reminder is still given. */
const GRACE_MS = 10 * MINUTE_MS;

/** Alarms by time. Leaves out reminders that are off, or whose stop is done, skipped or in the tray. */
export function alarmsOf(plan: Plan): Alarm[] {
  if (plan.reminders.size === 0) return [];
  const alarms = scheduleOf(plan).flatMap(({ day, stops }) =>
    stops.flatMap(({ stop, place, start, startClock, zone }) =>
      lookUp(plan.reminders, "stopId", stop.id)
        .filter(({ off }) => !off && isPending(stop))
        .map(({ id, minutesBefore, urgent = false }) => ({
          key: `${minutesBefore}:${id}`,
          at: start - minutesBefore * MINUTE_MS,
          start,
          until: start + GRACE_MS,
          dayId: day.id,
          title: stop.title,
          place: place?.name,
          zone,
          date: dateAt(start, zone),
          clock: hasTime(stop) ? startClock : undefined,
          urgent,
        })),
    ),
  );
  return alarms.sort((a, b) => a.at - b.at);
}

/**
 * `told` is the stop's start time when this alarm last fired. It fires again only if the stop has been postponed so far
 * that the alarm now falls after that time.
 */
export function isDue({ at, until }: Alarm, now: number, told = -Infinity): boolean {
  return at <= now && now < until && told < at;
}
