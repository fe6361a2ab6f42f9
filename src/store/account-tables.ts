// The account tables. Times are ISO text and flags are integers in every database, so backups are portable.
import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from "kysely";

interface Stamped {
  id: string;
  created_at: string;
  updated_at: string;
}

/** better-auth owns `people`, `sessions` and `credentials` (password hashes). `passes` backs `CredentialStore`. */
export interface AccountTables {
  people: Stamped & { name: string; email: string; email_verified: number; image: string | null };
  sessions: Stamped & {
    person: string;
    token: string;
    expires_at: string;
    ip_address: string | null;
    user_agent: string | null;
  };
  credentials: Stamped & { person: string; provider: string; account: string; password: string | null };
  members: { trip: string; person: string; role: string };
  passes: {
    id: string;
    kind: string;
    hash: string;
    person: string | null;
    trip: string | null;
    parent: string | null;
    created_at: string;
    expires_at: string | null;
    used_at: string | null;
    json: string;
  };
  attempts: { id: string; count: number; expires_at: string };
}

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const partOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.references(`${table}.id`).onDelete("cascade");

export async function createAccountTables({ schema }: Pick<Kysely<unknown>, "schema">): Promise<void> {
  const table = (name: string): CreateTableBuilder<string, "id"> =>
    schema
      .createTable(name)
      .ifNotExists()
      .addColumn("id", "text", (column) => column.notNull().primaryKey());
  const stamped = (name: string): CreateTableBuilder<string, keyof Stamped> =>
    table(name).addColumn("created_at", "text", required).addColumn("updated_at", "text", required);

  await stamped("people")
    .addColumn("name", "text", required)
    .addColumn("email", "text", (column) => column.notNull().unique())
    .addColumn("email_verified", "integer", required)
    .addColumn("image", "text")
    .execute();
  await stamped("sessions")
    .addColumn("person", "text", (column) => partOf("people")(column).notNull())
    .addColumn("token", "text", (column) => column.notNull().unique())
    .addColumn("expires_at", "text", required)
    .addColumn("ip_address", "text")
    .addColumn("user_agent", "text")
    .execute();
  await stamped("credentials")
    .addColumn("person", "text", (column) => partOf("people")(column).notNull().unique())
    .addColumn("provider", "text", required)
    .addColumn("account", "text", required)
    .addColumn("password", "text")
    .execute();
  await schema
    .createTable("members")
    .ifNotExists()
    .addColumn("trip", "text", (column) => partOf("trips")(column).notNull())
    .addColumn("person", "text", (column) => partOf("people")(column).notNull())
    .addColumn("role", "text", required)
    .addPrimaryKeyConstraint("members_key", ["trip", "person"])
    .execute();
  await table("passes")
    .addColumn("kind", "text", required)
    .addColumn("hash", "text", (column) => column.notNull().unique())
    .addColumn("person", "text", partOf("people"))
    .addColumn("trip", "text", partOf("trips"))
    .addColumn("parent", "text")
    .addColumn("created_at", "text", required)
    .addColumn("expires_at", "text")
    .addColumn("used_at", "text")
    .addColumn("json", "text", required)
    .execute();
  await table("attempts").addColumn("count", "integer", required).addColumn("expires_at", "text", required).execute();
  await schema.createIndex("members_person").ifNotExists().on("members").column("person").execute();
}
