// PostgreSQL, which any number of servers can share.
import { PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { message, Refusal } from "../trip/message.ts";
import type { BackupDriver } from "./sql-store.ts";

const CONNECT_MS = 5_000;
/** A connection that stays silent for this long is taken as lost. */
const SILENCE_MS = 30_000;

/** Maps the SQLSTATEs of operational failures to error codes. */
const FAILURES: [RegExp, string][] = [
  [/^(28|42501|25006|3F000)/, "error.database-refused"],
  [/^3D000/, "error.database-missing"],
  [/^53100/, "error.disk-full"],
  [/^(40|53|55P03|57014)/, "error.database-busy"],
  [/^(08|57|58)/, "error.database-unreachable"],
  [/^XX00[12]/, "error.damaged-database"],
];

/** The driver's error may name hosts and users, so it goes in `cause`, which is only logged. */
function translateError(error: unknown): unknown {
  if (error instanceof TypeError) return error;
  const isAnswer = error instanceof pg.DatabaseError;
  const code = isAnswer ? FAILURES.find(([state]) => state.test(error.code ?? ""))?.[1] : "error.database-unreachable";
  if (!code) return error;
  const params = code === "error.damaged-database" ? { path: "(PostgreSQL)" } : undefined;
  return Object.assign(new Refusal(message(code, params), [], "unavailable"), { cause: error });
}

/** PostgreSQL text cannot hold NUL. User content is JSON-escaped, so NUL occurs only in lookup keys. */
function bindable(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value;
}

function poolAt(connectionString: string, silenceMs: number | undefined): PostgresPool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    fallback_application_name: "wendbook",
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: silenceMs,
  });
  // An unhandled "error" event would crash the process. The connection's next query reports the failure.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return {
    async connect(): Promise<PostgresPoolClient> {
      const client = await pool.connect().catch((error) => Promise.reject(translateError(error)));
      let isSuspect = false;
      const query = (text: string, values: readonly unknown[] = []): Promise<unknown> =>
        client.query(text, values.map(bindable)).catch((thrown) => {
          const error = translateError(thrown);
          isSuspect ||= error instanceof Refusal;
          throw error;
        });
      return { query: query as PostgresPoolClient["query"], release: () => client.release(isSuspect) };
    },
    end: () => pool.end(),
  };
}

/** `patient` turns off the query timeout, for restoring large backups. */
export function postgres(url: string, { patient = false } = {}): BackupDriver {
  return {
    dialect: new PostgresDialect({ pool: async () => poolAt(url, patient ? undefined : SILENCE_MS) }),
    binary: "bytea",
    // Two `create table if not exists` at once can still collide.
    async withMigrationLock(work): Promise<void> {
      const pool = poolAt(url, undefined);
      let client: PostgresPoolClient | undefined;
      try {
        client = await pool.connect();
        const { rows } = await client.query<{ server_encoding: string }>("show server_encoding", []);
        if (!/^(UTF8|SQL_ASCII)$/.test(rows[0]?.server_encoding ?? "")) {
          throw new Refusal(message("error.database-encoding"), [], "unavailable");
        }
        await client.query("begin", []);
        await client.query("select pg_advisory_xact_lock(hashtext('wendbook'), hashtext(current_schema()))", []);
        await work();
        await client.query("commit", []);
      } finally {
        client?.release();
        await pool.end();
      }
    },
    transaction: (db, work) => db.transaction().execute(work),
    readConsistently: (db, read) => db.transaction().setIsolationLevel("repeatable read").execute(read),
    writeExclusively: (db, tables, write) =>
      db.transaction().execute(async (all) => {
        await sql`lock table ${sql.join(tables.map((name) => sql.table(name)))} in exclusive mode`.execute(all);
        await write(all);
      }),
  };
}
