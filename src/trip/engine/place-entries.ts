import { type Entry, entriesOf } from "../queries.ts";
import type { Batch } from "./batch.ts";
import type { Position } from "./operation.ts";

/** Below this gap between two ranks, the whole list is numbered afresh. */
const SMALLEST_GAP = 1e-6;

function timeOf(entry: Entry | undefined): number | undefined {
  return entry?.table === "stops" ? entry.record.pin : entry?.record.time;
}

function indexFor(others: Entry[], position: Position, time: number | undefined): number {
  if (Array.isArray(position)) {
    const indexes = new Map(others.map((entry, i) => [entry.record.id, i]));
    const anchor = position.find((id) => indexes.has(id));
    return anchor === undefined ? 0 : (indexes.get(anchor) ?? 0) + 1;
  }
  const later = position === "time" && time !== undefined ? others.findIndex((e) => (timeOf(e) ?? time) > time) : -1;
  return later < 0 ? others.length : later;
}

/** Writes stops and notes into a day, or the tray, at a position. Returns whether anything is in a new place. */
export function placeEntries(batch: Batch, placed: Entry[], dayId: string | undefined, position: Position): boolean {
  const ids = new Set(placed.map((entry) => entry.record.id));
  const current = entriesOf(batch, dayId);
  const others = current.filter((entry) => !ids.has(entry.record.id));
  const index = indexFor(others, position, timeOf(placed[0]));
  if (placed.every((entry, i) => current[index + i]?.record.id === entry.record.id)) return false;

  const put = ({ table, record }: Entry, rank: number): void => {
    if (!batch.get(table, record.id)) batch.write(table, record.id, record);
    batch.set(table, record.id, { dayId, rank });
  };
  const [previous, next] = [others[index - 1]?.record.rank, others[index]?.record.rank];
  const low = previous ?? (next ?? placed.length) - placed.length - 1;
  const step = next === undefined ? 1 : (next - low) / (placed.length + 1);
  if (step >= SMALLEST_GAP && Math.abs(low) < 1e9) {
    for (const [i, entry] of placed.entries()) put(entry, low + step * (i + 1));
  } else {
    for (const [i, entry] of [...others.slice(0, index), ...placed, ...others.slice(index)].entries()) put(entry, i);
  }
  return true;
}
