// Backs up a whole database to one file, and restores it. Both are safe while servers are running.

import { rename } from "node:fs/promises";
import { sql } from "kysely";
import { version as release } from "../../../package.json" with { type: "json" };
import { DATA_VERSION } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { withConnection } from "../connection.ts";
import { LOOKUP_CACHE_TABLE } from "../lookup-cache.ts";
import { appliedMigrations, MIGRATIONS, type Migration, migrate } from "../migrations.ts";
import { withScratchFile } from "../private-files.ts";
import type { Database } from "../schema.ts";
import { type BackupDriver, openStore } from "../sql-store.ts";
import { sqlite } from "../sqlite.ts";
import type { Store } from "../store.ts";
import { copyAccess, endAccess } from "./access.ts";
import { type Damage, damagedHistories, describeDamage } from "./damage.ts";
import { FILE_VERSION, readBatches, readHeader, refusalOfBackup, tripsInBackup, writeBackup } from "./file.ts";
import { copyLocalSettings, withoutLocalSettings } from "./local-settings.ts";
import { narrowPages, type PageChanges } from "./pages.ts";
import { batchesOf, insertAll, type LostRow, type RowBatch, tablesOf } from "./tables.ts";

export interface BackupContents {
  createdAt: string;
  /** Includes trips in the bin. */
  trips: number;
  attachments: number;
}

async function contentsOf(db: Database, createdAt: string): Promise<BackupContents> {
  const count = async (table: "trips" | "attachments"): Promise<number> =>
    (await db.selectFrom(table).select(sql<number>`count(*)`.as("count")).executeTakeFirstOrThrow()).count;
  return { createdAt, trips: await count("trips"), attachments: await count("attachments") };
}

export interface BackupResult extends BackupContents {
  /** Unreadable rows that were skipped, and trips with a damaged history. */
  damaged: Damage[];
  /** The previous backup's new path, if it was kept instead of overwritten. */
  earlier: string | null;
}

/**
 * Renames the previous backup if the database is damaged or unrelated, and returns its path. Refuses an empty database.
 */
async function keepEarlier(
  path: string,
  trips: ReadonlyMap<unknown, string>,
  isDamaged: boolean,
): Promise<string | null> {
  const before = await tripsInBackup(path);
  if (before.length === 0) return null;
  if (trips.size === 0) throw new Refusal(message("error.backup-of-nothing", { path }));
  if (!isDamaged && before.some((id) => trips.has(id))) return null;
  const kept = `${path}.${(await readHeader(path)).createdAt.replace(/[:.]/g, "-")}`;
  await rename(path, kept);
  return kept;
}

/** Yields the batches unchanged, while collecting trip slugs and counting attachments in `seen`. */
async function* tallyBatches(
  batches: AsyncIterable<RowBatch>,
  seen: { trips: Map<string, string>; attachments: number },
): AsyncGenerator<RowBatch> {
  for await (const batch of batches) {
    if (batch.table === "trips") {
      const id = batch.columns.indexOf("id");
      const slug = batch.columns.indexOf("slug");
      for (const row of batch.rows) seen.trips.set(String(row[id]), String(row[slug]));
    }
    if (batch.table === "attachments") seen.attachments += batch.rows.length;
    yield batch;
  }
}

/** Backs up a consistent snapshot, without migrating the database. */
export function backUp(driver: BackupDriver, path: string, migrations = MIGRATIONS): Promise<BackupResult> {
  return withConnection(driver.dialect, (live) =>
    driver.readConsistently(live, async (db) => {
      const schema = await appliedMigrations(db, migrations).catch((error) => {
        if (/no such table|does not exist/.test(error.message)) return 0;
        throw error;
      });
      if (schema === 0) throw new Refusal(message("error.nothing-to-back-up"), [], "missing");
      const createdAt = new Date().toISOString();
      const header = { version: FILE_VERSION, schema, records: DATA_VERSION, release, createdAt };
      const lost: LostRow[] = [];
      const seen = { trips: new Map<string, string>(), attachments: 0 };
      const tables = (await tablesOf(migrations.slice(0, schema))).filter(({ name }) => name !== LOOKUP_CACHE_TABLE);
      const batches = tallyBatches(withoutLocalSettings(batchesOf(db, tables, lost)), seen);
      let damaged: Damage[] = [];
      let earlier: string | null = null;
      await writeBackup(path, header, batches, async () => {
        damaged = await describeDamage(db, lost);
        const histories = schema === MIGRATIONS.length ? await damagedHistories(db, seen.trips) : [];
        damaged.push(...histories.filter(({ trip }) => !damaged.some((one) => one.trip === trip && !one.attachment)));
        earlier = await keepEarlier(path, seen.trips, damaged.length > 0);
      });
      const attachments = seen.attachments - damaged.filter(({ attachment }) => attachment).length;
      return { createdAt, trips: seen.trips.size, attachments, damaged, earlier };
    }),
  );
}

/** The access rights after a restore: the current ones, the backup's, or passwords only. */
export type RestoredAccess = "present" | "backup" | "ended";

export interface Restored extends PageChanges {
  access: RestoredAccess;
}

interface RestoreOptions {
  keepAccess: boolean;
  /** The live database is empty only because it was damaged or emptied. */
  wasLost?: boolean;
  /** Changes the backup's contents before they replace anything, so that no crash can leave them restored unchanged. */
  amend?(staged: Store, changes: PageChanges): Promise<void>;
}

/** A backup that has been verified and migrated in a temporary database. */
export interface StagedBackup extends BackupContents {
  hasAccounts: boolean;
  /**
   * Replaces a migrated database's contents in one transaction. If that database has no accounts, the backup's sessions
   * and tokens are revoked, unless `keepAccess` is set.
   */
  replace(driver: BackupDriver, options?: RestoreOptions): Promise<Restored>;
}

async function replace(
  { staged, file }: { staged: Database; file: string },
  driver: BackupDriver,
  migrations: readonly Migration[],
  { keepAccess, wasLost, amend }: RestoreOptions = { keepAccess: false },
): Promise<Restored> {
  const tables = await tablesOf(migrations);
  const names = tables.map(({ name }) => name);
  // Servers and browsers may hold later revisions than the backup does. A new epoch makes them load each trip again.
  await staged.updateTable("trips").set({ epoch: crypto.randomUUID().toUpperCase() }).execute();
  if (!keepAccess) await endAccess(staged);
  const restored: Restored = { access: keepAccess ? "backup" : "ended", narrowed: [], deleted: [] };
  await withConnection(driver.dialect, (live) =>
    driver.writeExclusively(live, names, async (db) => {
      await staged.transaction().execute(async (all) => {
        Object.assign(restored, await narrowPages(db, all, wasLost));
        if (await copyAccess(db, all)) restored.access = "present";
        await copyLocalSettings(db, all);
      });
      if (amend) {
        const store = await openStore(sqlite(file), { migrations });
        await amend(store, restored).finally(() => store.close());
      }
      for (const name of names.toReversed()) await sql`delete from ${sql.id(name)}`.execute(db);
      await insertAll(db, batchesOf(staged, tables));
    }),
  );
  return restored;
}

/** Loads a backup into a temporary database, so that a bad one is refused before `use` can change anything. */
export async function withBackup<T>(
  path: string,
  use: (backup: StagedBackup) => Promise<T>,
  migrations = MIGRATIONS,
): Promise<T> {
  const { schema, records, createdAt } = await readHeader(path);
  if (schema > migrations.length || records > DATA_VERSION) throw refusalOfBackup("newer", path);
  return withScratchFile((file) => {
    const scratch = sqlite(file);
    return withConnection(scratch.dialect, async (db) => {
      await migrate(db, scratch, migrations.slice(0, schema));
      await scratch
        .writeExclusively(db, [], (all) => insertAll(all, readBatches(path)))
        .catch((error) => Promise.reject(error instanceof Refusal ? error : refusalOfBackup("damaged", path)));
      await migrate(db, scratch, migrations);
      const hasAccounts = (await db.selectFrom("people").select("id").executeTakeFirst()) !== undefined;
      return use({
        ...(await contentsOf(db, createdAt)),
        hasAccounts,
        replace: (driver, options) => replace({ staged: db, file }, driver, migrations, options),
      });
    });
  });
}
