// The command line, through the real binary.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Kysely, sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/project.js";
import { zipOf } from "../../test/fuzz/damage.ts";
import { rows, workbookOf } from "../../test/workbook.ts";
import { writeTrip } from "../index.ts";
import { sqlite } from "../store/sqlite.ts";
import { newTrip } from "../trip/edits/new-trip.ts";
import { listsOf, planOf, type Stop } from "../trip/trip.ts";

const BIN = join(root, "bin", "wendbook.js");
const uuid = (n: number) => `AAAAAAAA-0000-4000-8000-${String(n).padStart(12, "0")}`;
const [TRIP, TEMPLE, LUNCH] = [uuid(1), uuid(2), uuid(3)];

/** One day on which the temple runs half an hour into a booked lunch. */
function kyoto(temple: Partial<Stop> = {}) {
  const trip = newTrip(TRIP, { title: "Kyoto", zone: "Asia/Tokyo", startDate: "2027-04-06" });
  const stops: Stop[] = [
    { id: TEMPLE, rank: 0, dayId: "day-1", title: "Temple", kind: "activity", duration: 210, ...temple },
    { id: LUNCH, rank: 1, dayId: "day-1", title: "Lunch", kind: "meal", duration: 60, pin: 720 },
  ];
  const bookings = [{ id: uuid(4), stopId: LUNCH, title: "Table for two", confirmation: "T-42" }];
  return writeTrip({ ...trip, plan: planOf({ ...listsOf(trip.plan), stops, bookings }) }, "wendbook");
}

const CHANGES = JSON.stringify({
  version: 2,
  planID: TRIP,
  summary: "A calmer morning",
  changes: [
    {
      id: uuid(11),
      entity: "stop",
      entityID: TEMPLE,
      action: "update",
      field: "endTime",
      value: "2027-04-06T02:30:00Z",
    },
    {
      id: uuid(12),
      entity: "place",
      entityRef: "p",
      action: "create",
      values: { name: "Pond", latitude: 35, longitude: 135 },
    },
    { id: uuid(13), entity: "stop", entityID: TEMPLE, action: "link", values: { placeRef: "p" } },
    { id: uuid(14), entity: "stop", entityID: LUNCH, action: "delete", reason: "Eat later" },
  ],
});

function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), "wendbook-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const data = join(folder, "data");
  const env = { ...process.env, WENDBOOK_DATA: data, WENDBOOK_OFFLINE: "1", LC_ALL: "C" };
  const run = (args: string[], input = "", more = {}) =>
    spawnSync(process.execPath, [BIN, ...args], {
      env: { ...env, ...more },
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    });
  const json = (args: string[], input?: string) => JSON.parse(run([...args, "--json"], input).stdout);
  const serve = async () => {
    const child = spawn(process.execPath, [BIN, "serve", "--port", "0", "--json"], { env });
    const exited = once(child, "exit");
    onTestFinished(async () => void (await (child.kill("SIGKILL") && exited)));
    const [line] = await once(createInterface(child.stdout), "line");
    return { url: new URL(JSON.parse(line).url), child, exited };
  };
  return { folder, data, env, run, json, serve };
}

async function withKyoto(temple?: Partial<Stop>) {
  const box = sandbox();
  expect(box.json(["import", "-", "--yes"], await kyoto(temple))).toMatchObject({ trip: "kyoto", applied: true });
  return box;
}

const sentence = (pattern: RegExp) => ({
  status: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${pattern.source}[^\\n]*\\n$`)),
});

test("a change set is previewed, applied in part, undone and restored", async () => {
  const { run, json } = await withKyoto();
  const preview = run(["import", "-"], CHANGES).stdout;
  expect(preview).toMatch(/\d \[x\] .*Temple.*\n.*12:30 → 11:30/);
  expect(preview).toMatch(/4 \[ \] .*Lunch.*deletes/);
  expect(preview).toMatch(/Why: Eat later[\s\S]*changes fix\n.*You reach Lunch[\s\S]*Nothing was written/);

  const applied = json(["import", "-", "--yes"], CHANGES);
  expect(applied).toMatchObject({ applied: true, revision: 2, findings: [] });
  expect(applied.changes.map(({ selected }) => selected)).toEqual([true, true, true, false]);
  expect(json(["undo", "kyoto"])).toEqual({ trip: "kyoto", applied: true, revision: 3, undoes: 2 });
  expect(run(["undo", "kyoto"])).toMatchObject({ status: 0, stdout: "There is nothing to undo.\n" });
  expect(json(["restore", "kyoto", "2"])).toMatchObject({ applied: true, revision: 4 });
  expect(json(["show", "kyoto"]).days[0].stops[0]).toMatchObject({ place: "Pond", end: "2027-04-06T11:30:00+09:00" });
  expect(run(["history", "kyoto"]).stdout).toMatch(/^4 .*Restored.*\n3 .*Undid.*\n2 .*A calmer morning” {2}undone\n1 /);
});

test("--only takes exactly what it names, and --copy makes another trip", async () => {
  const { json } = await withKyoto();
  const only = (ids: string) => json(["import", "-", "--only", ids], CHANGES);
  expect(only(`${uuid(13)},nope`).error.problems.map(({ path }) => path)).toEqual(["nope", uuid(12)]);
  expect(only(`${uuid(13).toLowerCase()}, ${uuid(12)}`)).toMatchObject({
    revision: 2,
    findings: [{ code: "overlap" }],
  });
  expect(json(["import", "-", "--copy", "--yes"], await kyoto())).toMatchObject({ trip: "kyoto-2", revision: 1 });
  expect(json(["list"]).trips.map(({ slug }) => slug)).toEqual(["kyoto-2", "kyoto"]);
});

test("show tells a person and a script the same day", async () => {
  const { run, json } = await withKyoto();
  const shown = run(["show", "kyoto"]).stdout;
  expect(shown).toContain("  09:00–12:30  Temple\n               ↓ 30 min late\n");
  expect(shown).toContain("  Not checked: location unknown for 2 stops.\n");
  expect(shown).toContain("  12:00–13:00  Lunch  booked\n");
  expect(run(["show", "kyoto"], "", { LC_ALL: "zh_TW.UTF-8" }).stdout).toContain("遲到 30 分鐘");
  expect(json(["show", "kyoto"])).toMatchObject({
    days: [{ timeZone: "Asia/Tokyo", stops: [{ travelMinutes: null }, { overlapMinutes: 30, booked: true }] }],
    bookings: [{ title: "Table for two", confirmationNumber: "T-42" }],
    findings: [{ code: "overlap", severity: "error" }],
  });
});

test("looking makes no data folder, and --strict fails on a warning", async () => {
  const { data, run, json } = sandbox();
  expect(json(["check", "-", "--strict"], await kyoto())).toMatchObject({ findings: [{ code: "overlap" }] });
  expect(json(["import", "-"], await kyoto())).toMatchObject({ applied: false, revision: 0 });
  expect(json(["list"])).toEqual({ trips: [] });
  expect(existsSync(data)).toBe(false);

  const source = (await withKyoto()).json(["export", "kyoto", "--format", "travelpages"]);
  const doubtful = JSON.stringify({ ...source, phases: [{ ...source.phases[0], id: "Not A Slug" }] });
  expect(run(["check", "-"], doubtful)).toMatchObject({ status: 0, stdout: expect.stringContaining("phases[0].id") });
  expect(json(["check", "-", "--strict"], doubtful).error.code).toBe("strict");
});

test("export --format chat writes a request for a chat, from the agent's view", async () => {
  const { run } = await withKyoto();
  const { stdout } = run(["export", "kyoto", "--format", "chat", "--request", "Shorten the temple"]);
  expect(stdout).toMatch(/Shorten the temple[\s\S]*Table for two[\s\S]*wendbook-proposal/);
  expect(stdout).not.toContain("T-42");
});

test("nobody's text reaches the terminal as a control character", async () => {
  const title = "A\x1b[2J\x07\u009b\u202e\r\nB";
  const { run, json } = await withKyoto({ title });
  const outputs = [run(["show", "kyoto"]), run(["show", "kyoto", "--json"]), run(["import", "-"], CHANGES)];
  outputs.push(run(["export", "kyoto", "--format", "wendbook"]), run(["show", title]), run([title]));
  for (const { stdout, stderr } of outputs)
    expect((stdout + stderr).replaceAll("\n", "")).toMatch(/^[^\p{Cc}\u202e]+$/u);
  expect(json(["show", "kyoto"]).days[0].stops[0].title).toBe(title);
});

test("a large export arrives whole on a pipe or in a folder, and a reader may leave early", async () => {
  const details = "長".repeat(1_000_000);
  const { folder, env, run, json } = await withKyoto({ details });
  const args = ["export", "kyoto", "--format", "wendbook"];
  expect(JSON.stringify(JSON.parse(run(args).stdout)).includes(details)).toBe(true);
  expect(json([...args, "--out", folder]).path).toBe(join(folder, "kyoto.wendbook"));
  expect(readFileSync(join(folder, "kyoto.wendbook"), "utf8").includes(details)).toBe(true);

  const child = spawn(process.execPath, [BIN, ...args], { env });
  child.stdout.once("data", () => child.stdout.destroy());
  expect((await once(child, "exit"))[0]).toBe(0);
});

describe("usage", () => {
  test("every command's help has an example", () => {
    const { run } = sandbox();
    const commands = [...run(["--help"]).stdout.matchAll(/^ {2}(?!help|wendbook)([a-z]+) /gm)].map(([, name]) => name);
    expect(commands).toContain("restore");
    for (const name of commands) expect(run([name, "--help"]).stdout).toContain(`Example:\n  wendbook ${name}`);
  });

  test.each(["", "fly", "show", "restore kyoto first", "import - --yes --all", "export kyoto --format pdf"])(
    "“%s” exits with 2",
    (line) => {
      const { run, json } = sandbox();
      const args = line.split(" ").filter(Boolean);
      expect(run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/usage/i) });
      expect(json(args).error.code).toBe("usage");
    },
  );
});

describe("one sentence explains", () => {
  test("a file or a trip that is not there", () => {
    const { folder, run } = sandbox();
    expect(run(["import", join(folder, "gone.json")])).toMatchObject(sentence(/gone.json cannot be read: there is no/));
    expect(run(["check", folder])).toMatchObject(sentence(/No file of a trip folder/));
    expect(run(["show", "nowhere"])).toMatchObject(sentence(/no trip called “nowhere”/));
  });

  test("a data folder that cannot be written", () => {
    const { data, run } = sandbox();
    writeFileSync(data, "");
    for (const command of ["serve", "list"])
      expect(run([command])).toMatchObject(sentence(/data folder .* cannot be used/));
  });

  test("a database from a newer release", async () => {
    const { data, run } = await withKyoto();
    const db = new Kysely({ dialect: sqlite(join(data, "wendbook.db")).dialect });
    await sql`insert into migrations values (999)`.execute(db);
    await db.destroy();
    expect(run(["serve", "--port", "0"])).toMatchObject(sentence(/newer release/));
  });

  test("a port in use, and a host that is not this computer", async () => {
    const { run, serve } = sandbox();
    const { url } = await serve();
    expect(run(["serve", "--port", url.port])).toMatchObject(sentence(/Port \d+ is already in use/));
    expect(run(["serve", "--public-url", "trips.example/app"])).toMatchObject(sentence(/cannot be the public URL/));
  });
});

describe("the server", () => {
  test("announces what a command wrote, and stops cleanly with a stream open", async () => {
    const { run, serve } = await withKyoto();
    const { url, child, exited } = await serve();
    const { body } = await fetch(new URL("/api/trips/kyoto/events", url));
    run(["import", "-", "--yes"], CHANGES);
    let heard = "";
    for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      heard += text;
      if (heard.includes('"revision":2')) child.kill("SIGTERM");
    }
    expect(await exited).toEqual([0, null]);
  });

  test("and a second one share a database, and a kill loses nothing that was acknowledged", async () => {
    const { json, serve } = await withKyoto();
    const servers = await Promise.all([serve(), serve()]);
    const statuses = Array.from({ length: 30 }, async (_, i) => {
      const record = { id: `idea-${i}`, rank: i, title: "Idea", kind: "flex", duration: 5 };
      const body = JSON.stringify({
        requestId: `r${i}`,
        version: 1,
        operations: [{ op: "add", table: "stops", record }],
      });
      const init = { method: "POST", headers: { "content-type": "application/json" }, body };
      return (await fetch(new URL("/api/trips/kyoto/edits", servers[i % 2].url), init)).status;
    });
    expect(new Set(await Promise.all(statuses))).toEqual(new Set([200]));
    await Promise.all(servers.map(({ child, exited }) => child.kill("SIGKILL") && exited));
    const { revision, tray } = json(["show", "kyoto"]);
    expect([revision, tray.length]).toEqual([31, 30]);
  });
});

test("a workbook's tab, date order and columns are given as flags", () => {
  const { folder, run } = sandbox();
  const path = join(folder, "lisbon.xlsx");
  const wet = rows(["Date", "Activity", "Notes"], ["3/4/2027", "Indoors", "Tile museum"]);
  writeFileSync(path, zipOf(workbookOf({ Dry: rows(["Date", "Activity"], ["2027-04-03", "Beach"]), Wet: wet })));
  const importing = (...flags: string[]) => run(["import", path, "--yes", "--time-zone", "Europe/Lisbon", ...flags]);
  const refusals = [
    [["--tab", "Snow"], "The tabs are: Dry, Wet"],
    [["--tab", "wet"], "--date-order dmy"],
    [["--date-order", "ymd"], "mdy"],
    [["--columns", "C=colour"], "title"],
    [["--columns", "Z=title"], "no such column"],
  ] as const;
  for (const [flags, said] of refusals) {
    const { status, stderr } = importing(...flags);
    expect([status === 0, stderr]).toEqual([false, expect.stringContaining(said)]);
  }
  expect(importing("--tab", "wet", "--date-order", "mdy", "--columns", "c=title", "--columns", "B=ignore").status).toBe(
    0,
  );
  const { stdout } = run(["export", "lisbon", "--format", "csv"]);
  expect(stdout).toMatch(/"2027-03-04".*"Tile museum"/);
  expect(stdout).not.toMatch(/Beach|Indoors/);
});
