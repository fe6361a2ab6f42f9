import { type CreateIndexBuilder, type CreateTableBuilder, sql } from "kysely";
import { message, Refusal } from "../trip/message.ts";
import { createAccountTables, required } from "./account-tables.ts";
import type { Database, SqlTypes } from "./schema.ts";

/** Migrations run without a transaction, so each must be safe to repeat after a crash and to run concurrently. */
export type Migration = (db: Database, flavour: SqlTypes) => Promise<void>;

function tableOfTrip(db: Database, name: string): CreateTableBuilder<string, "trip"> {
  return db.schema
    .createTable(name)
    .ifNotExists()
    .addColumn("trip", "text", (column) => column.notNull().references("trips.id").onDelete("cascade"));
}

async function inbox(db: Database, { binary }: SqlTypes): Promise<void> {
  await db.schema
    .createTable("proposals")
    .ifNotExists()
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("owner", "text", required)
    .addColumn("trip", "text", (column) => column.references("trips.id").onDelete("cascade"))
    .addColumn("state", "text", required)
    .addColumn("filed_at", "text", required)
    .addColumn("about", "text", required)
    .addColumn("outcome", "text")
    .execute();
  for (const column of ["owner", "trip"]) {
    await db.schema
      .createIndex(`proposals_${column}`)
      .ifNotExists()
      .on("proposals")
      .columns([column, "state"])
      .execute();
  }
  const tableOfProposal = (name: string): CreateTableBuilder<string, "proposal"> =>
    db.schema
      .createTable(name)
      .ifNotExists()
      .addColumn("proposal", "text", (column) => column.notNull().references("proposals.id").onDelete("cascade"));
  await tableOfProposal("proposal_texts")
    .addColumn("part", "integer", required)
    .addColumn("bytes", binary, required)
    .addPrimaryKeyConstraint("proposal_texts_key", ["proposal", "part"])
    .execute();
  await tableOfProposal("proposal_comments")
    .addColumn("id", "text", required)
    .addColumn("at", "text", required)
    .addColumn("json", "text", required)
    .addPrimaryKeyConstraint("proposal_comments_key", ["proposal", "id"])
    .execute();
}

async function recommendations(db: Database): Promise<void> {
  await db.schema
    .createTable("recommendations")
    .ifNotExists()
    .addColumn("slug", "text", (column) => column.notNull().primaryKey())
    .addColumn("owner", "text", required)
    .addColumn("version", "integer", required)
    .addColumn("request_id", "text", required)
    .addColumn("json", "text", required)
    .execute();
}

async function push(db: Database): Promise<void> {
  await db.schema
    .createTable("secrets")
    .ifNotExists()
    .addColumn("name", "text", (column) => column.notNull().primaryKey())
    .addColumn("json", "text", required)
    .execute();
  await db.schema
    .createTable("push_devices")
    .ifNotExists()
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("endpoint", "text", (column) => column.notNull().unique())
    .addColumn("owner", "text", required)
    .addColumn("p256dh", "text", required)
    .addColumn("auth", "text", required)
    .addColumn("locale", "text", required)
    .addColumn("seen_at", "text", required)
    .execute();
  await tableOfTrip(db, "push_claims")
    .addColumn("device", "text", required)
    .addColumn("alarm", "text", required)
    .addColumn("turn", "integer", required)
    .addColumn("start", "text", required)
    .addColumn("leased_until", "text")
    .addPrimaryKeyConstraint("push_claims_key", ["trip", "device", "alarm", "turn"])
    .execute();
}

async function trips(db: Database): Promise<void> {
  await db.schema
    .createTable("trips")
    .ifNotExists()
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("slug", "text", (column) => column.notNull().unique())
    .addColumn("owner", "text", required)
    .addColumn("epoch", "text", required)
    .addColumn("created_at", "text", required)
    .addColumn("deleted_at", "text")
    .addColumn("visibility", "text")
    .addColumn("page_key", "text")
    .addColumn("changed_at", "text", required)
    .addColumn("words", "text")
    .addColumn("listing", "text")
    .execute();
  const byOwner = (name: string): CreateIndexBuilder<"owner"> =>
    db.schema.createIndex(name).ifNotExists().on("trips").column("owner");
  await byOwner("trips_owner").columns(["changed_at", "id"]).execute();
  await byOwner("trips_unlisted").where(sql.ref("listing"), "is", null).execute();
  await byOwner("trips_binned").where(sql.ref("deleted_at"), "is not", null).execute();
}

async function firstTables(db: Database, { binary }: SqlTypes): Promise<void> {
  await trips(db);
  // The patch is the last column, so that reading a header does not scan it.
  await tableOfTrip(db, "revisions")
    .addColumn("number", "integer", required)
    .addColumn("version", "integer", required)
    .addColumn("request_id", "text", required)
    .addColumn("actor", "text", required)
    .addColumn("source", "text", required)
    .addColumn("at", "text", required)
    .addColumn("undoes", "integer")
    .addColumn("blob", "text")
    .addColumn("json", "text")
    .addPrimaryKeyConstraint("revisions_key", ["trip", "number"])
    .addUniqueConstraint("revisions_request", ["trip", "request_id"])
    .execute();
  await tableOfTrip(db, "blobs")
    .addColumn("id", "text", required)
    .addColumn("part", "integer", required)
    .addColumn("bytes", binary, required)
    .addPrimaryKeyConstraint("blobs_key", ["trip", "id", "part"])
    .execute();
  await tableOfTrip(db, "snapshots")
    .addColumn("revision", "integer", required)
    .addColumn("version", "integer", required)
    .addColumn("blob", "text")
    .addColumn("json", "text")
    .addPrimaryKeyConstraint("snapshots_key", ["trip", "revision"])
    .execute();
  await tableOfTrip(db, "export_markers")
    .addColumn("format", "text", required)
    .addColumn("at", "text", required)
    .addColumn("revision", "integer", required)
    .addColumn("digest", "text", required)
    .addPrimaryKeyConstraint("export_markers_key", ["trip", "format", "at", "revision"])
    .execute();
  await db.schema
    .createTable("profiles")
    .ifNotExists()
    .addColumn("owner", "text", (column) => column.notNull().primaryKey())
    .addColumn("version", "integer", required)
    .addColumn("json", "text", required)
    .execute();
  await tableOfTrip(db, "attachments")
    .addColumn("id", "text", required)
    .addColumn("type", "text", required)
    .addColumn("size", "integer", required)
    .addColumn("blob", "text", required)
    .addPrimaryKeyConstraint("attachments_key", ["trip", "id"])
    .execute();
  await inbox(db, { binary });
  await recommendations(db);
  await createAccountTables(db);
  await push(db);
}

/** SQLite has no `add column if not exists`. */
async function addColumn(db: Database, table: string, column: string, type: "text" | "integer"): Promise<void> {
  try {
    await db.schema.alterTable(table).addColumn(column, type).execute();
  } catch (error) {
    if (!/duplicate column|already exists/.test(String(error))) throw error;
  }
}

/** Adds checksums, the index of large values, and the table of revisions that repairs remove. */
async function integrity(db: Database): Promise<void> {
  await addColumn(db, "trips", "damaged", "integer");
  for (const table of ["revisions", "snapshots"]) {
    await addColumn(db, table, "size", "integer");
    await addColumn(db, table, "checksum", "text");
  }
  await tableOfTrip(db, "large_values")
    .addColumn("hash", "text", required)
    .addColumn("blob", "text", required)
    .addPrimaryKeyConstraint("large_values_key", ["trip", "hash"])
    .execute();
  await tableOfTrip(db, "damaged_revisions")
    .addColumn("epoch", "text", required)
    .addColumn("number", "integer", required)
    .addColumn("version", "integer")
    .addColumn("request_id", "text")
    .addColumn("actor", "text")
    .addColumn("source", "text")
    .addColumn("at", "text")
    .addColumn("undoes", "integer")
    .addColumn("size", "integer")
    .addColumn("checksum", "text")
    .addColumn("blob", "text")
    .addColumn("json", "text")
    .addPrimaryKeyConstraint("damaged_revisions_key", ["trip", "epoch", "number"])
    .execute();
}

/** Lists the trips whose history may hold secrets that `info.formerSecrets` lacks. The service works through them. */
async function unscannedTrips(db: Database): Promise<void> {
  await tableOfTrip(db, "unscanned_trips").addPrimaryKeyConstraint("unscanned_trips_key", ["trip"]).execute();
  // SQLite needs a `where` to parse `on conflict` after a `select`.
  await sql`insert into unscanned_trips (trip) select id from trips where true on conflict do nothing`.execute(db);
}

async function lookupCache(db: Database, { binary }: SqlTypes): Promise<void> {
  await db.schema
    .createTable("lookup_cache")
    .ifNotExists()
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("saved_at", "text", required)
    .addColumn("size", "integer", required)
    .addColumn("bytes", binary, required)
    .execute();
  await db.schema
    .createIndex("lookup_cache_age")
    .ifNotExists()
    .on("lookup_cache")
    .columns(["saved_at", "id", "size"])
    .execute();
}

async function recommendationVisibility(db: Database): Promise<void> {
  for (const column of ["visibility", "page_key"]) await addColumn(db, "recommendations", column, "text");
}

/** Lets the list find the next trip. The listings are rebuilt, to fill the column and to gain their covers. */
async function lastDates(db: Database): Promise<void> {
  await addColumn(db, "trips", "last_date", "text");
  await db.updateTable("trips").set({ listing: null }).execute();
}

/** A migration's version is its position, from 1. Add to the end, and never change one that has been released. */
export const MIGRATIONS: readonly Migration[] = [
  firstTables,
  integrity,
  unscannedTrips,
  lookupCache,
  recommendationVisibility,
  lastDates,
];

/** How many migrations a database has had. One from a newer release is refused. */
export async function appliedMigrations(db: Database, migrations: readonly Migration[]): Promise<number> {
  const last = await db.selectFrom("migrations").select("version").orderBy("version", "desc").executeTakeFirst();
  const applied = last?.version ?? 0;
  if (applied > migrations.length) throw new Refusal(message("error.newer-database"), [], "unavailable");
  return applied;
}

/** Applies pending migrations. For an existing database, `before` must succeed first. */
export async function migrate(
  db: Database,
  flavour: SqlTypes,
  migrations = MIGRATIONS,
  before?: () => Promise<unknown>,
): Promise<void> {
  await db.schema
    .createTable("migrations")
    .ifNotExists()
    .addColumn("version", "integer", (column) => column.primaryKey())
    .execute();
  const applied = await appliedMigrations(db, migrations);
  if (applied > 0 && applied < migrations.length) await before?.();
  for (const [i, migration] of migrations.slice(applied).entries()) {
    await migration(db, flavour);
    await db
      .insertInto("migrations")
      .values({ version: applied + i + 1 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
