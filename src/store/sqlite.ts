// The embedded database: libsql, made to look like the better-sqlite3 that kysely's dialect expects.
import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Libsql from "libsql";
import { message, Refusal } from "../trip/message.ts";
import { withConnection } from "./connection.ts";
import { makePrivate, withScratchFile } from "./private-files.ts";
import type { Database } from "./schema.ts";
import type { BackupDriver } from "./sql-store.ts";
import { unlessDamaged } from "./store.ts";

/**
 * WAL is off because this SQLite version has a WAL bug with two writing processes. With a rollback journal, only EXTRA
 * makes a commit survive a power cut. `secure_delete` overwrites purged data.
 */
const PRAGMAS = ["busy_timeout = 10000", "foreign_keys = ON", "synchronous = EXTRA", "secure_delete = ON"];

/** Maps operational failures to error codes. */
const FAILURES: [RegExp, string][] = [
  [/SQLITE_(BUSY|LOCKED)|database is locked/, "error.database-busy"],
  [/SQLITE_FULL|^ENOSPC |disk is full/, "error.disk-full"],
  [/SQLITE_(NOTADB|CORRUPT)|not a database|malformed/, "error.damaged-database"],
  [
    /SQLITE_(READONLY|CANTOPEN|PERM|IOERR)|Unable to open|readonly database|^E(ACCES|PERM|ROFS|NOENT|NOTDIR) /,
    "error.database-unwritable",
  ],
];

function translateError(error: unknown, path: string): unknown {
  const { code, message: text } = error as { code?: string; message?: string };
  const failure = FAILURES.find(([pattern]) => pattern.test(`${code} ${text}`));
  return failure ? new Refusal(message(failure[1], { path }), [], "unavailable") : error;
}

/** libsql aborts the whole process on a value that it cannot bind. */
function bindable(value: unknown): unknown {
  if (typeof value === "boolean") return Number(value);
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  if (value === null || typeof value === "string" || typeof value === "number") return value;
  throw new TypeError(`SQLite cannot store a value of type ${typeof value}`);
}

interface PreparedStatement {
  statement: Libsql.Statement;
  /** The text columns, which the statement returns as bytes. */
  encoded: string[];
}

/** libsql aborts the whole process on text that is not UTF-8, which one flipped bit can make. So text is read as bytes. */
function prepareSafely(db: Libsql.Database, query: string): PreparedStatement {
  const statement = db.prepare(query);
  const columns = /^\s*select\b/i.test(query) ? statement.columns() : [];
  const encoded = columns.filter(({ type }) => type?.toLowerCase() === "text").map(({ name }) => name);
  if (encoded.length === 0) return { statement, encoded };
  const selected = columns.map(({ name }) => {
    const quoted = `"${name.replaceAll('"', '""')}"`;
    return encoded.includes(name) ? `cast(${quoted} as blob) as ${quoted}` : quoted;
  });
  return { statement: db.prepare(`select ${selected.join(", ")} from (${query})`), encoded };
}

function readAll({ statement, encoded }: PreparedStatement, values: readonly unknown[]): unknown[] {
  const rows = statement.all(values.map(bindable)) as Record<string, unknown>[];
  for (const row of rows) {
    for (const name of encoded) if (row[name] !== null) row[name] = Buffer.from(row[name] as ArrayBuffer).toString();
  }
  return rows;
}

interface LibsqlConnection {
  db: Libsql.Database;
  /** A cache of prepared statements: the queries are a fixed set, and libsql frees them only on garbage collection. */
  statements: Map<string, PreparedStatement>;
}

const IN_MEMORY = ":memory:";

function connect(path: string): LibsqlConnection {
  if (path !== IN_MEMORY) {
    // SQLite would make the file readable by all. It gives a journal the mode of its database.
    if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
    for (const file of [path, `${path}-journal`]) makePrivate(file);
  }
  const db = new Libsql(path);
  for (const pragma of PRAGMAS) db.exec(`PRAGMA ${pragma}`);
  return { db, statements: new Map() };
}

function database(path: string): SqliteDatabase {
  let connection: LibsqlConnection | undefined;
  const close = (): void => {
    // Closing does not end a transaction, whose lock would stay until the connection is garbage collected.
    if (connection?.db.inTransaction) connection.db.exec("rollback");
    connection?.db.close();
    connection = undefined;
  };
  const using = <T>(sql: string, work: (statement: PreparedStatement) => T): T => {
    try {
      connection ??= connect(path);
      const statement = connection.statements.get(sql) ?? prepareSafely(connection.db, sql);
      connection.statements.set(sql, statement);
      return work(statement);
    } catch (thrown) {
      const error = translateError(thrown, path);
      // libsql cannot reset a statement that timed out on a lock. While one is pending, SQLite would accept later
      // writes on the same connection without committing them.
      if (error instanceof Refusal && path !== IN_MEMORY) close();
      throw error;
    }
  };
  const prepare = (sql: string): SqliteStatement => {
    const all = (values: readonly unknown[]): unknown[] => using(sql, (one) => readAll(one, values));
    return {
      reader: using(sql, (one) => one.statement.reader),
      all,
      iterate: (values) => all(values).values(),
      run: (values) => using(sql, (one) => one.statement.run(values.map(bindable))),
    };
  };
  return { close, prepare };
}

/**
 * libsql keeps a closed database's file open until its statements are garbage collected, and Windows cannot delete or
 * rename an open file. An attached file is closed as soon as it is detached.
 */
function readAttached<T>(path: string, read: (db: Database) => Promise<T>): Promise<T> {
  return withConnection(sqlite(IN_MEMORY).dialect, async (db) => {
    await sql`attach ${path} as copy`.execute(db);
    try {
      return await read(db);
    } finally {
      await sql`detach copy`.execute(db);
    }
  });
}

/** Whether SQLite finds the file's structure damaged. It reads the whole file. */
export function hasBadPages(path: string): Promise<boolean> {
  return withConnection(sqlite(path).dialect, async (db) => {
    const result = await unlessDamaged(sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db));
    return result?.rows[0]?.quick_check !== "ok";
  });
}

/** `vacuum` stops at a bad page, so a damaged file is copied byte for byte, under a lock that keeps writers out. */
async function copyDatabase(db: Database, path: string, copy: string): Promise<void> {
  try {
    await sql`vacuum into ${copy}`.execute(db);
  } catch (error) {
    // A bad page can also be reported as "disk is full", so check the file.
    if (!(await hasBadPages(path))) throw error;
    await sql`begin`.execute(db);
    await sql`select count(*) from sqlite_master`.execute(db);
    copyFileSync(path, copy);
    await sql`commit`.execute(db);
  }
}

/** Holds the only connection, so other queries wait. A rollback frees the disk space that was written. */
function transaction<T>(db: Database, work: (db: Database) => Promise<T>): Promise<T> {
  return db.connection().execute(async (held) => {
    await sql`begin immediate`.execute(held);
    try {
      const result = await work(held);
      await sql`commit`.execute(held);
      return result;
    } catch (error) {
      // SQLite has already rolled back if the disk is full.
      await sql`rollback`.execute(held).catch(() => undefined);
      throw error;
    }
  });
}

/** `path` is a file, which is made if it is missing, or `:memory:`. */
export function sqlite(path: string): BackupDriver {
  return {
    dialect: new SqliteDialect({ database: database(path) }),
    binary: "blob",
    // A reader blocks writers, so read from a temporary copy.
    readConsistently: (db, read) =>
      withScratchFile(async (copy) => {
        await copyDatabase(db, path, copy);
        return readAttached(copy, read);
      }),
    transaction,
    writeExclusively: (db, _tables, write) => transaction(db, write),
  };
}
