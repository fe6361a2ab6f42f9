// Lossless round trips. An importer stores in `record.raw` each difference between the file and what the exporter would
// write. The exporter restores those spellings and unknown keys while the values are unchanged.
import { equal, isBlank, isObject, type Json, type JsonObject, keysOfBoth, own } from "../json.ts";
import type { AnyRecord } from "../trip.ts";
import type { RawDifference } from "./fields.ts";

/** An exporter's output for a record. Keys holding `undefined` count as absent. */
export type Written = Record<string, unknown>;

/**
 * The differences between `original` and `written`. Objects are compared key by key, except those under a key in
 * `whole`, which are compared as one value because their keys may be alternative spellings of each other.
 */
export function differences(
  original: Written,
  written: Written,
  whole: readonly string[] = [],
  at: string[] = [],
): RawDifference[] {
  const kept: RawDifference[] = [];
  for (const key of keysOfBoth(original, written)) {
    const raw = own(original, key);
    const ours = own(written, key);
    if (equal(raw, ours)) continue;
    const path = [...at, key];
    if (isObject(raw) && isObject(ours) && !whole.includes(key)) {
      for (const inner of differences(raw, ours, whole, path)) kept.push(inner);
    } else {
      kept.push({
        path,
        ...(raw !== undefined && { raw: raw as Json }),
        ...(ours !== undefined && { written: plain(ours) }),
      });
    }
  }
  return kept;
}

function plain(value: unknown): Json {
  return typeof value === "object" ? JSON.parse(JSON.stringify(value)) : (value as Json);
}

/** Stores the differences in `record.raw[format]`. */
export function remember<R extends AnyRecord>(record: R, format: string, kept: RawDifference[]): R {
  if (!record.raw && kept.length === 0) return record;
  const { raw, ...rest } = record;
  const others = Object.entries(raw ?? {}).filter(([name]) => name !== format);
  const all = kept.length > 0 ? [...others, [format, kept]] : others;
  return (all.length > 0 ? { ...rest, raw: Object.fromEntries(all) } : rest) as R;
}

/** `written`, with the spellings and unknown keys from `record.raw[format]` restored. */
export function respell(written: Written, record: AnyRecord, format: string): JsonObject {
  return (record.raw?.[format] ?? []).reduce((result, kept) => putBack(result, kept, 0), written) as JsonObject;
}

function putBack(object: Written, kept: RawDifference, depth: number): Written {
  const key = kept.path[depth] ?? "";
  const now = own(object, key);
  if (depth < kept.path.length - 1) return isObject(now) ? { ...object, [key]: putBack(now, kept, depth + 1) } : object;
  if (equal(now, kept.written)) {
    const { [key]: _, ...rest } = object;
    return kept.raw === undefined ? rest : { ...object, [key]: kept.raw };
  }
  const { raw, written } = kept;
  if (!Array.isArray(now) || !Array.isArray(raw) || !Array.isArray(written) || raw.length !== written.length)
    return object;
  // The list has changed, but the items that have not keep their own spelling.
  return { ...object, [key]: now.map((item) => raw[written.findIndex((was) => equal(was, item))] ?? item) };
}

/** The file's keys that have no field, by path. Reviews show changes to these, but ignore changes of spelling. */
export function unknownKeysOf(record: AnyRecord): Record<string, Json> {
  const kept = Object.values(record.raw ?? {}).flat();
  return Object.fromEntries(kept.flatMap(({ path, raw, written }) => unknownIn(path.join("."), raw, written)));
}

function unknownIn(path: string, raw: Json | undefined, written: Json | undefined): [string, Json][] {
  if (raw === undefined || isBlank(raw)) return [];
  if (written === undefined) return [[path, raw]];
  if (!Array.isArray(raw) || !Array.isArray(written) || raw.length !== written.length) return [];
  return raw.flatMap((item, i) => {
    const ours = written[i];
    if (!isObject(item) || !isObject(ours)) return [];
    return Object.entries(item).flatMap(([key, value]) => unknownIn(`${path}[${i}].${key}`, value, own(ours, key)));
  });
}
