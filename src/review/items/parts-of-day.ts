// Gives a time to events that state only a part of the day.
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import type { ImportedEvent, ImportedItems, PartOfDay } from "./items.ts";

/** In minutes after midnight: when each part begins, and when its first stop usually starts. */
const HOURS: Record<PartOfDay, { earliest: number; usual: number }> = {
  morning: { earliest: 0, usual: 0 },
  midday: { earliest: 11 * 60, usual: 12 * 60 },
  afternoon: { earliest: 12 * 60, usual: 14 * 60 },
  evening: { earliest: 17 * 60, usual: 18 * 60 + 30 },
  night: { earliest: 19 * 60, usual: 21 * 60 },
};

const takesTime = ({ isStay, allDay, background }: ImportedEvent): boolean => !isStay && !allDay && !background;

/** For each event, the next stated time on its date. */
function nextTimes(events: readonly ImportedEvent[]): (number | undefined)[] {
  const next = new Map<string | undefined, number>();
  return events
    .toReversed()
    .map((event) => {
      const { date, minutes } = event.start ?? {};
      if (minutes !== undefined && takesTime(event)) next.set(date, minutes);
      return next.get(date);
    })
    .reverse();
}

/** Pins an event, as a guess, only where following the one before it could start it before its part of the day. */
export function withPartsOfDay(items: ImportedItems): ImportedItems {
  if (!items.events?.some(({ partOfDay }) => partOfDay)) return items;
  const next = nextTimes(items.events);
  const busyUntil = new Map<string, number>();
  const events = items.events.map((event, i): ImportedEvent => {
    const { start, end, partOfDay, duration = DEFAULT_DURATION, guessed = [] } = event;
    if (!start || !takesTime(event)) return event;
    const free = busyUntil.get(start.date) ?? 0;
    const { earliest, usual } = HOURS[partOfDay ?? "morning"];
    const following = next[i] ?? Infinity;
    const isEarly = start.minutes === undefined && free < earliest;
    const pin = following > earliest ? Math.max(earliest, Math.min(usual, following - duration)) : usual;
    const minutes = start.minutes ?? (isEarly ? pin : free);
    // Until a day has a time, its stops count from midnight, which never passes for a later part.
    busyUntil.set(start.date, end?.minutes ?? minutes + duration);
    return isEarly
      ? { ...event, start: { ...start, minutes }, guessed: [...new Set([...guessed, "time" as const])] }
      : event;
  });
  return { ...items, events };
}
