import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sql } from "kysely";
import { beforeEach, describe, expect, test } from "vitest";
import { DRIVERS, emptyPostgres, isSkipped, tempFolder } from "../../../test/databases.ts";
import { driverFor, openData } from "../../cli/data.ts";
import { withConnection } from "../connection.ts";
import { MIGRATIONS, type Migration } from "../migrations.ts";
import type { Database } from "../schema.ts";
import { type BackupDriver, openStore } from "../sql-store.ts";
import { sqlite } from "../sqlite.ts";
import { backUp, withBackup } from "./backup.ts";
import { BATCH_ROWS, tablesOf } from "./tables.ts";

const KINDS = ["SQLite", "PostgreSQL"] as const;
const MOVE = { keepAccess: true };
const refusal = (code: string) => ({ reason: { code } });

async function database(kind: (typeof KINDS)[number], migrations = MIGRATIONS) {
  const driver: () => BackupDriver = await DRIVERS[kind]();
  await (await openStore(driver(), { migrations })).close();
  const using = <T>(work: (db: Database) => Promise<T>) => withConnection(driver().dialect, work);
  return { driver, using };
}

/** As the database itself lists them, and not as the backup does. */
async function catalogue(db: Database) {
  const current = await sql<{ name: string }>`select current_schema() as name`.execute(db).catch(() => undefined);
  const tables = await db.introspection.getTables();
  return tables.filter(
    ({ name, schema }) => !["migrations", "lookup_cache"].includes(name) && schema === current?.rows[0].name,
  );
}

/** Puts rows in every table. A column's value depends only on its type and its row, so every reference resolves. */
async function fill(db: Database, count: number, mark = "") {
  const order = (await tablesOf(MIGRATIONS)).map(({ name }) => name);
  const tables = (await catalogue(db)).sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const sample = (type: string, i: number) => {
    if (/blob|bytea/i.test(type)) return Uint8Array.of(0, 255, 10, i);
    return /int|bool/i.test(type) ? i : `${mark}京 "${i}"\n\u2028'); --`;
  };
  for (const { name, columns } of tables) {
    const rows = Array.from({ length: count }, (_, i) =>
      Object.fromEntries(columns.map((one) => [one.name, one.isNullable && i % 2 ? null : sample(one.dataType, i)])),
    );
    await db.insertInto(name).values(rows).execute();
  }
}

async function everything(db: Database) {
  const spelt = (value: unknown) => (value && typeof value === "object" ? [...new Uint8Array(value)] : value);
  const all: Record<string, string[]> = {};
  for (const { name } of await catalogue(db)) {
    const rows = await db.selectFrom(name).selectAll().execute();
    all[name] = rows.map(({ epoch, ...row }) => JSON.stringify(Object.values(row).map(spelt))).sort();
  }
  return all;
}

test("a backup leaves out the assistant's key and home-network access, and a restore keeps the current settings", async () => {
  const [{ driver }, path] = [await database("SQLite"), join(tempFolder(), "backup")];
  const settings = { provider: "openai", url: "https://models.example/v1", model: "a", key: "sk-first" };
  const store = await openStore(driver());
  await store.assistant.save({ settings });
  await store.homeNetwork.set(true);
  await backUp(driver(), path);
  expect(gunzipSync(readFileSync(path)).toString()).not.toMatch(/sk-first|home-network/);

  const current = { settings: { ...settings, key: "sk-second" }, dailyLimit: 3 };
  await store.assistant.save(current);
  await store.homeNetwork.set(false);
  await withBackup(path, (backup) => backup.replace(driver(), MOVE));
  expect(await store.assistant.read()).toEqual(current);
  expect(await store.homeNetwork.isOn()).toBe(false);
  await store.close();
});

const pairs = KINDS.flatMap((from) => KINDS.map((to) => [from, to] as const));
test.for(pairs)("every row of every table moves from %s to %s, in place of what was there", async (pair, { skip }) => {
  skip(pair.some(isSkipped));
  const [from, to, path] = [await database(pair[0]), await database(pair[1]), join(tempFolder(), "all")];
  await from.using((db) => fill(db, BATCH_ROWS + 3));
  await to.using((db) => fill(db, 2, "old"));
  // A database with accounts would keep its own sessions and tokens.
  await to.using((db) => db.deleteFrom("people").execute());
  expect(await backUp(from.driver(), path)).toMatchObject({ trips: BATCH_ROWS + 3, attachments: BATCH_ROWS + 3 });
  await withBackup(path, ({ replace }) => replace(to.driver(), MOVE));

  const restored = await to.using(everything);
  expect(restored).toEqual(await from.using(everything));
  expect(new Set(Object.values(restored).map((rows) => rows.length))).toEqual(new Set([BATCH_ROWS + 3]));
  const epochs = (db: Database) => db.selectFrom("trips").select("epoch").execute();
  expect(await from.using(epochs)).not.toContainEqual((await to.using(epochs))[0]);
});

describe.each(KINDS)("on %s", (kind) => {
  beforeEach(({ skip }) => skip(isSkipped(kind)));
  const addNotes: Migration = (db) => db.schema.alterTable("trips").addColumn("notes", "text").execute();

  test("a backup holds one moment, and keeps no writer waiting while it is read", async () => {
    const [{ driver, using }, path] = [await database(kind), join(tempFolder(), "moment")];
    await using((db) => fill(db, 2));
    const busy = driver();
    const frozen: BackupDriver["readConsistently"] = (db, read) =>
      busy.readConsistently(db, async (view) => {
        await view.selectFrom("migrations").selectAll().execute();
        await using((other) => other.deleteFrom("trips").execute());
        return read(view);
      });
    await backUp({ ...busy, readConsistently: frozen }, path);
    expect(await withBackup(path, async (held) => held)).toMatchObject({ trips: 2, attachments: 2 });
  });

  test("a restore that fails part-way changes nothing", async () => {
    const [{ driver, using }, path] = [await database(kind), join(tempFolder(), "two")];
    await using((db) => fill(db, 2));
    await backUp(driver(), path);
    await using((db) => sql`alter table snapshots rename column version to gone`.execute(db));
    await using((db) => db.updateTable("trips").set({ created_at: "later" }).execute());
    const before = await using(everything);
    await expect(withBackup(path, ({ replace }) => replace(driver()))).rejects.toThrow(/version/);
    expect(await using(everything)).toEqual(before);
  });

  test("a database is backed up before it is migrated, and the next release restores that backup", async () => {
    const [folder, url] = [tempFolder(), kind === "PostgreSQL" ? await emptyPostgres() : undefined];
    const open = async (migrations = MIGRATIONS) => (await openData(folder, url, migrations)).store.close();
    const using = async <T>(work: (db: Database) => Promise<T>) =>
      withConnection((await driverFor(folder, url)).dialect, work);
    const next = [...MIGRATIONS, addNotes];
    await open();
    await using((db) => fill(db, 2));
    // Opening would scan these made-up trips, and mark them as damaged.
    await using((db) => db.deleteFrom("unscanned_trips").execute());
    const before = await using(everything);
    await open();
    expect(readdirSync(folder)).not.toContain("backups");

    const blocked = tempFolder();
    writeFileSync(join(blocked, "backups"), "");
    if (url) await expect(openData(blocked, url, next)).rejects.toMatchObject(refusal("error.backup-first"));
    await open(next);
    const [name, ...others] = readdirSync(join(folder, "backups"));
    expect([name, others]).toEqual([expect.stringMatching(/before-upgrade\.wendbook-backup$/), []]);

    const [older, newer] = [await database(kind), await database(kind, next)];
    await withBackup(join(folder, "backups", name), ({ replace }) => replace(older.driver(), MOVE));
    await withBackup(join(folder, "backups", name), ({ replace }) => replace(newer.driver(), MOVE), next);
    expect(await older.using(everything)).toEqual(before);
    expect(await newer.using(everything)).toEqual(await using(everything));
  });
});

test("a damaged, newer or foreign file is refused before it is used, and an unpacked one is read", async () => {
  const [{ driver, using }, path] = [await database("SQLite"), join(tempFolder(), "backup")];
  await using((db) => fill(db, 40));
  await backUp(driver(), path);
  if (process.platform !== "win32") expect(statSync(path).mode & 0o777).toBe(0o600);
  const packed = readFileSync(path);
  const text = gunzipSync(packed).toString();
  const read = (content: string | Uint8Array) => {
    writeFileSync(path, content);
    return withBackup(path, async ({ trips }) => trips).catch((error) => error.reason.code);
  };
  const flipped = (at: number) => packed.map((byte, i) => (i === at ? byte ^ 1 : byte));

  expect(await read(text)).toBe(40);
  for (const content of [
    packed.subarray(0, 30),
    packed.subarray(0, -1),
    flipped(packed.length >> 1),
    flipped(packed.length - 6),
    text.replace('"base64":"AP8', '"base64":"AP9'),
    text.replace('"table":"blobs"', '"table":"migrations; --"'),
    text.replace(/[^\n]*\n$/, ""),
    `${text}["more"]\n`,
  ]) {
    expect(await read(content)).toBe("error.backup-damaged");
  }
  for (const field of ["version", "schema", "records"]) {
    expect(await read(text.replace(new RegExp(`"${field}":\\d+`), `"${field}":999`))).toBe("error.backup-newer");
  }
  for (const content of ["", "Dear diary\n", '{"format":"wendbook"}']) {
    expect(await read(content)).toBe("error.backup-foreign");
  }
});

test("a backup that fails leaves the earlier one as it was", async () => {
  const [{ driver, using }, folder] = [await database("SQLite"), tempFolder()];
  const path = join(folder, "backup");
  await backUp(driver(), path);
  const earlier = readFileSync(path);
  await using((db) => db.schema.dropTable("snapshots").execute());
  await expect(backUp(driver(), path)).rejects.toThrow(/snapshots/);
  await expect(backUp(sqlite(":memory:"), path)).rejects.toMatchObject(refusal("error.nothing-to-back-up"));
  expect([readdirSync(folder), readFileSync(path)]).toEqual([["backup"], earlier]);
});
