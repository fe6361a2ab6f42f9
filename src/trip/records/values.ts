// Records seen as bags of fields, for code that treats every table alike.
import { equal, isBlank, keysOfBoth, own } from "../json.ts";
import type { AnyRecord } from "../trip.ts";

/** New values for some fields. `null` clears one. */
export type Values<R = Record<string, unknown>> = { [K in keyof R]?: R[K] | null };

/** The names that a record keeps even when they are empty. */
const NAMES = new Set(["title", "name", "label"]);

/** Drops the fields that say nothing, so that equal meanings are equal records. */
export function tidy<R extends object>(record: R): R {
  // Every record that is read or written passes through here, so it makes no list of entries.
  let said: Record<string, unknown> = {};
  for (const key of Object.keys(record)) {
    const value = (record as Record<string, unknown>)[key];
    if (isBlank(value) && !(value === "" && NAMES.has(key))) continue;
    // Assigning this one key would set the prototype instead.
    if (key === "__proto__") said = { ...said, [key]: value };
    else said[key] = value;
  }
  return said as R;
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

/** Fields that the server keeps. They are nobody's edit, so they never clash, block an undo or show in a review. */
const SERVER_FIELDS = new Set(["fetched", "formerSecrets"]);

export function changedFields(before: object, after: object): string[] {
  return keysOfBoth(before, after).filter(
    (field) => !SERVER_FIELDS.has(field) && !sameValue(fieldOf(before, field), fieldOf(after, field)),
  );
}

/** The record's values for some fields, with `null` for those it lacks, so that they survive JSON. */
export function valuesOf(record: object, fields: readonly string[]): Values {
  return Object.fromEntries(fields.map((field) => [field, fieldOf(record, field) ?? null]));
}
