import { byRank } from "../queries.ts";
import { lookUp } from "../records/references.ts";
import type { Plan, Stop } from "../trip.ts";

/** Text without the control characters that XML and calendars forbid, and that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, "");
}

export function confirmationsOf(plan: Plan, stop: Stop): string[] {
  const numbers = [stop, ...lookUp(plan.bookings, "stopId", stop.id)].flatMap(({ confirmation }) => confirmation ?? []);
  return [...new Set(numbers)];
}

/** A stop's notes, one paragraph each: its own text, its attached details, and its bookings' notes. */
export function remarksOn(plan: Plan, stop: Stop): string[] {
  const facts = lookUp(plan.details, "stopId", stop.id)
    .toSorted(byRank)
    .map(({ title, value, body }) => [title, value, body].filter(Boolean).join(": "));
  const notes = lookUp(plan.bookings, "stopId", stop.id).map((booking) => booking.notes);
  return [stop.details, ...facts, ...notes].filter((text): text is string => Boolean(text));
}
