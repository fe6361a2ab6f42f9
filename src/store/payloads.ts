// JSON of any size, in rows that stay under D1's limit of 2 MB.
import { message, Refusal } from "../trip/message.ts";
import type { Database, Payload } from "./schema.ts";

const CHUNK_BYTES = 1_000_000;

export function chunksOf(bytes: Uint8Array): Uint8Array[] {
  const length = Math.ceil(bytes.length / CHUNK_BYTES);
  return Array.from({ length }, (_, part) => bytes.subarray(part * CHUNK_BYTES, (part + 1) * CHUNK_BYTES));
}

export function textOf(chunks: readonly { bytes: Uint8Array }[]): string {
  const decoder = new TextDecoder();
  return chunks.map(({ bytes }) => decoder.decode(new Uint8Array(bytes), { stream: true })).join("");
}

export async function writeBlob(db: Database, trip: string, id: string, bytes: Uint8Array): Promise<void> {
  for (const [part, chunk] of chunksOf(bytes).entries()) {
    await db.insertInto("blobs").values({ trip, id, part, bytes: chunk }).execute();
  }
}

/** Its chunks in order, or none if it has been discarded. */
export function readBlob(db: Database, trip: string, id: string | null): Promise<{ bytes: Uint8Array }[]> {
  return db.selectFrom("blobs").select("bytes").where("trip", "=", trip).where("id", "=", id).orderBy("part").execute();
}

/** Prepares a value for a row. A large one is stored as a blob now, so that no row ever names an unfinished blob. */
export async function pack(db: Database, trip: string, value: unknown): Promise<Payload> {
  const json = JSON.stringify(value);
  const bytes = new TextEncoder().encode(json);
  if (bytes.length <= CHUNK_BYTES) return { json, blob: null };
  const id = crypto.randomUUID();
  await writeBlob(db, trip, id, bytes);
  return { json: null, blob: id };
}

/** The value, or `undefined` if its blob has been discarded. */
export async function unpack<T>(db: Database, trip: string, { json, blob }: Payload): Promise<T | undefined> {
  if (json !== null) return parse(json);
  const chunks = await readBlob(db, trip, blob);
  return chunks.length === 0 ? undefined : parse(textOf(chunks));
}

/** Frees the blob of a payload that no row holds. */
export async function discard(db: Database, trip: string, { blob }: Pick<Payload, "blob">): Promise<void> {
  if (blob !== null) await db.deleteFrom("blobs").where("trip", "=", trip).where("id", "=", blob).execute();
}

export function damaged(): Refusal {
  return new Refusal(message("error.damaged-database"), [], "unavailable");
}

function parse<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    throw damaged();
  }
}
