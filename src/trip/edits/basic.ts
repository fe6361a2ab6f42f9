// The functions in this folder turn a user's action into operations. They read a plan and never change it.

import type { Add, Move, Operation, Position } from "../engine/operation.ts";
import { ownedKey } from "../engine/record-operations.ts";
import { isBlank, isObject } from "../json.ts";
import { entriesOf, stopOrNote } from "../queries.ts";
import { lookUp, REFERENCES } from "../records/references.ts";
import { changedFields, fieldOf, sameValue, type Values, valuesOf } from "../records/values.ts";
import {
  type AnyRecord,
  type Place,
  type Plan,
  type Records,
  type Stop,
  type Table,
  type Trip,
  tableOf,
} from "../trip.ts";
import { visitLength } from "../visit-length.ts";

/** How many preceding ids a position lists, in case the nearest are deleted before it is applied. */
const ANCHORS = 8;

/** Sets the fields that differ from `record`. Their old values go in `was`, so that a concurrent edit is a conflict. */
export function update<T extends Table>(table: T, record: Records[T], values: Values<Records[T]>): Operation[] {
  const fields = Object.keys(values).filter((field) => !sameValue(fieldOf(values, field), fieldOf(record, field)));
  if (fields.length === 0) return [];
  return [{ op: "set", table, id: record.id, values: valuesOf(values, fields), was: valuesOf(record, fields) }];
}

export function create<T extends Table>(table: T, record: Records[T], position?: Position): Operation {
  return { op: "add", table, record, ...(position && { position }) } as Add;
}

/** Removes a record. It is a conflict if someone has changed the record since `seen` was read. */
export function removeSeen<T extends Table>(table: T, seen: Records[T]): Operation {
  return { op: "remove", table, id: seen.id, was: { ...seen } };
}

/** The record, then all that would be deleted with it. */
export function withOwned(trip: Trip, table: Table, record: AnyRecord): [Table, AnyRecord][] {
  const owned = REFERENCES.filter((ref) => ref.to === table && ref.owned).flatMap((ref) =>
    lookUp<AnyRecord>(trip.plan[ref.table], ref.field, record.id)
      .filter((child) => ref.when?.(child) ?? true)
      .flatMap((child) => withOwned(trip, ref.table, child)),
  );
  return [[table, record], ...owned];
}

/** Adds `was` and `owned` to each removal, so that applying it later cannot silently delete someone's newer edits. */
export function guardRemovals(trip: Trip, operations: readonly Operation[]): Operation[] {
  return operations.map((operation) => {
    if (operation.op !== "remove" || operation.owned) return operation;
    const seen = tableOf(trip, operation.table).get(operation.id);
    if (!seen) return operation;
    const [, ...others] = withOwned(trip, operation.table, seen);
    const owned = others.map(([table, record]) => [ownedKey({ table, id: record.id }), record]);
    return { ...operation, was: operation.was ?? { ...seen }, owned: Object.fromEntries(owned) };
  });
}

const isBlankRow = (row: unknown): boolean => (isObject(row) ? Object.values(row).every(isBlank) : isBlank(row));

/** Drops empty rows from the lists that a form changed. Unchanged lists are kept as they are. */
export function withoutBlankRows<R extends object>(record: R, seen: Partial<R> = {}): R {
  const changed = changedFields(seen, record).map((field) => {
    const value = fieldOf(record, field);
    return [field, Array.isArray(value) ? value.filter((row) => !isBlankRow(row)) : value];
  });
  return { ...record, ...Object.fromEntries(changed) };
}

/** Saves a form's record: adds it if `seen` is undefined, else sets the fields that differ from `seen`. */
export function save<T extends Table>(
  table: T,
  seen: Records[T] | undefined,
  revised: Records[T],
  position?: Position,
): Operation[] {
  return seen
    ? update(table, seen, withoutBlankRows(revised, seen))
    : [create(table, withoutBlankRows(revised), position)];
}

/** Saves a form's list of records, and removes those in `seen` that are no longer in it. */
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
  return { id, rank: 0, dayId, title: place.name, kind: place.kind, duration: visitLength(place), placeId: place.id };
}
