// Keeps a line that no reader used as a note of the item nearest to it.

import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";
import type { ImportedEvent, ImportedItems, Sourced } from "./items.ts";

/** Names an unused line in `corrections`. */
export const lineId = (text: string): string => `line-${derivedId(text).slice(0, 8).toLowerCase()}`;

/** The notes, one to a line, without those that an earlier one already holds. */
export function joinNotes(...notes: (string | undefined)[]): string | undefined {
  return notes.reduce((all = "", note = "") => (all.includes(note) ? all : `${all}\n${note}`.trim()), "") || undefined;
}

/** A booked event's note goes to its booking, which is private. */
export function withNote(event: ImportedEvent, note: string | undefined): ImportedEvent {
  const { booking, details } = event;
  return booking
    ? { ...event, booking: { ...booking, notes: joinNotes(booking.notes, note) } }
    : { ...event, details: joinNotes(details, note) };
}

/** The item of the same file that starts last before the line, or else the first one after it. */
function holderOf(line: number, items: readonly Sourced[], fileStarts: readonly number[]): Sourced | undefined {
  const fileOf = (at: number): number => fileStarts.findLastIndex((start) => start <= at);
  const placed = items.flatMap((item) => (item.lines?.[0] === undefined ? [] : { item, at: item.lines[0] }));
  const own = placed.filter(({ at }) => fileOf(at) === fileOf(line)).sort((a, b) => a.at - b.at);
  return (own.findLast(({ at }) => at <= line) ?? own[0] ?? placed[0])?.item;
}

export function withKeptLines(items: ImportedItems, kept: readonly number[]): ImportedItems {
  const { source, days, events, places, expenses } = items;
  if (!source || kept.length === 0) return items;
  const all = [days, events, places, expenses].flatMap((list): Sourced[] => list ?? []);
  const byHolder = new Map<Sourced | undefined, number[]>();
  for (const line of kept) pushTo(byHolder, holderOf(line, all, source.fileStarts ?? []), line);
  const noted = <Item extends Sourced>(list: Item[] | undefined, add: (item: Item, note: string) => Item): Item[] =>
    (list ?? []).map((item) => {
      const lines = byHolder.get(item);
      if (!lines) return item;
      const note = lines.map((line) => source.lines[line]?.trim()).join("\n");
      return { ...add(item, note), lines: [...(item.lines ?? []), ...lines] };
    });
  return {
    ...items,
    days: noted(days, (day, note) => ({ ...day, description: joinNotes(day.description, note) })),
    events: noted(events, withNote),
    places: noted(places, (place, note) => ({ ...place, notes: joinNotes(place.notes, note) })),
    expenses: noted(expenses, (expense, note) => ({ ...expense, notes: joinNotes(expense.notes, note) })),
  };
}
