// Splits a cell of several lines into its stops.
import type { ImportedEvent } from "../../review/items/items.ts";
import { pinAfter } from "../../trip/time/dates.ts";
import { partOfDayOf, timesIn } from "../input/prose-dates.ts";

const linesOf = (cell: string): string[] => cell.split("\n").map((line) => line.replace(/^[\s•・*-]+/, "").trim());

function timingOf(
  line: string,
  date: string,
  previous?: number,
): (Partial<ImportedEvent> & { title: string }) | undefined {
  const [time] = timesIn(line);
  if (time?.index === 0) {
    const minutes = pinAfter(time.start, previous);
    return {
      title: line.slice(time.length).replace(/^(?:頃|ごろ|左右)?[\s:：\-–—]*/, ""),
      start: { date, minutes },
      end: time.end === undefined ? undefined : { date, minutes: pinAfter(time.end, minutes) },
    };
  }
  const [, label = "", title] = /^([^:：]{1,20})[:：] ?(.+)/.exec(line) ?? [];
  const partOfDay = partOfDayOf(label);
  return title && partOfDay ? { title, start: { date }, partOfDay } : undefined;
}

/**
 * One event for each line of the title that starts with a time or a part of the day. Other lines are details of the
 * one before, unless the cell `isList`. The first keeps the row's other cells. An event with a time or a place of its own is left whole.
 */
export function byTimedLines(event: ImportedEvent, isList = false): ImportedEvent[] {
  const { title, start, place } = event;
  if (!start || start.minutes !== undefined || place || !title.includes("\n")) return [event];
  const events: ImportedEvent[] = [];
  let previous: number | undefined;
  let timed = 0;
  for (const line of linesOf(title)) {
    const timing = timingOf(line, start.date, previous);
    const last = events.at(-1);
    previous = timing?.start?.minutes ?? previous;
    if (timing?.title) timed++;
    if (!last) events.push({ ...event, kind: undefined, mode: undefined, title: line, ...(timing?.title && timing) });
    else if (timing?.title) events.push(timing);
    else if (line && isList) events.push({ title: line, start, guessed: ["kind"] });
    else if (line) last.details = [last.details, line].filter(Boolean).join("\n");
  }
  return timed > 1 || (timed > 0 && events.length > 1) ? events : [event];
}

/** The entries of a list that a program wrote into one cell, as `['Louvre', 'Orsay']`, one on each line. */
export function unbracketed(cell: string): string {
  return /^\[["'].*["']\]$/.test(cell) ? cell.slice(2, -2).replace(/["'], ?["']/g, "\n") : cell;
}

/** One event for each line of a cell under `Morning` or the like. A later line may be a remark, so it is a guess. */
export function byListedLines(event: ImportedEvent): ImportedEvent[] {
  const events: ImportedEvent[] = [];
  for (const title of linesOf(event.title).filter(Boolean)) {
    const last = events.at(-1);
    if (!last) events.push({ ...event, title });
    else if (/^[\p{Lu}\p{Lo}]/u.test(title)) events.push({ ...event, title, guessed: ["kind"] });
    else last.details = [last.details, title].filter(Boolean).join("\n");
  }
  return event.title.includes("\n") ? events : [event];
}
