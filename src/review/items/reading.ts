// How a file was read: its lines, the items that came from them, what was guessed and what was not used.

import { derivedId } from "../../trip/ids.ts";
import { problem } from "../../trip/message.ts";
import type { Kind } from "../../trip/records/kinds.ts";
import {
  type Correction,
  type Corrections,
  correctDay,
  correctEvent,
  correctExpense,
  correctPlace,
} from "./corrections.ts";
import type {
  GuessedField,
  ImportedDay,
  ImportedEvent,
  ImportedExpense,
  ImportedItems,
  ImportedPlace,
  Sourced,
} from "./items.ts";
import { lineId, withKeptLines } from "./kept-lines.ts";

export const READ_TYPES = ["day", "stop", "stay", "cancellation", "place", "expense"] as const;

/** An item as the review shows it, with the person's corrections. */
export interface ReadItem extends Pick<ImportedEvent, "start" | "end" | "duration" | "mode"> {
  /** Names the item in `corrections`. It comes from its first line's text, so other options and files leave it alone. */
  id: string;
  type: (typeof READ_TYPES)[number];
  title: string;
  kind?: Kind;
  /** Its places, booking number, price, details and booking notes. */
  notes: string[];
  lines: number[];
  guessed: GuessedField[];
  skipped?: boolean;
  /** The items of other files that are the same thing. A correction must name them too. */
  mergedIds?: string[];
}

export interface SourceReading {
  /** The text, or a sheet's rows. Empty for a file that has no lines to show, such as a calendar. */
  lines: string[];
  /** The indexes of the lines that nothing was made from. */
  unread: number[];
  items: ReadItem[];
}

type Description = Omit<ReadItem, "id" | "lines" | "guessed" | "skipped">;

const notesOf = (...notes: (string | undefined | false)[]): string[] => notes.flatMap((note) => note || []);

function describeEvent(event: ImportedEvent): Description {
  const { title, isStay, start, end, duration, mode, place, endPlace, booking, price, details } = event;
  const where = notesOf(place?.name, endPlace?.name).join(" → ");
  const notes = notesOf(
    !title.includes(where) && where,
    booking?.confirmation,
    price,
    details,
    ...(booking?.notes?.split("\n") ?? []),
  );
  const kind = event.kind ?? (isStay ? "stay" : undefined);
  return { type: isStay ? "stay" : "stop", title, kind, mode, start, end, duration, notes };
}

function describeCancellation(event: ImportedEvent): Description {
  return { ...describeEvent(event), type: "cancellation" };
}

function describePlace({ name, kind, address, notes }: ImportedPlace): Description {
  return { type: "place", title: name, kind, notes: notesOf(address, notes) };
}

function describeDay({ date, title = "", description, stay }: ImportedDay): Description {
  return { type: "day", title, start: { date }, notes: notesOf(stay?.name, description) };
}

function describeExpense({ title, date, amount, currency, paidBy, notes }: ImportedExpense): Description {
  const start = date === undefined ? undefined : { date };
  return { type: "expense", title, start, notes: notesOf(`${amount} ${currency}`, paidBy, notes) };
}

type WithPlaces = Sourced & { place?: Sourced; endPlace?: Sourced; stay?: Sourced };

function linesOf(item: WithPlaces): number[] {
  const lines = [item, item.place, item.endPlace, item.stay].flatMap((part) => part?.lines ?? []);
  return [...new Set(lines)].sort((a, b) => a - b);
}

/** The indexes of the lines that are not blank, and that neither an item nor the text's structure accounts for. */
export function unreadLines({ source, days, events, cancelled, places, expenses }: ImportedItems): number[] {
  const items = [days, events, cancelled, places, expenses].flatMap((list): WithPlaces[] => list ?? []);
  const used = new Set([...(source?.structure ?? []), ...items.flatMap(linesOf)]);
  return source?.lines.flatMap((line, i) => (used.has(i) || line.trim() === "" ? [] : i)) ?? [];
}

/** The items with their corrections, and their reading if the file has lines or guesses to show. */
export function readAndCorrect(
  given: ImportedItems,
  corrections: Corrections = {},
): { items: ImportedItems; reading?: SourceReading } {
  const unapplied = new Map(Object.entries(corrections).filter(([, { keep }]) => keep === undefined));
  const mayKeep = unapplied.size < Object.keys(corrections).length;
  const isKept = (line: number): boolean => corrections[lineId(given.source?.lines[line] ?? "")]?.keep === true;
  const read = withKeptLines(given, mayKeep ? unreadLines(given).filter(isKept) : []);
  const counts = new Map<string, number>();
  const shown: ReadItem[] = [];
  const pass = <Item extends WithPlaces>(
    prefix: string,
    items: Item[] | undefined,
    correct: (item: Item, correction: Correction) => Item,
    describe: (item: Item) => Description,
  ): Item[] | undefined =>
    items?.flatMap((original) => {
      const lines = linesOf(original);
      const text = read.source?.lines[original.lines?.[0] ?? -1] ?? describe(original).title;
      const name = `${prefix}-${derivedId(text).slice(0, 8).toLowerCase()}`;
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      const id = count === 1 ? name : `${name}.${count}`;
      const correction = unapplied.get(id);
      unapplied.delete(id);
      const item = correction ? correct(original, correction) : original;
      const skipped = correction?.skip || undefined;
      shown.push({ id, ...describe(item), lines, guessed: skipped ? [] : (item.guessed ?? []), skipped });
      return skipped ? [] : item;
    });

  const movedDates = new Map<string | undefined, string>();
  const moveDay = (day: ImportedDay, correction: Correction): ImportedDay => {
    if (correction.date) movedDates.set(day.date, correction.date);
    return correctDay(day, correction);
  };
  const withItsDay = (event: ImportedEvent): ImportedEvent => {
    const date = movedDates.get(event.start?.date);
    return date ? correctEvent(event, { date }) : event;
  };
  const days = pass("day", read.days, moveDay, describeDay);
  const events = pass("stop", read.events?.map(withItsDay), correctEvent, describeEvent);
  const cancelled = pass("cancellation", read.cancelled, correctEvent, describeCancellation);
  const places = pass("place", read.places, correctPlace, describePlace);
  const expenses = pass("expense", read.expenses, correctExpense, describeExpense);

  const stale = [...unapplied.keys()].map((id) => problem(id, "reading.no-such-item", { id }));
  const items = { ...read, days, events, cancelled, places, expenses, warnings: [...(read.warnings ?? []), ...stale] };
  const hasGuesses = shown.some(({ guessed }) => guessed.length > 0) || Object.keys(corrections).length > 0;
  if (!read.source && !hasGuesses) return { items };
  const unread = read.sheet?.asks ? [] : unreadLines(read);
  return { items, reading: { lines: read.source?.lines ?? [], unread, items: shown } };
}
