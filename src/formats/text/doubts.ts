// Marks the stops that look doubtful only beside the rest of their text.
import type { ImportedEvent } from "../../review/items/items.ts";
import { entryOf } from "./entry.ts";
import type { TextLine } from "./markdown.ts";
import { subjectOf } from "./subject.ts";

/** A few names need not say that they are a trip. */
const MOST_UNEXPLAINED = 5;

/** The words before a colon, unless they are a known label. */
function fieldOf({ text, bold }: TextLine): string | undefined {
  const field = /^([^:：\d]{2,30})[:：]/.exec(text)?.[1];
  return field && entryOf(text, bold).rest === text ? field : undefined;
}

/**
 * Marks as a guess each stop without a time that starts as another does, like `Photo spot:` on every day, and all of
 * them if nothing in the text is about travel.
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
  return events.map((event) =>
    doubtful.has(event) ? { ...event, guessed: [...new Set([...(event.guessed ?? []), "kind" as const])] } : event,
  );
}
