// Places imported events in a trip: the day, the position in that day, and the pinned time.

import { indexByTime, ranksBetween } from "../../trip/engine/place-entries.ts";
import { pushTo } from "../../trip/groups.ts";
import { LIMITS } from "../../trip/limits.ts";
import { DEFAULT_DURATION, DEFAULT_START, entriesOf } from "../../trip/queries.ts";
import { DAY_MINUTES, daysBetween } from "../../trip/time/dates.ts";
import { instantOf, pinAt } from "../../trip/time/zone.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import type { ImportedEvent } from "./items.ts";
import type { Timetable } from "./match.ts";
import { type EventTimes, minutesBetween } from "./times.ts";

export type StopTiming = Pick<Stop, "dayId" | "pin" | "fold" | "zone" | "endZone" | "duration" | "allDay">;

/** An event to be placed. Without a `day`, it becomes a candidate. */
export interface EventToPlace {
  id: string;
  event: ImportedEvent;
  when?: EventTimes;
  day?: Day;
}

/** The event's length in minutes, unless the file gives none or its end is before its start. */
export function lengthOf(
  { start, end, duration, allDay, isStay }: ImportedEvent,
  when: EventTimes | undefined,
): number | undefined {
  const isWholeDays = start && end && !when?.start && (allDay || isStay);
  const wholeDays = isWholeDays ? (daysBetween(start.date, end.date) + (isStay ? 0 : 1)) * DAY_MINUTES : undefined;
  const minutes = when?.start && when.end ? minutesBetween(when.start, when.end) : (wholeDays ?? duration);
  return minutes !== undefined && minutes >= 0 ? Math.min(Math.round(minutes), LIMITS.minutes) : undefined;
}

/** On a day that `crosses` time zones, each pin names its zone, so that reordering the stops cannot change its instant. */
export function timingOf(
  event: ImportedEvent,
  { when, day }: EventToPlace,
  crosses: boolean,
  usual = DEFAULT_DURATION,
): StopTiming {
  const { start, end } = when ?? {};
  const allDay = day && !start && (event.allDay || event.isStay);
  const duration = lengthOf(event, when) ?? (allDay ? 0 : usual);
  if (!day || !start) return { dayId: day?.id, duration, allDay };
  return {
    dayId: day.id,
    duration,
    ...pinAt(start.at, day.date, start.zone),
    zone: crosses || start.zone !== day.zone ? start.zone : undefined,
    endZone: changesZone(event, when) ? end?.zone : undefined,
  };
}

export function changesZone({ isStay, background }: ImportedEvent, when: EventTimes | undefined): boolean {
  return !isStay && !background && when?.end !== undefined && when.end.zone !== when.start?.zone;
}

/** Ranks that put timed events in order among a day's entries. An untimed event follows its predecessor in the file. */
export function ranksFor(plan: Plan, timetable: Timetable, events: readonly EventToPlace[]): Map<string, number> {
  const byDay = new Map<string | undefined, { id: string; start?: number; latest: number }[]>();
  for (const { id, event, day, when } of events) {
    // A morning has no fixed time, but goes before what the day already has after it.
    const latest =
      day && event.partOfDay === "morning" ? instantOf(day.date, day.start ?? DEFAULT_START, day.zone) : Infinity;
    pushTo(byDay, day?.id, { id, start: when?.start?.at ?? byDay.get(day?.id)?.at(-1)?.start, latest });
  }
  const moving = new Set(events.map(({ id }) => id));
  const ranks = new Map<string, number>();
  for (const [dayId, incoming] of byDay) {
    const staying = entriesOf(plan, dayId)
      .filter(({ record }) => !moving.has(record.id))
      .map(({ record: { id, rank } }) => ({ rank, start: timetable.get(id)?.start }));
    const earliest = incoming.reduce((least, { start = Infinity }) => Math.min(least, start), Infinity);
    const sorted = incoming
      .map(({ id, latest, start = Math.min(earliest, latest) }) => ({ id, start }))
      .sort((a, b) => a.start - b.start || 0);
    const byIndex = new Map<number, string[]>();
    for (const event of sorted) pushTo(byIndex, indexByTime(staying, event), event.id);
    for (const [index, ids] of byIndex) {
      const { first, step } = ranksBetween(staying[index - 1]?.rank, staying[index]?.rank, ids.length);
      for (const [i, id] of ids.entries()) ranks.set(id, first + step * i);
    }
  }
  return ranks;
}
