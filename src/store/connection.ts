import { type Dialect, Kysely } from "kysely";
import type { Database, Schema } from "./schema.ts";

/** Opens a connection for the duration of `work`. */
export async function withConnection<T>(dialect: Dialect, work: (db: Database) => Promise<T>): Promise<T> {
  const db = new Kysely<Schema>({ dialect });
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** D1 binds at most 100 values to a statement. */
const IDS_AT_ONCE = 90;

/** Calls `find` on batches of distinct ids, and concatenates the results. */
export async function inBatches<T>(ids: readonly string[], find: (some: string[]) => Promise<T[]>): Promise<T[]> {
  const distinct = [...new Set(ids)];
  const found: T[] = [];
  for (let i = 0; i < distinct.length; i += IDS_AT_ONCE)
    found.push(...(await find(distinct.slice(i, i + IDS_AT_ONCE))));
  return found;
}
