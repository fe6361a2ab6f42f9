// Marks a booking's values as guesses where the text holds others that were not accounted for.

import { type ImportedEvent, withGuess } from "../../../review/items/items.ts";
import { daysBetween } from "../../../trip/time/dates.ts";
import type { DateOf } from "./dating.ts";
import type { Line } from "./scan.ts";
import { nightsIn } from "./stays.ts";

/** A date this many lines from a booking's own could be the booking's. */
const REACH = 1;

/** A date beside a booking, or a time in one of its lines, that no booking took may be the right one. */
export function withDoubts(events: ImportedEvent[], lines: Line[], dateOf: DateOf): ImportedEvent[] {
  const moments = events.flatMap(({ start, end }) => [start ?? [], end ?? []].flat());
  const takenDates = new Set(moments.map(({ date }) => date));
  const takenTimes = new Set(moments.map(({ minutes }) => minutes));
  const bySource = new Map(lines.map((line) => [line.source, line]));
  const nights = new Set(lines.flatMap((line) => (line.isProse ? [] : (nightsIn(line) ?? []))));
  const hasSpareDate = ({ dates, isProse }: Line): boolean =>
    !isProse && dates.some((token) => !takenDates.has(dateOf(token) ?? ""));
  const hasSpareTime = ({ times }: Line): boolean => times.some(({ minutes }) => !takenTimes.has(minutes));
  return events.map((event) => {
    const { start, end, isStay } = event;
    const own = (event.lines ?? []).flatMap((source) => bySource.get(source) ?? []);
    const near = own.flatMap(({ row }) => lines.slice(Math.max(0, row - REACH), row + REACH + 1));
    let marked = near.some(hasSpareDate) ? withGuess(event, "date") : event;
    // A hotel gives the hours between which guests may come and go.
    if (!isStay && own.some(hasSpareTime)) marked = withGuess(marked, "time");
    const isOtherLength = isStay && start && end && nights.size > 0 && !nights.has(daysBetween(start.date, end.date));
    return isOtherLength ? withGuess(marked, "end") : marked;
  });
}
