// Answers and pictures from outside services. Anything here can be fetched again, so backups leave it out.
import { sql } from "kysely";
import { inBatches } from "./connection.ts";
import type { Database } from "./schema.ts";

export const LOOKUP_CACHE_TABLE = "lookup_cache";
const MAX_BYTES = 100_000_000;
/** Counted for each row besides its content, so that many tiny rows are bounded too. */
const ROW_BYTES = 200;
/** D1 binds at most 100 values to a statement. */
const ROWS_AT_ONCE = 25;

export interface CachedLookup {
  id: string;
  /** An ISO 8601 instant. */
  savedAt: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface LookupCache {
  read(ids: readonly string[]): Promise<CachedLookup[]>;
  /** Then drops the oldest entries that no longer fit. */
  save(entries: readonly CachedLookup[], maxBytes?: number): Promise<void>;
}

export function lookupCache(db: Database): LookupCache {
  return {
    async read(ids): Promise<CachedLookup[]> {
      const rows = await inBatches(ids, (some) =>
        db.selectFrom("lookup_cache").selectAll().where("id", "in", some).execute(),
      );
      return rows.map(({ id, saved_at, bytes }) => ({ id, savedAt: saved_at, bytes: new Uint8Array(bytes) }));
    },
    async save(entries, maxBytes = MAX_BYTES): Promise<void> {
      const rows = entries.map(({ id, savedAt, bytes }) => ({
        id,
        saved_at: savedAt,
        size: bytes.length + ROW_BYTES,
        bytes,
      }));
      for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
        await db
          .insertInto("lookup_cache")
          .values(rows.slice(start, start + ROWS_AT_ONCE))
          .onConflict((conflict) =>
            conflict.column("id").doUpdateSet(({ ref }) => ({
              saved_at: ref("excluded.saved_at"),
              size: ref("excluded.size"),
              bytes: ref("excluded.bytes"),
            })),
          )
          .execute();
      }
      await sql`
        delete from lookup_cache where id in (
          select id from (select id, sum(size) over (order by saved_at desc, id) as total from lookup_cache) as sizes
          where total > ${maxBytes})`.execute(db);
    },
  };
}
