import { type Dialect, Kysely } from "kysely";
import type { Database, Schema } from "./schema.ts";

/** Connects for as long as `work` takes. */
export async function connected<T>(dialect: Dialect, work: (db: Database) => Promise<T>): Promise<T> {
  const db = new Kysely<Schema>({ dialect });
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** D1 binds at most 100 values to a statement. */
const IDS_AT_ONCE = 90;

/** What `find` gives for these ids, each asked for once. */
export async function inBatches<T>(ids: readonly string[], find: (some: string[]) => Promise<T[]>): Promise<T[]> {
  const [distinct, found] = [[...new Set(ids)], [] as T[]];
  for (let i = 0; i < distinct.length; i += IDS_AT_ONCE)
    found.push(...(await find(distinct.slice(i, i + IDS_AT_ONCE))));
  return found;
}
