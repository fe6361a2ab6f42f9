// Cloudflare's D1: SQLite behind a binding, without transactions.
import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { message, Refusal } from "../trip/message.ts";
import type { Driver } from "./sql-store.ts";

/** The part of the D1 binding that is used. */
export interface D1 {
  prepare(sql: string): { bind(...values: unknown[]): unknown };
  batch(statements: unknown[]): Promise<{ results: Record<string, unknown>[]; meta: { changes: number } }[]>;
}

const FAILURES: [RegExp, string][] = [
  [/exceeded.*(size|storage)|SQLITE_FULL/i, "error.disk-full"],
  [/overloaded|too many|exceeded/i, "error.database-busy"],
  [/connection lost|reset|transient|internal error|cannot resolve/i, "error.database-unreachable"],
];

function translateError(error: unknown): unknown {
  const code = FAILURES.find(([pattern]) => pattern.test(String(error)))?.[1];
  return code ? Object.assign(new Refusal(message(code), [], "unavailable"), { cause: error }) : error;
}

/** D1 gives a blob as an array of numbers. */
function withBytes(row: Record<string, unknown>): Record<string, unknown> {
  for (const [column, value] of Object.entries(row)) if (Array.isArray(value)) row[column] = new Uint8Array(value);
  return row;
}

class D1Connection implements DatabaseConnection {
  readonly #binding: D1;
  /** D1 limits calls per request, so `create` statements are batched with the next query. */
  readonly #definitions: CompiledQuery[] = [];

  constructor(binding: D1) {
    this.#binding = binding;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (query.query.kind === "CreateTableNode" || query.query.kind === "CreateIndexNode") {
      this.#definitions.push(query);
      return { rows: [] };
    }
    const statements = [...this.#definitions.splice(0), query].map(({ sql, parameters }) =>
      this.#binding.prepare(sql).bind(...parameters),
    );
    const last = (await this.#binding.batch(statements).catch((error) => Promise.reject(translateError(error)))).at(-1);
    return { rows: (last?.results.map(withBytes) ?? []) as Row[], numAffectedRows: BigInt(last?.meta.changes ?? 0) };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }
}

class D1Driver extends DummyDriver {
  readonly #connection: D1Connection;

  constructor(binding: D1) {
    super();
    this.#connection = new D1Connection(binding);
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this.#connection;
  }

  override async beginTransaction(): Promise<void> {
    throw new Error("D1 has no transactions");
  }
}

export function d1(binding: D1): Driver {
  return {
    dialect: {
      createDriver: () => new D1Driver(binding),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    binary: "blob",
  };
}
