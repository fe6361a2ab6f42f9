// Decides where a stop or note goes in its day. Edits, imported items and change sets all place by time through here.

import { type DayEntry, entriesOf } from "../queries.ts";
import type { Batch } from "./batch.ts";
import type { Move, Position } from "./operation.ts";

export function move(batch: Batch, { ids, dayId, position, was }: Move): void {
  if (dayId !== null) batch.need("days", dayId);
  const entries = [...new Set(ids)].map((id): DayEntry => {
    const note = batch.get("stops", id) ? undefined : batch.get("notes", id);
    return note ? { table: "notes", record: note } : { table: "stops", record: batch.need("stops", id) };
  });
  for (const { table, record } of was ? entries : []) {
    const theirs = record.dayId ?? null;
    if (theirs !== was?.[ids.indexOf(record.id)] && theirs !== dayId) {
      batch.clash(table, record, { field: "dayId", mine: dayId, theirs });
    }
  }
  if (!placeEntries(batch, entries, dayId ?? undefined, position)) return;
  for (const { table, record } of entries) if (table === "stops") batch.moved.add(record.id);
}

/** Below this gap between two ranks, the whole day is renumbered. */
const SMALLEST_GAP = 1e-6;

function timeOf(entry: DayEntry | undefined): number | undefined {
  return entry?.table === "stops" ? entry.record.pin : entry?.record.time;
}

/** A stop or note, as far as placing by time needs it. All starts in one comparison must be in the same unit. */
export interface TimedEntry {
  start?: number;
  /** It takes no time, as a note does, so it may be out of time order in its day. */
  isLoose?: boolean;
  /** An unpinned stop, which makes way for a pinned one with the same start. */
  isFloating?: boolean;
}

/** The index at which an entry belongs in a day: before the first entry that starts later. Without a start, it goes last. */
export function indexByTime(entries: readonly TimedEntry[], { start, isFloating }: TimedEntry): number {
  if (start === undefined) return entries.length;
  const isLater = (other: TimedEntry | undefined): boolean =>
    other?.start !== undefined && (other.start > start || (other.start === start && !!other.isFloating && !isFloating));
  const next = entries.findIndex((other) => !other.isLoose && isLater(other));
  let index = next < 0 ? entries.length : next;
  while (entries[index - 1]?.isLoose && isLater(entries[index - 1])) index--;
  return index;
}

/** Evenly spaced ranks for `count` entries between two neighbours, either of which may be absent. */
export function ranksBetween(
  previous: number | undefined,
  next: number | undefined,
  count: number,
): { first: number; step: number } {
  const low = previous ?? (next ?? count) - count - 1;
  const step = next === undefined ? 1 : (next - low) / (count + 1);
  return { first: low + step, step };
}

function indexFor(others: DayEntry[], position: Position, start: number | undefined): number {
  if (Array.isArray(position)) {
    const indexes = new Map(others.map((entry, i) => [entry.record.id, i]));
    const anchor = position.find((id) => indexes.has(id));
    return anchor === undefined ? 0 : (indexes.get(anchor) ?? 0) + 1;
  }
  if (position !== "time") return others.length;
  return indexByTime(
    others.map((entry) => ({ start: timeOf(entry) })),
    { start },
  );
}

/** Writes stops and notes into a day, or the tray, at a position. Returns whether anything moved. */
export function placeEntries(batch: Batch, placed: DayEntry[], dayId: string | undefined, position: Position): boolean {
  const ids = new Set(placed.map((entry) => entry.record.id));
  const current = entriesOf(batch, dayId);
  const others = current.filter((entry) => !ids.has(entry.record.id));
  const index = indexFor(others, position, timeOf(placed[0]));
  if (placed.every((entry, i) => current[index + i]?.record.id === entry.record.id)) return false;

  const put = ({ table, record }: DayEntry, rank: number): void => {
    if (!batch.get(table, record.id)) batch.write(table, record.id, record);
    batch.set(table, record.id, { dayId, rank });
  };
  const { first, step } = ranksBetween(others[index - 1]?.record.rank, others[index]?.record.rank, placed.length);
  if (step >= SMALLEST_GAP && Math.abs(first) < 1e9) {
    for (const [i, entry] of placed.entries()) put(entry, first + step * i);
  } else {
    for (const [i, entry] of [...others.slice(0, index), ...placed, ...others.slice(index)].entries()) put(entry, i);
  }
  return true;
}
