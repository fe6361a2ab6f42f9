// Marks the stops that look doubtful only beside the rest of their text.
import { type ImportedEvent, withGuess } from "../../review/items/items.ts";
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import { timesIn } from "../input/prose-dates.ts";
import { entryOf, hasOwnTime } from "./entry.ts";
import type { TextLine } from "./markdown.ts";
import { subjectOf } from "./subject.ts";

/** A few names need not say that they are a trip. */
const MOST_UNEXPLAINED = 5;

/** The words before a colon, unless they are a known label. */
function fieldOf({ text, bold }: TextLine): string | undefined {
  const field = /^([^:：\d]{2,30})[:：]/.exec(text)?.[1];
  return field && entryOf(text, bold).rest === text ? field : undefined;
}

/** Whether a stop without an end has a second time in its title. */
function hasSpareEnd({ title, start, end }: ImportedEvent): boolean {
  if (end || start?.minutes === undefined || !hasOwnTime(title)) return false;
  return timesIn(title).some((time) => time.start !== (start.minutes ?? 0) % DAY_MINUTES);
}

/** Where a day's times start again, they are another plan's, or a venue's own timetable. */
function outOfOrder(events: readonly ImportedEvent[]): ImportedEvent[] {
  const latest = new Map<string, number>();
  return events.filter(({ start }) => {
    if (start?.minutes === undefined) return false;
    const before = latest.get(start.date) ?? 0;
    latest.set(start.date, Math.max(before, start.minutes));
    return start.minutes < before;
  });
}

/**
 * Marks as a guess each stop without a time that starts as another does, like `Photo spot:` on every day, and all of
 * them if nothing in the text is about travel. So are a stop out of order, and one whose line has a time that it did not take.
 */
export function withDoubts(events: ImportedEvent[], lines: readonly TextLine[]): ImportedEvent[] {
  const untimed = events.filter(({ start }) => start?.minutes === undefined);
  const byIndex = new Map(lines.map((line) => [line.index, line]));
  const firstWith = new Map<string, ImportedEvent>();
  const doubtful = new Set(untimed.length > MOST_UNEXPLAINED && subjectOf(lines) === "unknown" ? untimed : []);
  for (const event of untimed) {
    const line = byIndex.get(event.lines?.[0] ?? -1);
    const field = line && fieldOf(line);
    const first = field ? firstWith.get(field) : undefined;
    if (first) doubtful.add(first).add(event);
    else if (field) firstWith.set(field, event);
  }
  const timedLines = new Set(
    events.flatMap(({ start, lines: used = [] }) => (start?.minutes === undefined ? [] : used)),
  );
  for (const event of outOfOrder(events)) doubtful.add(event);
  return events.map((event) => {
    const index = event.lines?.[0] ?? -1;
    const marked =
      !timedLines.has(index) && hasOwnTime(byIndex.get(index)?.text ?? "") ? withGuess(event, "time") : event;
    if (doubtful.has(event)) return withGuess(marked, "kind");
    return hasSpareEnd(event) ? withGuess(marked, "end") : marked;
  });
}
