// An empty database of each kind, which goes when its test ends.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { onTestFinished } from "vitest";
import { withConnection } from "../src/store/connection.ts";
import { d1 } from "../src/store/d1.ts";
import { postgres } from "../src/store/postgres.ts";
import type { Driver } from "../src/store/sql-store.ts";
import { sqlite } from "../src/store/sqlite.ts";
import { emptyD1 } from "./d1.ts";

/** The server that `scripts/postgres.js` has started. Without one, PostgreSQL's tests are skipped. */
export const POSTGRES = process.env.WENDBOOK_TEST_POSTGRES;
export const isSkipped = (name: string): boolean => name.includes("PostgreSQL") && !POSTGRES;

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "wendbook-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The address of a schema of its own, which is much quicker to make than a database. */
export async function emptyPostgres(): Promise<string> {
  const url = new URL(POSTGRES ?? "");
  const schema = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  await withConnection(postgres(url.href).dialect, (db) => sql`create schema ${sql.id(schema)}`.execute(db));
  url.searchParams.set("options", `-c search_path=${schema} -c synchronous_commit=off`);
  return url.href;
}

/** Each makes an empty database, and gives a function that connects to it afresh. */
export const DRIVERS = {
  async SQLite() {
    const path = join(tempFolder(), "wendbook.db");
    return () => sqlite(path);
  },
  async PostgreSQL() {
    const url = await emptyPostgres();
    return () => postgres(url);
  },
  async D1() {
    const binding = await emptyD1();
    return () => d1(binding);
  },
} satisfies Record<string, () => Promise<() => Driver>>;
