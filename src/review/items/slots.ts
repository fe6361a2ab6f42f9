// Where in a trip a thing goes: its day, its place in that day's order, and its pin.

import { pushTo } from "../../trip/groups.ts";
import { LIMITS } from "../../trip/limits.ts";
import { DEFAULT_DURATION, entriesOf, nextRank } from "../../trip/queries.ts";
import { DAY_MINUTES, daysBetween } from "../../trip/time/dates.ts";
import { pinAt } from "../../trip/time/zone.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import type { ImportedEvent } from "./items.ts";
import type { Timetable } from "./match.ts";
import { minutesBetween, type When } from "./times.ts";

export type Timing = Pick<Stop, "dayId" | "pin" | "fold" | "zone" | "endZone" | "duration" | "allDay">;

/** A thing on its way to a day, or without one to the tray. */
export interface Arrival {
  id: string;
  when?: When;
  day?: Day;
}

/** The minutes that the file gives a thing, if it says, and its end is not before its start. */
export function lengthOf(
  { start, end, duration, allDay, isStay }: ImportedEvent,
  when: When | undefined,
): number | undefined {
  const isWholeDays = start && end && !when?.start && (allDay || isStay);
  const wholeDays = isWholeDays ? (daysBetween(start.date, end.date) + (isStay ? 0 : 1)) * DAY_MINUTES : undefined;
  const minutes = when?.start && when.end ? minutesBetween(when.start, when.end) : (wholeDays ?? duration);
  return minutes !== undefined && minutes >= 0 ? Math.min(Math.round(minutes), LIMITS.minutes) : undefined;
}

/** On a day that `crosses` zones, each pin names its own, so that no order of the stops can change its instant. */
export function timingOf(
  thing: ImportedEvent,
  { when, day }: Arrival,
  crosses: boolean,
  usual = DEFAULT_DURATION,
): Timing {
  const { start, end } = when ?? {};
  const allDay = day && !start && (thing.allDay || thing.isStay);
  const duration = lengthOf(thing, when) ?? (allDay ? 0 : usual);
  if (!day || !start) return { dayId: day?.id, duration, allDay };
  return {
    dayId: day.id,
    duration,
    ...pinAt(start.at, day.date, start.zone),
    zone: crosses || start.zone !== day.zone ? start.zone : undefined,
    endZone: changesZone(thing, when) ? end?.zone : undefined,
  };
}

export function changesZone({ isStay, background }: ImportedEvent, when: When | undefined): boolean {
  return !isStay && !background && when?.end !== undefined && when.end.zone !== when.start?.zone;
}

/** Ranks that put timed arrivals in order of time among what a day has, and each other one after its predecessor in the file. */
export function ranksFor(plan: Plan, timetable: Timetable, arrivals: readonly Arrival[]): Map<string, number> {
  const byDay = new Map<string | undefined, { id: string; at?: number }[]>();
  for (const { id, day, when } of arrivals) {
    pushTo(byDay, day?.id, { id, at: when?.start?.at ?? byDay.get(day?.id)?.at(-1)?.at });
  }
  const moving = new Set(arrivals.map(({ id }) => id));
  const ranks = new Map<string, number>();
  for (const [dayId, coming] of byDay) {
    const there = entriesOf(plan, dayId).flatMap(({ record }) => (moving.has(record.id) ? [] : record));
    const earliest = coming.reduce((least, { at = Infinity }) => Math.min(least, at), Infinity);
    const sorted = coming.map(({ id, at = earliest }, i) => ({ id, at, i }));
    const gaps = new Map<number, string[]>();
    for (const { id, at } of sorted.sort((a, b) => a.at - b.at || a.i - b.i)) {
      pushTo(
        gaps,
        there.findIndex((other) => (timetable.get(other.id)?.start ?? -Infinity) > at),
        id,
      );
    }
    for (const [index, ids] of gaps) {
      const high = there[index]?.rank ?? nextRank(there) + ids.length;
      const low = there[index - 1]?.rank ?? high - ids.length - 1;
      for (const [i, id] of ids.entries()) ranks.set(id, low + ((high - low) * (i + 1)) / (ids.length + 1));
    }
  }
  return ranks;
}
