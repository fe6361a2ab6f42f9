// The operations that treat every table alike.

import type { DayEntry } from "../queries.ts";
import { REFERENCES } from "../records/references.ts";
import { fieldOf, sameValue, tidy, valuesOf } from "../records/values.ts";
import type { RecordRef } from "../trip.ts";
import type { Batch } from "./batch.ts";
import type { Add, Operation, Remove, SetFields } from "./operation.ts";
import { placeEntries } from "./place-entries.ts";

export function add(batch: Batch, operation: Add): void {
  const { table, position } = operation;
  const record = tidy(operation.record);
  if (batch.get(table, record.id)) return;
  if (position && (operation.table === "stops" || operation.table === "notes")) {
    placeEntries(batch, [{ table, record } as DayEntry], operation.record.dayId, position);
  } else batch.write(table, record.id, record);
}

/** Fields that are ignored when looking for conflicts. A rule's `a` and `b` are already part of its id. */
const NOT_CONTENT = new Set(["id", "rank", "raw", "fetched", "a", "b"]);

const contentFields = (record: object): string[] => Object.keys(tidy(record)).filter((key) => !NOT_CONTENT.has(key));

/** Converts an `add` whose id exists into a `set` that expects each field to be empty. */
export function fillBlanks({ table, record }: Add): SetFields {
  const fields = contentFields(record);
  return { op: "set", table, id: record.id, values: valuesOf(record, fields), was: valuesOf({}, fields) };
}

export function setFields(batch: Batch, { table, id, values, was = {} }: SetFields): void {
  const record = batch.need(table, id);
  for (const [field, mine] of Object.entries(values)) {
    const theirs = fieldOf(record, field);
    if (Object.hasOwn(was, field) && !sameValue(theirs, was[field]) && !sameValue(theirs, mine)) {
      batch.clash(table, record, { field, mine, theirs: theirs ?? null });
    }
  }
  if (table === "stops" && values.rank !== undefined && values.rank !== fieldOf(record, "rank")) batch.moved.add(id);
  if (table === "stops" && "placeId" in values) batch.placed.add(id);
  // `fold` applies to one particular pin, so a new pin clears it.
  const unfolds = table === "stops" && "pin" in values && !sameValue(values.pin, fieldOf(record, "pin"));
  batch.set(table, id, unfolds ? { fold: null, ...values } : values);
}

/** A record's key in a removal's `owned`. */
export const ownedKey = ({ table, id }: RecordRef): string => `${table}:${id}`;

/** Whether the operation deletes this record, by itself or as one that its author saw owned. */
export function removes(operation: Operation, record: RecordRef): boolean {
  if (operation.op !== "remove") return false;
  return ownedKey(operation) === ownedKey(record) || operation.owned?.[ownedKey(record)] !== undefined;
}

export function remove(batch: Batch, { table, id, was, owned }: Omit<Remove, "op">): void {
  const record = batch.get(table, id);
  if (!record) return;
  // Compare with the record from before this batch, so that the edit's own changes are not conflicts.
  const saved = batch.original(table, id);
  for (const field of was && saved ? contentFields(saved) : []) {
    const theirs = fieldOf(saved, field);
    if (!sameValue(theirs, fieldOf(was, field))) batch.clash(table, record, { field, mine: null, theirs });
  }
  batch.write(table, id, undefined);
  for (const reference of REFERENCES.filter(({ to }) => to === table)) {
    for (const user of batch.where(reference.table, reference.field, id)) {
      if (reference.when?.(user) === false) continue;
      const held = fieldOf(user, reference.field);
      const rest = Array.isArray(held) ? held.filter((other) => other !== id) : null;
      if (reference.owned) {
        const child = { table: reference.table, id: user.id };
        remove(batch, { ...child, was: owned?.[ownedKey(child)], owned });
        batch.dropped.set(user.id, "owned");
      } else batch.set(reference.table, user.id, { [reference.field]: rest });
    }
  }
}
