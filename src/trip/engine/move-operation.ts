import type { DayEntry } from "../queries.ts";
import type { Batch } from "./batch.ts";
import type { Move } from "./operation.ts";
import { placeEntries } from "./place-entries.ts";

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
