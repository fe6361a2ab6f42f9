// The embedded database: libsql, made to look like the better-sqlite3 that kysely's dialect expects.
import { type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { message, Refusal } from "../trip/message.ts";
import type { Driver } from "./sql-store.ts";

/**
 * The rollback journal stays, because this SQLite's WAL has a fault that two writing processes can meet. With that
 * journal a commit survives a power cut only under EXTRA. `secure_delete` makes a purge erase.
 */
const PRAGMAS = ["busy_timeout = 10000", "foreign_keys = ON", "synchronous = EXTRA", "secure_delete = ON"];

/** The failures that are the machine's, not the program's. */
const FAILURES: [RegExp, string][] = [
  [/SQLITE_(BUSY|LOCKED)|database is locked/, "error.database-busy"],
  [/SQLITE_FULL|disk is full/, "error.disk-full"],
  [/SQLITE_(NOTADB|CORRUPT)|not a database|malformed/, "error.damaged-database"],
  [/SQLITE_(READONLY|CANTOPEN|PERM|IOERR)|Unable to open|readonly database/, "error.database-unwritable"],
];

function explaining<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message: text } = error as { code?: string; message?: string };
    const failure = FAILURES.find(([pattern]) => pattern.test(`${code} ${text}`));
    throw failure ? new Refusal(message(failure[1], { path }), [], "unavailable") : error;
  }
}

/** libsql aborts the whole process on a value that it cannot bind. */
function bindable(value: unknown): unknown {
  if (typeof value === "boolean") return Number(value);
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  if (value === null || typeof value === "string" || typeof value === "number") return value;
  throw new TypeError(`SQLite cannot store a value of type ${typeof value}`);
}

function connect(path: string): SqliteDatabase {
  const db = new Libsql(path);
  for (const pragma of PRAGMAS) db.exec(`PRAGMA ${pragma}`);
  // The store's queries are a fixed set, and libsql frees a statement only when it is garbage collected.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const statement = db.prepare(sql);
    const using = <T>(work: () => T): T => {
      try {
        return explaining(path, work);
      } catch (error) {
        statements.delete(sql);
        throw error;
      }
    };
    const all = (values: readonly unknown[]): unknown[] => using(() => statement.all(values.map(bindable)));
    return {
      reader: statement.columns().length > 0,
      all,
      iterate: (values) => all(values).values(),
      run: (values) => using(() => statement.run(values.map(bindable))),
    };
  };
  return {
    close: () => db.close(),
    prepare: (sql) => {
      const statement = statements.get(sql) ?? explaining(path, () => prepare(sql));
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** `path` is a file, which is made if it is missing, or `:memory:`. */
export function sqlite(path: string): Driver {
  const database = async (): Promise<SqliteDatabase> => explaining(path, () => connect(path));
  return { dialect: new SqliteDialect({ database }), binary: "blob" };
}
