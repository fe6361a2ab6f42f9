import { LIMITS } from "../limits.ts";
import type { JournalEntry } from "../records/log.ts";
import { addDays, dayOffsetOf, formatClock } from "../time/dates.ts";
import type { Day, Place, Stop } from "../trip.ts";

/** Formats a journal entry's `time`. A clock past midnight gives the next date. */
export function journalTime(date: string, clock: number): string {
  return `${addDays(date, dayOffsetOf(clock))}T${formatClock(clock)}:00`;
}

/** Links an entry to a day. The label remains if the day is deleted. */
export function onDay(day: Day | undefined): Pick<JournalEntry, "dayId" | "dayLabel" | "dayNumber"> {
  return { dayId: day?.id, dayLabel: day?.title || undefined, dayNumber: undefined };
}

export function atPlace(place: Place): Pick<JournalEntry, "placeName" | "latitude" | "longitude"> {
  return { placeName: place.name, latitude: place.latitude, longitude: place.longitude };
}

/** A new journal entry, prefilled from a stop. */
export function entryAbout(id: string, day: Day, clock: number, stop: Stop, place?: Place): JournalEntry {
  return {
    id,
    ...onDay(day),
    time: journalTime(day.date, clock),
    kind: stop.kind === "meal" ? "food" : "stop",
    title: [...stop.title].slice(0, LIMITS.journalTitle).join(""),
    ...(place ? atPlace(place) : { placeName: stop.title }),
  };
}
