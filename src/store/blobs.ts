// Bytes of any size, in rows that stay under D1's limit of 2 MB.
import { groupsOf } from "../trip/groups.ts";
import { Refusal } from "../trip/message.ts";
import { inBatches } from "./connection.ts";
import type { Database, Schema } from "./schema.ts";

export const CHUNK_BYTES = 1_000_000;
/** D1 binds at most 100 values to a statement. */
export const ROWS_AT_ONCE = 24;

/** Contents by blob id. */
export type Blobs = Map<string, Uint8Array>;

export function chunksOf(bytes: Uint8Array): Uint8Array[] {
  const length = Math.ceil(bytes.length / CHUNK_BYTES);
  return Array.from({ length }, (_, part) => bytes.subarray(part * CHUNK_BYTES, (part + 1) * CHUNK_BYTES));
}

export function textOf(chunks: readonly { bytes: Uint8Array }[]): string {
  const decoder = new TextDecoder();
  return chunks.map(({ bytes }) => decoder.decode(new Uint8Array(bytes), { stream: true })).join("");
}

async function writeBlobs(db: Database, trip: string, blobs: Blobs): Promise<void> {
  const statements: Schema["blobs"][][] = [];
  let room = 0;
  for (const [id, content] of blobs) {
    for (const [part, bytes] of chunksOf(content).entries()) {
      if (bytes.length > room || statements.at(-1)?.length === ROWS_AT_ONCE) {
        statements.push([]);
        room = CHUNK_BYTES;
      }
      statements.at(-1)?.push({ trip, id, part, bytes });
      room -= bytes.length;
    }
  }
  for (const rows of statements) await db.insertInto("blobs").values(rows).execute();
}

/** Each blob's chunks in order. A blob that has been discarded is left out. */
export async function readBlobs(
  db: Database,
  trip: string,
  ids: readonly string[],
): Promise<Map<string, { bytes: Uint8Array }[]>> {
  const ofTrip = db.selectFrom("blobs").select(["id", "bytes"]).where("trip", "=", trip);
  const chunks = await inBatches(ids, (some) => ofTrip.where("id", "in", some).orderBy("id").orderBy("part").execute());
  return groupsOf(chunks, ({ id }) => id);
}

export async function discardBlobs(db: Database, trip: string, ids: readonly string[]): Promise<void> {
  await inBatches(ids, (some) => db.deleteFrom("blobs").where("trip", "=", trip).where("id", "in", some).execute());
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof Refusal && error.reason.code === "error.disk-full";
}

/**
 * Writes blobs before the row that refers to them, so no row refers to a partial blob. If `insertRow` returns false,
 * the blobs are removed. Call this inside `Atomically`.
 */
export async function insertWithBlobs(
  db: Database,
  trip: string,
  blobs: Blobs,
  insertRow: () => Promise<boolean>,
): Promise<boolean> {
  const discard = (): Promise<void> => discardBlobs(db, trip, [...blobs.keys()]);
  let isRowSent = false;
  try {
    await writeBlobs(db, trip, blobs);
    isRowSent = true;
    if (await insertRow()) return true;
  } catch (error) {
    // After any other failure, such as a lost connection, the row may have been stored and need its blobs.
    if (!isRowSent || isDiskFull(error)) await discard().catch(() => undefined);
    throw error;
  }
  await discard();
  return false;
}
