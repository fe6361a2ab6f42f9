// The functions in this folder turn what a person wants into operations. They read a plan and change nothing.

import type { Add, Move, Operation, Position } from "../engine/operation.ts";
import { isBlank, isObject } from "../json.ts";
import { DEFAULT_DURATION, entriesOf, stopOrNote } from "../queries.ts";
import { changedFields, fieldOf, sameValue, type Values, valuesOf } from "../records/values.ts";
import { type Place, type Plan, type Records, type Stop, type Table, type Trip, tableOf } from "../trip.ts";

/** How many predecessors a position names, in case the nearest have gone by the time that it is applied. */
const ANCHORS = 8;

/** Sets the fields that differ from the record as the person saw it, and remembers what they held. */
export function update<T extends Table>(table: T, record: Records[T], values: Values<Records[T]>): Operation[] {
  const fields = Object.keys(values).filter((field) => !sameValue(fieldOf(values, field), fieldOf(record, field)));
  if (fields.length === 0) return [];
  return [{ op: "set", table, id: record.id, values: valuesOf(values, fields), was: valuesOf(record, fields) }];
}

export function create<T extends Table>(table: T, record: Records[T], position?: Position): Operation {
  return { op: "add", table, record, ...(position && { position }) } as Add;
}

/** Removes a record. It conflicts if someone has entered something in it since it was seen. */
export function removeSeen<T extends Table>(table: T, seen: Records[T]): Operation {
  return { op: "remove", table, id: seen.id, was: { ...seen } };
}

/** The operations, with each removal tied to the record as it is now. They may be applied much later. */
export function guardRemovals(trip: Trip, operations: readonly Operation[]): Operation[] {
  return operations.map((operation) => {
    if (operation.op !== "remove" || operation.was) return operation;
    const seen = tableOf(trip, operation.table).get(operation.id);
    return seen ? removeSeen(operation.table, seen) : operation;
  });
}

const isBlankRow = (row: unknown): boolean => (isObject(row) ? Object.values(row).every(isBlank) : isBlank(row));

/** The record without the empty rows that a form's lists were left with. A list that is as it was seen is kept whole. */
export function filledIn<R extends object>(record: R, seen: Partial<R> = {}): R {
  const changed = changedFields(seen, record).map((field) => {
    const value = fieldOf(record, field);
    return [field, Array.isArray(value) ? value.filter((row) => !isBlankRow(row)) : value];
  });
  return { ...record, ...Object.fromEntries(changed) };
}

/** Saves a form's copy of a record: adds it if none was seen, else sets what was changed. */
export function save<T extends Table>(
  table: T,
  seen: Records[T] | undefined,
  revised: Records[T],
  position?: Position,
): Operation[] {
  return seen ? update(table, seen, filledIn(revised, seen)) : [create(table, filledIn(revised), position)];
}

/** Saves a form's copies of some records, and removes those that it no longer has. */
export function saveAll<T extends Table>(
  table: T,
  seen: readonly Records[T][],
  revised: readonly Records[T][],
): Operation[] {
  const before = new Map(seen.map((record) => [record.id, record]));
  const gone = seen.filter(({ id }) => !revised.some((record) => record.id === id));
  return [
    ...gone.map((record) => removeSeen(table, record)),
    ...revised.flatMap((record) => save(table, before.get(record.id), record)),
  ];
}

/** The position just after these ids. */
export function after(ids: readonly string[]): string[] {
  return ids.slice(-ANCHORS).reverse();
}

/** The position that has `index` stops and notes before it, not counting those being moved. */
export function positionAt(plan: Plan, dayId: string | null, index: number, moving: readonly string[] = []): Position {
  const others = entriesOf(plan, dayId ?? undefined).filter(({ record }) => !moving.includes(record.id));
  return after(others.slice(0, Math.max(0, index)).map(({ record }) => record.id));
}

/** Moves stops and notes to a day or the tray: to `index` among the others there, or to the end. */
export function moveTo(plan: Plan, ids: string[], dayId: string | null, index?: number): Move {
  const was = ids.map((id) => stopOrNote(plan, id)?.dayId ?? null);
  return { op: "move", ids, dayId, position: index === undefined ? "end" : positionAt(plan, dayId, index, ids), was };
}

/** A new stop at a place, as long as the place's default. */
export function stopAt(place: Place, id: string, dayId?: string): Stop {
  const { name: title, kind, duration = DEFAULT_DURATION } = place;
  return { id, rank: 0, dayId, title, kind, duration, placeId: place.id };
}
