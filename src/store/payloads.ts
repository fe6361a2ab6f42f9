// The JSON of revisions and snapshots. A record's large value, such as a track, is stored once for the whole trip.

import { createHash } from "node:crypto";
import type { Blobs } from "./blobs.ts";
import { CHUNK_BYTES, ROWS_AT_ONCE, readBlobs, textOf } from "./blobs.ts";
import { inBatches } from "./connection.ts";
import type { Database, Payload } from "./schema.ts";

/** The first 128 bits of the SHA-256 of some values, in hexadecimal. */
export function checksumOf(...values: (string | number | null)[]): string {
  const hash = createHash("sha256");
  for (const value of values) hash.update(`${value}\0`);
  return hash.digest("hex").slice(0, 32);
}

/** In characters of JSON. */
export const LARGE = 4096;

/** A stored record lists the blobs of its large values under `$large`, by field, and holds `null` in their place. */
type StoredRecord = Record<string, unknown> & { $large?: Record<string, string> };

/** Copies a patch or a trip, with each of its records replaced. */
export type MapRecords<T> = (value: T, replace: <R extends object>(record: R) => R) => T;

export interface Packed {
  /** The whole JSON, which the row's checksum covers. */
  text: string;
  payload: Payload;
  /** The bytes that it adds to the database. */
  size: number;
  /** To be written before the row. */
  blobs: Blobs;
}

/** A large value's blob id is its hash plus a random suffix, so that a failed writer deletes only its own copy. */
const hashInId = (id: string): string | undefined => id.split(".")[0];

interface LargeValue {
  json: string;
  hash: string;
}

/** Keyed by the value, so that one shared by a record's `before` and `after` is hashed once. */
function findLargeValues<T>(value: T, mapRecords: MapRecords<T>): Map<unknown, LargeValue> {
  const found = new Map<unknown, LargeValue>();
  mapRecords(value, (record) => {
    for (const field of Object.values(record)) {
      const mayBeLarge = typeof field === "string" ? field.length > LARGE : typeof field === "object";
      if (!mayBeLarge || found.has(field)) continue;
      const json = JSON.stringify(field);
      if (json.length > LARGE) found.set(field, { json, hash: checksumOf(json) });
    }
    return record;
  });
  return found;
}

/** Prepares a value for a row. It writes nothing. */
export async function pack<T>(db: Database, trip: string, value: T, mapRecords: MapRecords<T>): Promise<Packed> {
  const large = findLargeValues(value, mapRecords);
  const stored = await inBatches(
    [...large.values()].map(({ hash }) => hash),
    (some) => db.selectFrom("large_values").selectAll().where("trip", "=", trip).where("hash", "in", some).execute(),
  );
  const ids = new Map(stored.filter(({ hash, blob }) => hashInId(blob) === hash).map(({ hash, blob }) => [hash, blob]));
  const blobs: Blobs = new Map();
  const idOf = ({ hash, json }: LargeValue): string => {
    const id = ids.get(hash) ?? `${hash}.${crypto.randomUUID()}`;
    if (!ids.has(hash)) blobs.set(id, new TextEncoder().encode(json));
    ids.set(hash, id);
    return id;
  };
  const withReferences = <R extends object>(record: R): R => {
    const copy = { ...record } as StoredRecord;
    for (const [field, held] of Object.entries(record)) {
      const found = large.get(held);
      if (found) Object.assign(copy, { [field]: null, $large: { ...copy.$large, [field]: idOf(found) } });
    }
    return copy as R;
  };
  const text = JSON.stringify(large.size > 0 ? mapRecords(value, withReferences) : value);
  const bytes = new TextEncoder().encode(text);
  const size = [...blobs.values()].reduce((sum, { length }) => sum + length, bytes.length);
  if (bytes.length <= CHUNK_BYTES) return { text, size, blobs, payload: { json: text, blob: null } };
  const blob = crypto.randomUUID();
  return { text, size, blobs: blobs.set(blob, bytes), payload: { json: null, blob } };
}

/** Indexes a stored row's large values for reuse. They are then kept until the trip is purged. */
export async function indexLargeValues(db: Database, trip: string, { blobs, payload }: Packed): Promise<void> {
  const rows = [...blobs.keys()]
    .filter((blob) => blob !== payload.blob)
    .map((blob) => ({ trip, hash: hashInId(blob) ?? "", blob }));
  for (let i = 0; i < rows.length; i += ROWS_AT_ONCE) {
    await db
      .insertInto("large_values")
      .values(rows.slice(i, i + ROWS_AT_ONCE))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Each row's value, or `undefined` for one that is damaged. `isIntact` checks a row's JSON against its checksum. */
export async function unpack<T, Row extends Payload>(
  db: Database,
  trip: string,
  rows: readonly Row[],
  mapRecords: MapRecords<T>,
  isIntact: (row: Row, text: string) => boolean,
): Promise<(T | undefined)[]> {
  const chunks = await readBlobs(
    db,
    trip,
    rows.flatMap(({ blob }) => blob ?? []),
  );
  const referring = rows.map((): StoredRecord[] => []);
  const values = rows.map((row, i) => {
    const text = row.json ?? textOf(chunks.get(row.blob ?? "") ?? []);
    if (!isIntact(row, text)) return undefined;
    try {
      return mapRecords(JSON.parse(text), (record) => {
        if ("$large" in record) referring[i]?.push(record as StoredRecord);
        return record;
      });
    } catch {
      // Rows from release 0.1.0 have no checksum, so their damage shows up as invalid JSON.
      return undefined;
    }
  });

  const ids = referring.flat().flatMap(({ $large = {} }) => Object.values($large));
  const large = new Map<string, unknown>();
  for (const [id, parts] of await readBlobs(db, trip, ids)) {
    const json = textOf(parts);
    if (checksumOf(json) === hashInId(id)) large.set(id, JSON.parse(json));
  }
  const fillIn = (record: StoredRecord): boolean => {
    const references = Object.entries(record.$large ?? {});
    delete record.$large;
    for (const [field, id] of references) record[field] = large.get(id);
    return references.every(([, id]) => large.has(id));
  };
  return values.map((value, i) => (referring[i]?.every(fillIn) ? value : undefined));
}
