// Any table, without knowing it. The list comes from the migrations themselves, so none can be left out of a backup.
import { sql } from "kysely";
import { connected } from "../connection.ts";
import { type Migration, migrate } from "../migrations.ts";
import type { Database } from "../schema.ts";
import { sqlite } from "../sqlite.ts";

export interface Table {
  name: string;
  columns: string[];
  /** The columns of its primary key. */
  key: string[];
}

export type Value = string | number | Uint8Array | null;

/** Some rows of a table, each in the order of `columns`. */
export interface Batch {
  table: string;
  columns: string[];
  rows: Value[][];
}

/** A row can hold a megabyte. */
export const BATCH_ROWS = 32;

async function describe(db: Database, name: string): Promise<Table & { parents: string[] }> {
  const columns = await sql<{ name: string; pk: number }>`select name, pk from pragma_table_info(${name})`.execute(db);
  const parents = await sql<{ table: string }>`select "table" from pragma_foreign_key_list(${name})`.execute(db);
  const key = columns.rows.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
  if (key.length === 0) throw new Error(`The table ${name} needs a primary key`);
  return {
    name,
    columns: columns.rows.map((column) => column.name),
    key: key.map((column) => column.name),
    parents: parents.rows.map(({ table }) => table),
  };
}

/** The tables that these migrations make, each after those that it refers to. */
export function tablesOf(migrations: readonly Migration[]): Promise<Table[]> {
  const driver = sqlite(":memory:");
  return connected(driver.dialect, async (db) => {
    await migrate(db, driver, migrations);
    const { rows } = await sql<{ name: string }>`
      select name from sqlite_master where type = 'table' and name != 'migrations' and name not glob 'sqlite_*'
      order by name`.execute(db);
    const tables = new Map<string, Table>();
    const visit = async (name: string): Promise<void> => {
      if (tables.has(name)) return;
      const { parents, ...table } = await describe(db, name);
      for (const parent of parents) if (parent !== name) await visit(parent);
      tables.set(name, table);
    };
    for (const { name } of rows) await visit(name);
    return [...tables.values()];
  });
}

/** A value in the form that every database takes. */
function portable(value: unknown): Value {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (value instanceof Date) return value.toISOString();
  return typeof value === "boolean" ? Number(value) : (value as Value);
}

const list = (names: string[]): ReturnType<typeof sql.join> => sql.join(names.map((name) => sql.id(name)));

/** Every row, a few at a time. The database must not change meanwhile. */
export async function* batchesOf(db: Database, tables: Table[]): AsyncGenerator<Batch> {
  for (const { name, columns, key } of tables) {
    for (let after = sql``; ; ) {
      const { rows } = await sql<Record<string, unknown>>`
        select ${list(columns)} from ${sql.id(name)} ${after}
        order by ${list(key)} limit ${sql.lit(BATCH_ROWS)}`.execute(db);
      const last = rows.at(-1);
      if (!last) break;
      yield { table: name, columns, rows: rows.map((row) => columns.map((column) => portable(row[column]))) };
      after = sql`where (${list(key)}) > (${sql.join(key.map((column) => last[column]))})`;
    }
  }
}

export async function insertAll(db: Database, batches: AsyncIterable<Batch>): Promise<void> {
  for await (const { table, columns, rows } of batches) {
    const values = sql.join(rows.map((row) => sql`(${sql.join(row)})`));
    await sql`insert into ${sql.id(table)} (${list(columns)}) values ${values}`.execute(db);
  }
}
