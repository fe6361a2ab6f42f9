import { equal, isObject, keysOfBoth } from "../../../trip/json.ts";
import { fieldOf, sameValue } from "../../../trip/records/values.ts";

type Row = { id: string };

const isRows = (value: unknown): value is Row[] =>
  Array.isArray(value) && value.every((row) => isObject(row) && typeof row.id === "string");

const byId = (rows: Row[]): Record<string, Row> => Object.fromEntries(rows.map((row) => [row.id, row]));

/**
 * Applies what a person changed (`base` to `typed`) to what is `saved` now. Objects merge by field and lists of records
 * by id, so whatever the person did not touch has its saved value. Where both sides changed one value, the typed one
 * wins and the saved one is added to `overwritten`.
 */
export function mergeDraft(base: unknown, typed: unknown, saved: unknown, overwritten: unknown[]): unknown {
  if (equal(base, typed)) return saved;
  if (isObject(base) && isObject(typed) && isObject(saved)) {
    return Object.fromEntries(
      keysOfBoth(typed, { ...base, ...saved }).map((key) => [
        key,
        mergeDraft(fieldOf(base, key), fieldOf(typed, key), fieldOf(saved, key), overwritten),
      ]),
    );
  }
  if (isRows(base) && isRows(typed) && isRows(saved)) {
    const merged = mergeDraft(byId(base), byId(typed), byId(saved), overwritten) as Record<string, Row | undefined>;
    return [...new Set([...typed, ...saved].map(({ id }) => id))].flatMap((id) => merged[id] ?? []);
  }
  if (!sameValue(base, saved) && !sameValue(typed, saved)) overwritten.push(saved);
  return typed;
}
