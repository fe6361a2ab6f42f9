// A record remembers a digest of each value that a file gave it. That tells what a later file has changed from what the
// person has, whichever formats the files are in and whatever has been exported between them.
import { isBlank, isObject } from "../../trip/json.ts";
import { remember } from "../../trip/records/raw.ts";
import { fieldOf, sameValue, tidy, type Values } from "../../trip/records/values.ts";
import type { AnyRecord } from "../../trip/trip.ts";

const NAME = "brought";

export type SourceHashes = Record<string, string>;

/** FNV-1a. It need only tell one value from the next of the same field. */
export function hashValue(value: unknown): string {
  const text = JSON.stringify(value ?? null);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function hashFields(values: object): SourceHashes {
  const said = Object.entries(values).filter(([, value]) => !isBlank(value));
  return Object.fromEntries(said.map(([field, value]) => [field, hashValue(value)]));
}

export function sourceHashesOf(record: AnyRecord): SourceHashes {
  const written = record.raw?.[NAME]?.[0]?.written;
  return isObject(written) ? (written as SourceHashes) : {};
}

export function withSourceHashes<R extends AnyRecord>(record: R, said: SourceHashes): R {
  const written = { ...sourceHashesOf(record), ...said };
  return remember(tidy(record), NAME, Object.keys(written).length > 0 ? [{ path: [], written }] : []);
}

/** New values for a record: those that only the file has changed, and those that the person has changed too. */
export interface FieldUpdates {
  plain: Values;
  disputed: Values;
}

/**
 * What is new in the values that a file gives a record. `base` is the record as the file's author may have seen it.
 * Unless the record `isFilesOwn`, only its blanks are filled.
 */
export function fieldUpdates(
  record: AnyRecord,
  base: AnyRecord | undefined,
  given: object,
  isFilesOwn: boolean,
): FieldUpdates {
  const news: FieldUpdates = { plain: {}, disputed: {} };
  const said = sourceHashesOf(record);
  for (const [field, value] of Object.entries(given)) {
    const held = fieldOf(record, field);
    if (isBlank(value) || sameValue(held, value) || sameValue(fieldOf(base, field), value)) continue;
    if (said[field] === hashValue(value)) continue;
    if (said[field] !== undefined && isFilesOwn) {
      news[said[field] === hashValue(held) ? "plain" : "disputed"][field] = value;
    } else if (isBlank(held) && said[field] === undefined) news.plain[field] = value;
  }
  return news;
}
