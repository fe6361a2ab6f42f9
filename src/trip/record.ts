// Records seen as bags of fields, for code that treats every table alike.
import { equal, isBlank, own } from "./json.ts";
import type { AnyRecord } from "./trip.ts";

/** New values for some fields. `null` clears one. */
export type Values<R = Record<string, unknown>> = { [K in keyof R]?: R[K] | null };

/** The names that a record keeps even when they are empty. */
const NAMES = new Set(["title", "name", "label"]);

/** Drops the fields that say nothing, so that equal meanings are equal records. */
export function tidy<R extends object>(record: R): R {
  const said = Object.entries(record).filter(([key, value]) => !isBlank(value) || (value === "" && NAMES.has(key)));
  return Object.fromEntries(said) as R;
}

export function withValues<R extends AnyRecord>(record: R, values: Values<R> | Values): R {
  return tidy({ ...record, ...values, id: record.id });
}

export function fieldOf(record: object | undefined, field: string): unknown {
  return record && own(record as Record<string, unknown>, field);
}

/** Equality of two values of one field, where every blank value is the same. */
export function sameValue(a: unknown, b: unknown): boolean {
  return equal(a, b) || (isBlank(a) && isBlank(b));
}

/** A router's answer is no change of anybody's, so it never clashes, blocks an undo or shows in a review. */
export function changedFields(before: object, after: object): string[] {
  const fields = new Set([...Object.keys(before), ...Object.keys(after)]);
  fields.delete("fetched");
  return [...fields].filter((field) => !sameValue(fieldOf(before, field), fieldOf(after, field)));
}

/** The record's values for some fields, with `null` for those it lacks, so that they survive JSON. */
export function valuesOf(record: object, fields: readonly string[]): Values {
  return Object.fromEntries(fields.map((field) => [field, fieldOf(record, field) ?? null]));
}
