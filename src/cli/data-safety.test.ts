// The database and its backups: private, never overwritten, and of use after damage.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/project.js";
import { tempFolder } from "../../test/databases.ts";
import { pdf, png } from "../../test/pictures.ts";
import { Client, command, OWNER, PUBLIC_URL, startServer } from "../../test/running.ts";
import { withConnection } from "../store/connection.ts";
import { sqlite } from "../store/sqlite.ts";

const EXAMPLE = join(root, "examples", "kyoto-to-kamiyama.wendbook");

function installation() {
  const data = tempFolder();
  const run = (...args: string[]) => command(...args, "--data", data);
  async function serve(...flags: string[]) {
    const server = await startServer(["--data", data, ...flags]);
    onTestFinished(async () => void (await server.stop("SIGKILL")));
    return server;
  }
  return { data, run, serve, database: join(data, "wendbook.db"), backup: join(tempFolder(), "backup") };
}

test.skipIf(process.platform === "win32")(
  "only the owner can read the database, its journal and its backups",
  async () => {
    const { data, run, database } = installation();
    const othersMay = (path: string) => statSync(path).mode & 0o077;
    chmodSync(data, 0o755);
    run("import", EXAMPLE, "--yes");
    expect(othersMay(database)).toBe(0);

    mkdirSync(join(data, "backups"), { mode: 0o755 });
    chmodSync(database, 0o644);
    run("list");
    expect([database, join(data, "backups")].map(othersMay)).toEqual([0, 0]);
    const driver = sqlite(database);
    await withConnection(driver.dialect, (db) =>
      driver.writeExclusively(db, [], async (all) => {
        await all.updateTable("trips").set({ words: "changed" }).execute();
        expect(othersMay(`${database}-journal`)).toBe(0);
      }),
    );
  },
);

test("no output replaces a database or a backup, under any name", () => {
  const { data, run, database, backup } = installation();
  run("import", EXAMPLE, "--yes");
  const [{ slug }] = run("list").trips;
  const exportTo = (out: string, format = "csv") => run("export", slug, "--format", format, "--out", out).error?.code;
  run("backup", backup);
  const before = readFileSync(backup);
  linkSync(database, join(data, "link.csv"));
  linkSync(backup, `${backup}.zip`);

  for (const out of [database, `${database}-journal`, join(data, "link.csv")]) {
    expect(exportTo(out)).toBe("would-overwrite-database");
  }
  expect([exportTo(backup), exportTo(`${backup}.zip`, "palace")]).toEqual(Array(2).fill("would-overwrite-backup"));
  expect(run("backup", `${database}-journal`).error.code).toBe("backup-in-the-way");
  expect(readFileSync(backup)).toEqual(before);
  writeFileSync(join(data, "plan.csv"), "An earlier export");
  expect(exportTo(join(data, "plan.csv"))).toBeUndefined();
});

test("a backup says which database it read, and that --data outranked the variable", () => {
  const { data, run, database, backup } = installation();
  run("import", EXAMPLE, "--yes");
  const env = { ...process.env, LC_ALL: "C", WENDBOOK_DATABASE: "postgres://user:secret@127.0.0.1/unused" };
  const args = [join(root, "bin", "wendbook.js"), "backup", backup, "--data", data];
  const { stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  expect(stdout).toContain(database);
  expect(stderr).toContain("WENDBOOK_DATABASE");
  expect(stdout + stderr).not.toContain("secret");
});

test("an emptied database is noticed, and neither its backup nor a new database's replaces a good one", async () => {
  const [{ run, database, backup }, other] = [installation(), installation()];
  run("import", EXAMPLE, "--yes");
  run("backup", backup);
  const good = readFileSync(backup);
  truncateSync(database);
  expect([run("list"), run("backup", backup)].map(({ error }) => error.code)).toEqual(
    Array(2).fill("emptied-database"),
  );

  const { url } = await other.serve();
  expect(other.run("backup", backup).error.code).toBe("backup-of-nothing");
  await new Client(url).newTrip("Another");
  const { earlier } = other.run("backup", backup);
  expect(readFileSync(earlier)).toEqual(good);
  expect(other.run("backup", backup).earlier).toBeNull();
  expect(run("restore-backup", earlier)).toMatchObject({ trips: 1, previous: null });
  expect(run("list").trips).toHaveLength(1);
});

test.for([
  ["blobs", "overflow", [{ trip: "kyoto", attachment: "ticket-01" }]],
  ["sqlite_autoindex_blobs_1", "leaf", []],
] as const)("a bad page of %s costs only what is on it, and that is named", async ([name, type, damaged]) => {
  const [{ run, serve, database, backup }, other] = [installation(), installation()];
  const server = await serve();
  const client = new Client(server.url);
  const trip = await client.newTrip("Kyoto");
  await client.ok("PUT", `${trip}/attachments/photo-01`, png());
  await client.ok("PUT", `${trip}/attachments/ticket-01`, pdf(100_000));
  await server.stop();
  run("backup", backup);
  const pages = sql<{ pageno: number }>`select pageno from dbstat where name = ${name} and pagetype = ${type}`;
  const [{ pageno }] = await withConnection(sqlite(database).dialect, async (db) => (await pages.execute(db)).rows);
  writeFileSync(database, readFileSync(database).fill(0xff, (pageno - 1) * 4096, pageno * 4096));

  const { earlier, ...written } = run("backup", backup);
  expect(written).toMatchObject({ trips: 1, attachments: 2 - damaged.length, damaged });
  expect(earlier !== null && existsSync(earlier)).toBe(damaged.length > 0);
  other.run("restore-backup", backup);
  const restored = new Client((await other.serve()).url);
  expect([...(await restored.send("GET", `${trip}/attachments/photo-01`)).bytes]).toEqual([...png()]);
  expect(run("restore-backup", earlier ?? backup)).toMatchObject({ attachments: 2 });
  expect(run("backup", backup).damaged).toEqual([]);
});

test("a trip with a garbled revision is named, and does not stop the backup", async () => {
  const [{ run, database, backup }, other] = [installation(), installation()];
  run("import", EXAMPLE, "--yes");
  const [{ id, slug }] = run("list").trips;
  run("import", join(root, "examples", "utah-canyons"), "--yes");
  await withConnection(sqlite(database).dialect, (db) =>
    db.updateTable("revisions").set({ json: "{" }).where("trip", "=", id).execute(),
  );
  expect(run("backup", backup)).toMatchObject({ trips: 2, damaged: [{ trip: slug }] });
  other.run("restore-backup", backup);
  expect(other.run("show", "utah-canyons")).not.toHaveProperty("error");
});

test("restoring revives nothing that was revoked, and ends nothing that was not", async () => {
  const { run, serve, database, backup } = installation();
  const { url, setupUrl } = await serve("--public-url", PUBLIC_URL);
  const owner = await new Client(url).join(setupUrl);
  const trip = await owner.newTrip("Kyoto");
  const invite = async () => (await owner.ok("POST", `${trip}/invitations`, { role: "editor" })).path;
  const member = await new Client(url).join(await invite(), "member@example.com");
  const [invitation, phone] = [await invite(), new Client(url)];
  await phone.ok("POST", "/api/session", OWNER);
  const oldSession = new Client(url, phone.headers);
  const makeToken = (name: string) => owner.ok("POST", "/api/agents", { name });
  const [revoked, kept] = [await makeToken("Revoked"), await makeToken("Kept")];
  const feed = (await owner.ok("POST", `${trip}/feed`)).path;
  run("backup", backup);

  await owner.ok("DELETE", `/api/agents/${revoked.id}`);
  await owner.ok("POST", `${trip}/feed`);
  await phone.ok("DELETE", "/api/session");
  await new Client(url).join(invitation, "guest@example.com");
  const { members } = await owner.ok("GET", `${trip}/sharing`);
  await owner.ok("DELETE", `${trip}/members/${members.find(({ name }) => name === "member").id}`);
  const later = await makeToken("Later");
  expect(run("restore-backup", backup).access).toBe("present");

  const opens = async (client: Client, path = trip) => (await client.send("GET", path)).status === 200;
  const works = async ({ token }) =>
    (await new Client(url, { authorization: `Bearer ${token}` }).callTool("list_trips", {})).includes("kyoto");
  expect(await Promise.all([opens(owner), works(kept), works(later)])).toEqual([true, true, true]);
  const ended = [works(revoked), opens(oldSession), opens(member), opens(new Client(url), feed)];
  expect(await Promise.all(ended)).toEqual([false, false, false, false]);
  await expect(new Client(url).join(invitation, "stranger@example.com")).rejects.toThrow(/: 4\d\d/);

  for (const [flags, access] of [
    [[], "ended"],
    [["--keep-access"], "backup"],
  ] as const) {
    const fresh = installation();
    expect(fresh.run("restore-backup", backup, ...flags).access).toBe(access);
    const moved = await fresh.serve("--public-url", PUBLIC_URL);
    const agent = new Client(moved.url, { authorization: `Bearer ${revoked.token}` });
    const reached = [
      (await agent.callTool("list_trips", {})).includes("kyoto"),
      await opens(new Client(moved.url, owner.headers)),
      await opens(new Client(moved.url), feed),
    ];
    expect(reached).toEqual(Array(3).fill(access === "backup"));
    const returning = new Client(moved.url);
    await returning.ok("POST", "/api/session", OWNER);
    expect(await opens(returning)).toBe(true);
  }

  truncateSync(database);
  expect(run("restore-backup", backup).access).toBe("ended");
  expect(await Promise.all([works(revoked), opens(oldSession)])).toEqual([false, false]);
});

test("restoring keeps the stricter state of each page, and names it", async () => {
  const { run, database, backup } = installation();
  run("import", EXAMPLE, "--yes");
  const [{ id, slug }] = run("list").trips;
  run("import", join(root, "examples", "utah-canyons"), "--yes");
  for (const one of [slug, "utah-canyons"]) run("publish", one);
  const using = (work) => withConnection(sqlite(database).dialect, work);
  const setPage = (trip, visibility, page_key = null) =>
    using((db) => db.updateTable("trips").set({ visibility, page_key }).where("slug", "=", trip).execute());
  const pages = () =>
    using((db) => db.selectFrom("trips").select(["visibility", "page_key"]).orderBy("slug").execute());
  await setPage(slug, "public");
  run("backup", backup);

  await setPage(slug, "link", "new-key");
  await setPage("utah-canyons", "public");
  const { narrowed, offline } = run("restore-backup", backup);
  expect([narrowed.toSorted(), offline]).toEqual([[slug, "utah-canyons"], []]);
  expect(await pages()).toEqual([
    { visibility: "link", page_key: "new-key" },
    { visibility: null, page_key: null },
  ]);

  run("unpublish", "utah-canyons");
  await using((db) => db.deleteFrom("trips").where("id", "=", id).execute());
  expect(run("restore-backup", backup).offline.toSorted()).toEqual([slug, "utah-canyons"]);
});
