// Generic access to record fields, for code that handles every table alike.
import { equal, isBlank, keysOfBoth, own } from "../json.ts";
import type { AnyRecord } from "../trip.ts";

/** New values for some fields. `null` clears one. */
export type Values<R = Record<string, unknown>> = { [K in keyof R]?: R[K] | null };

/** Required fields, which are kept even when they are empty. */
const NAMES = new Set(["title", "name", "label"]);

/** Drops blank fields, so that records with the same meaning compare equal. */
export function tidy<R extends object>(record: R): R {
  // A hot path: every record passes through here, so avoid allocating with `Object.entries`.
  let result: Record<string, unknown> = {};
  for (const key of Object.keys(record)) {
    const value = (record as Record<string, unknown>)[key];
    if (isBlank(value) && !(value === "" && NAMES.has(key))) continue;
    // Assigning this one key would set the prototype instead.
    if (key === "__proto__") result = { ...result, [key]: value };
    else result[key] = value;
  }
  return result as R;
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

/** Fields that the server maintains. They never conflict, block an undo or appear in a review. */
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
