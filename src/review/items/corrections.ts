// Applies what a person changed in the review to the items of any importer.

import type { Kind } from "../../trip/records/kinds.ts";
import { addDays, DAY_MINUTES, daysBetween } from "../../trip/time/dates.ts";
import type {
  GuessedField,
  ImportedDay,
  ImportedEvent,
  ImportedExpense,
  ImportedPlace,
  ImportedTime,
  Sourced,
} from "./items.ts";

/** New values for one item. `null` removes a value. Times are in minutes after midnight. */
export interface Correction {
  title?: string;
  date?: string | null;
  time?: number | null;
  endDate?: string | null;
  endTime?: number | null;
  zone?: string;
  endZone?: string;
  kind?: Kind;
  /** Leaves the item out. */
  skip?: boolean;
  /** The person has seen the item's guesses, and they are right. */
  checked?: boolean;
  /** For an unused line: keeps it as a note. */
  keep?: boolean;
}

/** By the item's id in the review's `reading`. */
export type Corrections = Record<string, Correction>;

const SETTLED_BY: Record<GuessedField, (keyof Correction)[]> = {
  date: ["date"],
  time: ["time"],
  end: ["endDate", "endTime"],
  zone: ["zone", "endZone"],
  kind: ["kind"],
};

function guessesLeft({ guessed }: Sourced, correction: Correction): GuessedField[] | undefined {
  if (correction.checked) return undefined;
  return guessed?.filter((field) => SETTLED_BY[field].every((key) => correction[key] === undefined));
}

function valueAfter<T>(corrected: T | null | undefined, read: T | undefined): T | undefined {
  return corrected === null ? undefined : (corrected ?? read);
}

function startAfter({ start }: ImportedEvent, { date, time, zone }: Correction): ImportedTime | undefined {
  const day = valueAfter(date, start?.date);
  if (day === undefined) return undefined;
  return { date: day, minutes: valueAfter(time, start?.minutes), zone: zone ?? start?.zone };
}

/** An end that is not corrected follows the start's date, and keeps the event's length if the start passes it. */
function endAfter(event: ImportedEvent, start: ImportedTime, correction: Correction): ImportedTime | undefined {
  const { start: oldStart = start, end, isStay } = event;
  if (correction.endDate === null) return undefined;
  const keepsDate = isStay && end && end.date > start.date;
  const moved = end && (keepsDate ? end.date : addDays(end.date, daysBetween(oldStart.date, start.date)));
  const date = correction.endDate ?? moved ?? (isStay ? addDays(start.date, 1) : start.date);
  const zone = correction.endZone ?? (end?.zone === oldStart.zone && !event.endPlace ? start.zone : end?.zone);
  const minutes = valueAfter(correction.endTime, end?.minutes);
  if (minutes === undefined) return date > start.date ? { date, zone } : undefined;
  const isPassed = date === start.date && zone === start.zone && minutes < (start.minutes ?? 0);
  if (!isPassed) return { date, minutes, zone };
  const delay = correction.endTime === undefined ? (start.minutes ?? 0) - (oldStart.minutes ?? 0) : DAY_MINUTES;
  return { date, minutes: minutes + delay, zone };
}

function withKind(event: ImportedEvent, kind: Kind | undefined): ImportedEvent {
  if (kind === undefined || kind === event.kind) return event;
  const isStay = kind === "stay" || undefined;
  const background = isStay ?? (event.isStay ? undefined : event.background);
  const end = isStay && event.end?.date === event.start?.date ? undefined : event.end;
  return { ...event, kind, isStay, background, end, mode: kind === "travel" ? event.mode : undefined };
}

function renamed(place: ImportedPlace | undefined, title: string, newTitle: string): ImportedPlace | undefined {
  return place?.name === title ? { ...place, name: newTitle } : place;
}

export function correctEvent(read: ImportedEvent, correction: Correction): ImportedEvent {
  const event = withKind(read, correction.kind);
  const { title = event.title } = correction;
  const start = startAfter(event, correction);
  return {
    ...event,
    asRead: read.asRead ?? read,
    title,
    place: renamed(event.place, event.title, title),
    start,
    end: start && endAfter(event, start, correction),
    allDay: typeof correction.time === "number" ? undefined : event.allDay,
    guessed: guessesLeft(event, correction),
  };
}

export function correctPlace(place: ImportedPlace, correction: Correction): ImportedPlace {
  const { title: name = place.name, kind = place.kind } = correction;
  return { ...place, name, kind, guessed: guessesLeft(place, correction) };
}

export function correctDay(day: ImportedDay, correction: Correction): ImportedDay {
  const { title = day.title, date } = correction;
  return { ...day, title, date: date ?? day.date, guessed: guessesLeft(day, correction) };
}

export function correctExpense(expense: ImportedExpense, correction: Correction): ImportedExpense {
  const { title = expense.title, date } = correction;
  return { ...expense, title, date: valueAfter(date, expense.date), guessed: guessesLeft(expense, correction) };
}
