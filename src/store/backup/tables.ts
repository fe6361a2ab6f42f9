// Generic reading and writing of tables. The list is derived from the migrations, so a backup misses none.
import { type RawBuilder, sql } from "kysely";
import { equal } from "../../trip/json.ts";
import { withConnection } from "../connection.ts";
import { type Migration, migrate } from "../migrations.ts";
import type { Database } from "../schema.ts";
import { sqlite } from "../sqlite.ts";
import { unlessDamaged } from "../store.ts";

export interface SqlTable {
  name: string;
  columns: string[];
  /** The columns of its primary key. */
  key: string[];
  /** Foreign keys, each to the `id` of a table. */
  parents: { column: string; table: string }[];
}

export type SqlValue = string | number | Uint8Array | null;

/** Some rows of a table, each in the order of `columns`. */
export interface RowBatch {
  table: string;
  columns: string[];
  rows: SqlValue[][];
}

/** Small, because a row can hold a megabyte. */
export const BATCH_ROWS = 32;

async function describe(db: Database, name: string): Promise<SqlTable> {
  const columns = await sql<{ name: string; pk: number }>`select name, pk from pragma_table_info(${name})`.execute(db);
  const parents = await sql<
    SqlTable["parents"][number]
  >`select "from" as "column", "table" from pragma_foreign_key_list(${name})`.execute(db);
  const key = columns.rows.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
  if (key.length === 0) throw new Error(`The table ${name} needs a primary key`);
  return {
    name,
    columns: columns.rows.map((column) => column.name),
    key: key.map((column) => column.name),
    parents: parents.rows,
  };
}

/** The tables that these migrations create, parents first. */
export function tablesOf(migrations: readonly Migration[]): Promise<SqlTable[]> {
  const driver = sqlite(":memory:");
  return withConnection(driver.dialect, async (db) => {
    await migrate(db, driver, migrations);
    const { rows } = await sql<{ name: string }>`
      select name from sqlite_master where type = 'table' and name != 'migrations' and name not glob 'sqlite_*'
      order by name`.execute(db);
    const tables = new Map<string, SqlTable>();
    const visit = async (name: string): Promise<void> => {
      if (tables.has(name)) return;
      const table = await describe(db, name);
      for (const parent of table.parents) if (parent.table !== name) await visit(parent.table);
      tables.set(name, table);
    };
    for (const { name } of rows) await visit(name);
    return [...tables.values()];
  });
}

/** Converts a value to a type that every database accepts. */
function portable(value: unknown): SqlValue {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (value instanceof Date) return value.toISOString();
  return typeof value === "boolean" ? Number(value) : (value as SqlValue);
}

const list = (names: string[]): ReturnType<typeof sql.join> => sql.join(names.map((name) => sql.id(name)));

type SqlRow = Record<string, unknown>;

/** A row on a corrupt page. */
export interface LostRow {
  table: string;
  key: SqlRow;
}

/** The rows that follow the key `after`, and the last key among them. Those that cannot be read are added to `lost`. */
async function nextRows(
  db: Database,
  { name, columns, key }: SqlTable,
  after: SqlRow | undefined,
  lost: LostRow[],
): Promise<{ rows: SqlRow[]; last?: SqlRow }> {
  const where = (operator: "=" | ">", row: SqlRow): RawBuilder<unknown> =>
    sql`where (${list(key)}) ${sql.raw(operator)} (${sql.join(key.map((column) => row[column]))})`;
  const select = async (names: string[], clauses: RawBuilder<unknown>): Promise<SqlRow[]> => {
    const order = sql`order by ${list(key)} limit ${sql.lit(BATCH_ROWS)}`;
    return (await sql<SqlRow>`select ${list(names)} from ${sql.id(name)} ${clauses} ${order}`.execute(db)).rows;
  };
  const following = after ? where(">", after) : sql``;

  const whole = await unlessDamaged(select(columns, following));
  if (whole) return { rows: whole, last: whole.at(-1) };
  // The index and the rows are on separate pages, so if one is corrupt the other can still be read.
  const keys = await unlessDamaged(select(key, following));
  const rows = keys ? [] : await select(columns, sql`not indexed ${following}`);
  for (const one of keys ?? []) {
    const [row] = (await unlessDamaged(select(columns, where("=", one)))) ?? [];
    if (row) rows.push(row);
    else lost.push({ table: name, key: one });
  }
  return { rows, last: (keys ?? rows).at(-1) };
}

/** Yields every readable row whose parent is readable too. The database must not change meanwhile. */
export async function* batchesOf(db: Database, tables: SqlTable[], lost: LostRow[] = []): AsyncGenerator<RowBatch> {
  const orphans: LostRow[] = [];
  for (const table of tables) {
    const { name, columns, parents } = table;
    const missing = new Set([...lost, ...orphans].map(({ table, key }) => `${table} ${key.id}`));
    const isOrphan = (row: SqlRow): boolean =>
      parents.some(({ table, column }) => missing.has(`${table} ${row[column]}`));
    let next = await nextRows(db, table, undefined, lost);
    // Stop if the key repeats: one with invalid UTF-8 is altered by reading, and can match the next query again.
    for (
      let last: SqlRow | undefined;
      next.last && !equal(next.last, last);
      next = await nextRows(db, table, last, lost)
    ) {
      last = next.last;
      orphans.push(...next.rows.filter(isOrphan).map(({ id }) => ({ table: name, key: { id } })));
      const rows = next.rows
        .filter((row) => !isOrphan(row))
        .map((row) => columns.map((column) => portable(row[column])));
      if (rows.length > 0) yield { table: name, columns, rows };
    }
  }
}

export async function insertAll(db: Database, batches: AsyncIterable<RowBatch>): Promise<void> {
  for await (const { table, columns, rows } of batches) {
    const values = sql.join(rows.map((row) => sql`(${sql.join(row)})`));
    await sql`insert into ${sql.id(table)} (${list(columns)}) values ${values}`.execute(db);
  }
}
