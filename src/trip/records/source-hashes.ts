// An imported record stores a hash of each value that its file gave it. On the next import, the hashes tell a value that
// the file changed from one that the person edited, whatever the formats involved.
import { isBlank, isObject } from "../json.ts";
import type { AnyRecord, Booking } from "../trip.ts";
import { remember } from "./raw.ts";
import { fieldOf, sameValue, tidy, type Values } from "./values.ts";

/** The key under `raw`. It is stored, so it must not change. */
const RAW_KEY = "brought";

export type SourceHashes = Record<string, string>;

/** FNV-1a, which is enough to tell successive values of one field apart. */
export function hashValue(value: unknown): string {
  const text = JSON.stringify(value ?? null);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function hashFields(values: object): SourceHashes {
  const filled = Object.entries(values).filter(([, value]) => !isBlank(value));
  return Object.fromEntries(filled.map(([field, value]) => [field, hashValue(value)]));
}

export function sourceHashesOf(record: AnyRecord): SourceHashes {
  const written = record.raw?.[RAW_KEY]?.[0]?.written;
  return isObject(written) ? (written as SourceHashes) : {};
}

export function withSourceHashes<R extends AnyRecord>(record: R, hashes: SourceHashes): R {
  const written = { ...sourceHashesOf(record), ...hashes };
  return remember(tidy(record), RAW_KEY, Object.keys(written).length > 0 ? [{ path: [], written }] : []);
}

/** New values for a record. Only the file changed the `plain` ones; the person also edited the `disputed` ones. */
export interface FieldUpdates {
  plain: Values;
  disputed: Values;
}

/**
 * The values from a file that should update a record. `base` is the record as the file's author may have seen it.
 * Unless the record `cameFromFile`, only its blank fields are filled.
 */
export function fieldUpdates(
  record: AnyRecord,
  base: AnyRecord | undefined,
  given: object,
  cameFromFile: boolean,
): FieldUpdates {
  const updates: FieldUpdates = { plain: {}, disputed: {} };
  const hashes = sourceHashesOf(record);
  for (const [field, value] of Object.entries(given)) {
    const current = fieldOf(record, field);
    if (isBlank(value) || sameValue(current, value) || sameValue(fieldOf(base, field), value)) continue;
    if (hashes[field] === hashValue(value)) continue;
    if (hashes[field] !== undefined && cameFromFile) {
      updates[hashes[field] === hashValue(current) ? "plain" : "disputed"][field] = value;
    } else if (isBlank(current) && hashes[field] === undefined) updates.plain[field] = value;
  }
  return updates;
}

/** Marks an imported booking whose `ownZone` can be trusted even when it is absent. */
export const ZONE_RECORDED: SourceHashes = { zoneRecorded: hashValue(true) };

/** Whether a booking's times came with a zone. Release 0.1.0 did not record it, so its unedited imports count. */
export function hasOwnZone(booking: Booking): boolean {
  const { start, zoneRecorded } = sourceHashesOf(booking);
  return booking.ownZone === true || (zoneRecorded === undefined && start === hashValue(booking.start));
}
