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
