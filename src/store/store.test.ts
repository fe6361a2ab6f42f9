import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Kysely, sql } from "kysely";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { DRIVERS, isSkipped, tempFolder } from "../../test/databases.ts";
import { words } from "../../test/plans.ts";
import { DATA_VERSION, type Revision } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";
import type { Schema } from "./schema.ts";
import { openStore } from "./sql-store.ts";
import { sqlite } from "./sqlite.ts";
import { UPGRADES, upgrade } from "./upgrade.ts";

const tempFile = () => join(tempFolder(), "test.db");

const KYOTO = { id: "A", slug: "kyoto", owner: "me", epoch: "one" };
const AT = "2027-01-01T00:00:00.000Z";
/** Two chunks. */
const LARGE = "x".repeat(1_000_000);
/** More than a row of D1 holds, and at least one of its chunks ends inside a character. */
const HUGE = "京".repeat(760_000);

const revision = (number: number, title = `Title ${number}`, fields: Partial<Revision> = {}): Revision => ({
  trip: KYOTO.id,
  number,
  version: DATA_VERSION,
  requestId: `request-${number}`,
  actor: { id: "me", kind: "person" },
  source: { kind: "edit" },
  at: AT,
  patch: [{ table: "info", id: "trip", after: { id: "trip", title } }],
  ...fields,
});
const tripTitled = (title: string) => ({
  id: KYOTO.id,
  plan: { info: [{ id: "trip", title }] },
  published: null,
  log: {},
});
const refusal = (code: string) => ({ reason: { code } });

describe.each(Object.entries(DRIVERS))("on %s", (name, create) => {
  beforeEach(({ skip }) => skip(isSkipped(name)));

  async function database() {
    const driver = await create();
    const db = new Kysely<Schema>({ dialect: driver().dialect });
    onTestFinished(() => db.destroy());
    const open = async () => {
      const store = await openStore(driver());
      onTestFinished(() => store.close());
      return store;
    };
    const count = async (table: keyof Schema) =>
      (await db.selectFrom(table).select(sql.lit(1).as("one")).execute()).length;
    return { db, flavour: driver(), open, count };
  }
  async function withTrip() {
    const made = await database();
    const store = await made.open();
    expect(await store.createTrip(KYOTO, revision(1))).toBe("created");
    return { ...made, store };
  }

  test("the lookup cache replaces an entry, and drops the oldest that do not fit", async () => {
    const { lookups } = await (await database()).open();
    const entry = (id: string, day: number) => ({
      id,
      savedAt: `2027-01-0${day}`,
      bytes: new Uint8Array(1000).fill(day),
    });
    await lookups.save([entry("a", 1), entry("b", 2)], 2500);
    await lookups.save([entry("a", 3), entry("c", 4)], 2500);
    const kept = await lookups.read(["a", "b", "c"]);
    expect(kept.toSorted((x, y) => x.id.localeCompare(y.id))).toEqual([entry("a", 3), entry("c", 4)]);
  });

  test("revisions come back as they went in, to another connection too", async () => {
    const { store, open } = await withTrip();
    const odd = revision(2, "nul \0, lone \ud800, '); DROP TABLE trips; --", { undoes: 1, requestId: "'; --" });
    await store.append(odd, "one");
    await store.append(revision(3), "one");
    const other = await open();
    expect(await other.revisions("A")).toEqual([revision(1), odd, revision(3)]);
    expect(await other.revisions("A", { after: 1, upTo: 2 })).toEqual([odd]);
    expect(await other.headers("A", { after: 2 })).toEqual([{ ...revision(3), patch: undefined }]);
    expect(await other.findTrip({ slug: "kyoto" })).toEqual({ ...KYOTO, revision: 3, updatedAt: AT });
  });

  test("of ten writers of one number, one wins", async () => {
    const { store, open } = await withTrip();
    const stores = await Promise.all(Array.from({ length: 10 }, open));
    const attempts = stores.map((one, i) => one.append(revision(2, `By ${i}`, { requestId: `r${i}` }), "one"));
    const won = await Promise.all(attempts);
    expect(won.filter(Boolean)).toHaveLength(1);
    expect((await store.headers("A", { after: 1 })).map((h) => h.requestId)).toEqual([`r${won.indexOf(true)}`]);
  });

  test("a request lands once, and can be found again", async () => {
    const { store } = await withTrip();
    expect(await store.append(revision(2), "one")).toBe(true);
    expect(await store.append(revision(3, "Again", { requestId: "request-2" }), "one")).toBe(false);
    expect(await store.findRequest("A", "request-2")).toEqual(revision(2));
    expect(await store.findRequest("A", "request-3")).toBeUndefined();
  });

  test("nothing is appended to a trip in the bin, or to another epoch", async () => {
    const { store } = await withTrip();
    expect(await store.append(revision(2), "two")).toBe(false);
    await store.setDeleted("A", AT);
    expect(await store.findTrip({ id: "A" })).toMatchObject({ deletedAt: AT });
    expect(await store.append(revision(2), "one")).toBe(false);
    await store.setDeleted("A", undefined);
    expect(await store.append(revision(2), "one")).toBe(true);
  });

  test("a large patch is kept in chunks, and a loser's chunks are freed", async () => {
    const { store, db, count } = await withTrip();
    await store.append(revision(2, HUGE), "one");
    expect(await store.append(revision(2, LARGE, { requestId: "late" }), "one")).toBe(false);
    expect(await count("blobs")).toBe(3);
    expect(await store.revisions("A", { after: 1 })).toEqual([revision(2, HUGE)]);

    await db.deleteFrom("blobs").where("part", "=", 2).execute();
    expect(await store.headers("A")).toHaveLength(2);
    await expect(store.revisions("A")).rejects.toMatchObject(refusal("error.damaged-trip"));
  });

  test("a large value is stored once, whichever revisions and records hold it", async () => {
    const { store, count } = await withTrip();
    const [route, other] = [1, 2].map((lat) => Array.from({ length: 2000 }, (_, i) => [lat, i / 100]));
    const stop = (n: number) => ({ id: "ride", title: `Ride ${n}`, route: structuredClone(n < 5 ? route : other) });
    const renames = [2, 3, 4, 5].map((n) =>
      revision(n, "", { patch: [{ table: "stops", id: "ride", before: stop(n - 1), after: stop(n) }] }),
    );
    for (const one of renames) await store.append(one, "one");
    expect(await store.append({ ...renames[0], requestId: "late" }, "one")).toBe(false);
    expect(await count("blobs")).toBe(2);
    expect(await store.revisions("A", { after: 1 })).toEqual(renames);
  });

  test("a revision is not appended after one that has been lost", async () => {
    const { store } = await withTrip();
    expect(await store.append(revision(3), "one")).toBe(false);
  });

  test("an id and a slug are each taken once", async () => {
    const { store } = await withTrip();
    const first = (trip: string) => revision(1, "Other", { trip, requestId: "other" });
    expect(await store.createTrip({ ...KYOTO, slug: "osaka" }, first("A"))).toBe("id-taken");
    expect(await store.createTrip({ ...KYOTO, id: "B" }, first("B"))).toBe("slug-taken");
    await store.createTrip({ ...KYOTO, id: "B", slug: "kyoto-2", owner: "you" }, first("B"));
    await store.createTrip({ ...KYOTO, id: "C", slug: "kyotos" }, first("C"));
    expect((await store.slugsFrom("kyoto")).sort()).toEqual(["kyoto", "kyoto-2"]);
    expect((await store.lists.all("me")).map(({ slug }) => slug).sort()).toEqual(["kyoto", "kyotos"]);
  });

  test("a trip whose maker died before its first revision is unseen, and in nobody's way", async () => {
    const { db, open } = await database();
    const store = await open();
    const claim = (id: string, slug: string) => ({ ...KYOTO, id, slug, created_at: AT, changed_at: AT });
    await db
      .insertInto("trips")
      .values([claim("A", "kyoto"), claim("B", "osaka")])
      .execute();
    expect([await store.findTrip({ id: "A" }), await store.lists.page("me", { words: [] })]).toEqual([undefined, []]);
    expect(await store.createTrip({ ...KYOTO, epoch: "retry" }, revision(1))).toBe("created");
    const osaka = (at: string) =>
      store.createTrip({ ...KYOTO, id: "C", slug: "osaka" }, revision(1, "", { trip: "C", at }));
    expect(await osaka("2027-01-01T00:00:01.000Z")).toBe("slug-taken");
    expect(await osaka("2027-01-01T00:02:00.000Z")).toBe("created");
  });

  test("a snapshot follows a megabyte of revisions, only the newest is kept, and only one of this version is used", async () => {
    const { store, db, count } = await withTrip();
    const write = (n: number) =>
      store.append(revision(n, String(n).repeat(600_000)), "one", () => tripTitled(`At ${n}`));
    await write(2);
    expect(await store.snapshot("A", 20)).toBeUndefined();
    for (const n of [3, 4]) await write(n);
    expect(await store.snapshot("A", 20)).toEqual({ revision: 3, trip: tripTitled("At 3") });
    await write(5);
    expect([await store.snapshot("A", 4), (await store.snapshot("A", 20))?.revision]).toEqual([undefined, 5]);
    expect(await count("snapshots")).toBe(1);
    await db.updateTable("snapshots").set({ version: 0 }).execute();
    expect(await store.snapshot("A", 20)).toBeUndefined();
  });

  test("of ten claims to a reminder one wins, and all servers get the same push keys", async () => {
    const { store: first, open } = await withTrip();
    const stores = [first, await open()];
    const claim = { device: "phone", trip: KYOTO.id, alarm: "30:r", turn: 1, start: Date.parse(AT) };
    const won = await Promise.all(Array.from({ length: 10 }, (_, i) => stores[i % 2]?.push.claim(claim, 5)));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await first.push.claims(claim)).toEqual([{ turn: 1, start: claim.start, leasedUntil: 5 }]);
    await first.push.release(claim);
    expect(await first.push.claim(claim, 5)).toBe(true);
    await first.push.markSent(claim);
    expect(await first.push.claims(claim)).toEqual([{ turn: 1, start: claim.start }]);
    await first.push.forgetClaims(claim.start + 1);
    expect(await first.push.claims(claim)).toEqual([]);

    const keys = await Promise.all(
      stores.map(({ push }, i) => push.keys(() => ({ publicKey: `${i}`, privateKey: "" }))),
    );
    expect(keys[0]).toEqual(keys[1]);
    const device = { id: "phone", owner: "me", endpoint: "e", keys: { p256dh: "p", auth: "a" }, locale: "en" };
    await first.push.saveDevice(device, AT);
    await first.push.saveDevice({ ...device, id: "again", locale: "zh" }, AT);
    expect(await first.push.devices("me")).toEqual([{ ...device, locale: "zh" }]);
  });

  test("export markers are listed by format, oldest first", async () => {
    const { store } = await withTrip();
    const [early, late] = [2_000, 1_800_000_000_000].map((at) => ({ format: "tpnote", revision: 1, at, digest: "d" }));
    for (const marker of [late, early, late, { ...early, format: "wendbook" }])
      await store.addExportMarker("A", marker);
    expect(await store.exportMarkers("A", "tpnote")).toEqual([early, late]);
  });

  test("a purge takes only a trip in the bin, and leaves nothing of it", async () => {
    const { store, count } = await withTrip();
    await store.append(revision(2, LARGE), "one", () => tripTitled("Small"));
    await store.lists.save(KYOTO, { changedAt: AT, words: "", revision: 2, summary: { title: "Kyoto" } });
    await store.addExportMarker("A", { format: "tpnote", revision: 1, at: 0, digest: "d" });
    expect(await store.purge("A")).toBe(false);
    expect(await store.lists.all("me")).toMatchObject([{ listing: { revision: 2, summary: { title: "Kyoto" } } }]);
    await store.setDeleted("A", AT);
    expect(await store.purge("A")).toBe(true);
    const tables = ["trips", "revisions", "blobs", "snapshots", "export_markers", "large_values"] as const;
    expect(await Promise.all(tables.map(count))).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test("an attachment of several chunks comes back whole, until it is erased", async () => {
    const { store, count } = await withTrip();
    const bytes = Uint8Array.from({ length: 1_000_300 }, (_, i) => i % 251);
    await store.attachments.add("A", "ticket", { type: "application/pdf", bytes });
    const header = await store.attachments.find("A", "ticket");
    expect(Buffer.from(await store.attachments.read("A", header)).equals(bytes)).toBe(true);
    await store.attachments.erase("A", "ticket");
    expect([await store.attachments.find("A", "ticket"), await count("blobs")]).toEqual([undefined, 0]);
  });

  test("a write that is refused for a full disk leaves no chunks", async () => {
    const { flavour, count } = await withTrip();
    let room = 0;
    // The disk fills at the write's third statement.
    const dialect = {
      createDriver: () => flavour.dialect.createDriver(),
      createAdapter: () => flavour.dialect.createAdapter(),
      createQueryCompiler() {
        const compiler = flavour.dialect.createQueryCompiler();
        const compileQuery = (node, id) => {
          if (node.kind === "InsertQueryNode" && room-- === 0) throw new Refusal(message("error.disk-full"));
          return compiler.compileQuery(node, id);
        };
        return { compileQuery };
      },
    };
    const store = await openStore({ ...flavour, dialect, withMigrationLock: undefined });
    const filing = { id: "p", owner: "me", trip: "A", author: { id: "me", kind: "agent" }, filedAt: AT } as const;
    for (const write of [
      () => store.attachments.add("A", "ticket", { type: "application/pdf", bytes: new Uint8Array(1_000_300) }),
      () => store.append(revision(2, LARGE), "one"),
      () => store.inbox.file(filing, HUGE),
    ]) {
      room = 2;
      await expect(write()).rejects.toMatchObject(refusal("error.disk-full"));
    }
    expect(await Promise.all((["blobs", "proposal_texts", "proposals"] as const).map(count))).toEqual([0, 0, 0]);
  });

  test("a proposal is filed once, and only one of two people settles it", async () => {
    const { inbox } = (await withTrip()).store;
    const filing = { id: "p", owner: "me", trip: "A", author: { id: "me", kind: "agent" }, filedAt: AT } as const;
    for (const text of ["京都", "again"]) await inbox.file(filing, text);
    await inbox.comment("p", { id: "c", author: filing.author, at: AT, text: "nul \0" });
    expect(await inbox.list({ trip: "A" }, 5)).toEqual([{ ...filing, state: "waiting" }]);
    expect([await inbox.text("p"), await inbox.find("p\0")]).toEqual(["京都", undefined]);
    expect((await inbox.comments({ trip: "A" })).get("p")).toMatchObject([{ text: "nul \0" }]);
    const moves = (["accepted", "declined"] as const).map((state) => inbox.move("p", { state }, "waiting"));
    expect((await Promise.all(moves)).sort()).toEqual([false, true]);
  });

  test("servers that start together on an empty database all open it", async () => {
    const { open } = await database();
    const stores = await Promise.all([open(), open(), open()]);
    expect(await Promise.all(stores.map((store) => store.lists.all("me")))).toEqual([[], [], []]);
  });

  test("a migration runs once, and the release before it then refuses the database", async () => {
    const { db, flavour, open } = await withTrip();
    let runs = 0;
    const next = [...MIGRATIONS, async () => void runs++];
    await migrate(db, flavour, next);
    await migrate(db, flavour, next);
    expect(runs).toBe(1);
    await expect(open()).rejects.toMatchObject(refusal("error.newer-database"));
  });

  test("migrations that were cut short run again without harm", async () => {
    const { db, open } = await withTrip();
    await db.deleteFrom("migrations").execute();
    const [store] = await Promise.all([open(), open()]);
    expect(await store.revisions("A")).toEqual([revision(1)]);
  });

  test("a revision from a newer release is refused, not misread", async () => {
    const { store } = await withTrip();
    await store.append(revision(2, "Future", { version: DATA_VERSION + 1 }), "one");
    await expect(store.revisions("A")).rejects.toMatchObject(refusal("error.newer-database"));
  });
});

test("a revision takes only the upgrades since its own version", () => {
  expect(UPGRADES).toHaveLength(DATA_VERSION - 1);
  const mark = (id: string) => (patch: Revision["patch"]) => patch.map((entry) => ({ ...entry, id: entry.id + id }));
  const upgraded = (version: number) => upgrade(revision(1, "", { version }), [mark(">2"), mark(">3")]);
  expect([1, 2, 3].map((version) => upgraded(version).patch[0]?.id)).toEqual(["trip>2>3", "trip>3", "trip"]);
  expect(upgraded(1).version).toBe(3);
});

describe("the SQLite driver", () => {
  function connect(path: string) {
    const db = new Kysely({ dialect: sqlite(path).dialect });
    onTestFinished(() => db.destroy());
    return db;
  }

  test("survives the values that libsql would abort on", async () => {
    const db = connect(":memory:");
    expect((await sql`select ${true} as yes`.execute(db)).rows).toEqual([{ yes: 1 }]);
    await expect(sql`select ${undefined}`.execute(db)).rejects.toThrow(TypeError);
  });

  test("survives text that is not UTF-8", async () => {
    const db = connect(":memory:");
    await sql`create table notes (body text)`.execute(db);
    await sql`insert into notes values (cast(x'61e9' as text)), (''), (null), ('京')`.execute(db);
    const { rows } = await sql`select body from notes order by rowid desc`.execute(db);
    expect(rows.map(({ body }) => body)).toEqual(["京", null, "", "a\ufffd"]);
  });

  test("syncs a rollback journal", async () => {
    const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(connect(tempFile()));
    expect(rows).toEqual([{ journal_mode: "delete", synchronous: 3 }]);
  });

  test("names a file whose end is cut off, and the command that restores a backup", async () => {
    const [whole, cut] = [tempFile(), tempFile()];
    await (await openStore(sqlite(whole))).close();
    writeFileSync(cut, readFileSync(whole).subarray(0, -4096));
    const { reason } = await openStore(sqlite(cut)).catch((error) => error);
    expect(words.say(reason)).toContain(cut);
    expect(words.say(reason)).toContain("wendbook restore-backup");
  });

  test("says so when the file is not a database, or cannot be made", async () => {
    const path = tempFile();
    writeFileSync(path, "Dear diary, ".repeat(100));
    await expect(openStore(sqlite(path))).rejects.toMatchObject(refusal("error.damaged-database"));
    await expect(openStore(sqlite(join(path, "inside")))).rejects.toMatchObject(refusal("error.database-unwritable"));
  });

  test.each(["exclusive", "immediate", "deferred"])(
    "commits again after waiting in vain on a %s lock",
    async (lock) => {
      const path = tempFile();
      const [holder, db] = [connect(path), connect(path)];
      const read = async (from: typeof db) => (await sql`select body from notes`.execute(from)).rows;
      await sql`create table notes (body text)`.execute(db);
      await sql`pragma busy_timeout = 0`.execute(db);
      await sql`begin ${sql.raw(lock)}`.execute(holder);
      await read(holder);
      await expect(sql`insert into notes values ('lost')`.execute(db)).rejects.toMatchObject(
        refusal("error.database-busy"),
      );
      await sql`commit`.execute(holder);
      await sql`insert into notes values ('kept')`.execute(db);
      expect(await read(holder)).toEqual([{ body: "kept" }]);
    },
  );

  test("says so when the disk is full, and loses nothing", async () => {
    const db = connect(tempFile());
    await sql`create table notes as select 'kept' as body`.execute(db);
    await sql`pragma max_page_count = 10`.execute(db);
    await expect(sql`insert into notes values (${LARGE})`.execute(db)).rejects.toMatchObject(
      refusal("error.disk-full"),
    );
    expect((await sql`select body from notes`.execute(db)).rows).toEqual([{ body: "kept" }]);
  });
});
