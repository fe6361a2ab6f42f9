// Everything in a database, to one file and back. Both are safe while servers use the database.
import { sql } from "kysely";
import { version as release } from "../../../package.json" with { type: "json" };
import { message, Refusal } from "../../trip/message.ts";
import { DATA_VERSION } from "../../trip/revision.ts";
import { connected } from "../connection.ts";
import { appliedMigrations, MIGRATIONS, type Migration, migrate } from "../migrations.ts";
import type { Database } from "../schema.ts";
import { withScratchFile } from "../scratch.ts";
import type { BackupDriver } from "../sql-store.ts";
import { sqlite } from "../sqlite.ts";
import { FILE_VERSION, readBatches, readHeader, refusalOfBackup, writeBackup } from "./file.ts";
import { batchesOf, insertAll, tablesOf } from "./tables.ts";

export interface Contents {
  createdAt: string;
  /** Counting those in the bin. */
  trips: number;
  attachments: number;
}

async function contentsOf(db: Database, createdAt: string): Promise<Contents> {
  const count = async (table: "trips" | "attachments"): Promise<number> =>
    (await db.selectFrom(table).select(sql<number>`count(*)`.as("count")).executeTakeFirstOrThrow()).count;
  return { createdAt, trips: await count("trips"), attachments: await count("attachments") };
}

/** Writes the database as it stands at one moment. One from an older release is not migrated for this. */
export function backUp(driver: BackupDriver, path: string, migrations = MIGRATIONS): Promise<Contents> {
  return connected(driver.dialect, (live) =>
    driver.frozen(live, async (db) => {
      const schema = await appliedMigrations(db, migrations).catch((error) => {
        if (/no such table|does not exist/.test(error.message)) return 0;
        throw error;
      });
      if (schema === 0) throw new Refusal(message("error.nothing-to-back-up"), [], "missing");
      const createdAt = new Date().toISOString();
      const header = { version: FILE_VERSION, schema, records: DATA_VERSION, release, createdAt };
      await writeBackup(path, header, batchesOf(db, await tablesOf(migrations.slice(0, schema))));
      return contentsOf(db, createdAt);
    }),
  );
}

/** A backup that has been read to its end, found sound and brought up to date. */
interface Staged extends Contents {
  /** Replaces all that a migrated database holds, in one transaction. */
  replace(driver: BackupDriver): Promise<void>;
}

async function replace(staged: Database, driver: BackupDriver, migrations: readonly Migration[]): Promise<void> {
  const tables = await tablesOf(migrations);
  const names = tables.map(({ name }) => name);
  // Servers and browsers may hold later revisions than the backup does. A new epoch makes them load each trip again.
  await staged.updateTable("trips").set({ epoch: crypto.randomUUID().toUpperCase() }).execute();
  await connected(driver.dialect, (live) =>
    driver.replacing(live, names, async (db) => {
      for (const name of names.toReversed()) await sql`delete from ${sql.id(name)}`.execute(db);
      await insertAll(db, batchesOf(staged, tables));
    }),
  );
}

/** Loads a backup into a temporary database, so that a bad one is refused before `use` can change anything. */
export async function withBackup<T>(
  path: string,
  use: (backup: Staged) => Promise<T>,
  migrations = MIGRATIONS,
): Promise<T> {
  const { schema, records, createdAt } = await readHeader(path);
  if (schema > migrations.length || records > DATA_VERSION) throw refusalOfBackup("newer", path);
  return withScratchFile((file) => {
    const scratch = sqlite(file);
    return connected(scratch.dialect, async (db) => {
      await migrate(db, scratch, migrations.slice(0, schema));
      await scratch
        .replacing(db, [], (all) => insertAll(all, readBatches(path)))
        .catch((error) => Promise.reject(error instanceof Refusal ? error : refusalOfBackup("damaged", path)));
      await migrate(db, scratch, migrations);
      return use({ ...(await contentsOf(db, createdAt)), replace: (driver) => replace(db, driver, migrations) });
    });
  });
}
