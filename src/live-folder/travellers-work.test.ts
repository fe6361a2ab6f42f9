import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { CAPE, CAVE, COVE, day, entry, FILES, LUNCH, place, serve, stop } from "../../test/live-folder.ts";
import { checkDestination, writeFolder } from "../cli/export-folder.ts";
import { LOCAL_OWNER as ME } from "../service/accounts/access.ts";
import { createContext } from "../service/context.ts";
import { addStop, importInto, setStop } from "../service/testing.ts";
import { exportTrip } from "../service/trips/exports.ts";
import { addJournalEntry } from "../service/trips/journal.ts";
import { createTrip } from "../service/trips/trips.ts";
import { backUp, withBackup } from "../store/backup/backup.ts";
import { openStore } from "../store/sql-store.ts";
import { sqlite } from "../store/sqlite.ts";
import { readFolder } from "./disk.ts";

const [FIRST, SECOND] = [1, 2].map((n) => `actuals/day-1/entry-00${n}.json`);
const MINE = { body: "My own words", photo: "seals.jpg" };
const addEntry = (title, more) => ({ op: "add", table: "journal", record: { id: title, ...entry(title, more) } });

describe("a place that a file drops waits", () => {
  const DROPPED = { "places/sights.json": [place("Cave", 44.2)] };

  test("while the traveller's own stop and meal choice are there, and asks nothing when it comes back", async () => {
    const f = await serve();
    const [{ id }, [meal]] = [await f.named("places", "Cape"), await f.all("meals")];
    const values = { chosenIds: [id], candidateIds: [...meal.candidateIds, id] };
    await f.edit(addStop("Picnic", { placeId: id }), { op: "set", table: "meals", id: meal.id, values });
    await f.save(DROPPED);
    expect([await f.named("stops", "Picnic"), await f.all("meals")]).toMatchObject([{ placeId: id }, [values]]);
    expect(await f.held()).toEqual([["Delete the place Cape", "deletes", "conflict"]]);
    await f.save({ "places/sights.json": FILES["places/sights.json"] });
    expect(await f.held()).toEqual([]);
  });

  test("while the deletion of its stop does", async () => {
    const f = await serve();
    const { id, placeId } = await f.named("stops", "Cape");
    await f.edit(setStop(id, { details: "Mine" }));
    await f.save({ ...DROPPED, "days/day-1.json": day(1, CAVE, COVE) });
    expect(await f.named("stops", "Cape")).toMatchObject({ placeId });
  });
});

describe("a journal entry with the traveller's words", () => {
  async function serveEntry() {
    const f = await serve({ ...FILES, [FIRST]: entry("Seals") });
    await f.edit({ op: "set", table: "journal", id: (await f.named("journal", "Seals")).id, values: MINE });
    await f.settle();
    return f;
  }

  test("keeps them when a file leaves them out, takes additions, and asks before a rewording", async () => {
    const f = await serveEntry();
    await f.save({ [FIRST]: entry("Seals", { rating: 9 }) });
    expect([f.read(FIRST), await f.held()]).toEqual([entry("Seals", { ...MINE, rating: 9 }), []]);
    const longer = entry("Seals", { ...MINE, body: "My own words. Then fog." });
    await f.save({ [FIRST]: longer });
    await f.stop();
    f.write(FIRST, { ...longer, body: "Fog." });
    await f.start();
    expect([f.read(FIRST), await f.all("journal")]).toMatchObject([longer, [longer]]);
    await f.acceptHeld();
    await f.settle();
    expect(f.read(FIRST).body).toBe("Fog.");
  });

  test("is written again after an agent puts back the very file that it had read", async () => {
    const f = await serveEntry();
    await f.save({ [FIRST]: entry("Seals") });
    expect(f.read(FIRST)).toEqual(entry("Seals", MINE));
  });

  test("moves to a new file when another entry takes its own, and comes back when that is deleted", async () => {
    const f = await serveEntry();
    const other = entry("Dinner", { time: "2027-06-01T19:00:00" });
    await f.save({ [FIRST]: other });
    await f.save({ [SECOND]: null });
    expect([f.read(FIRST), f.read(SECOND), await f.held()]).toEqual([other, entry("Seals", MINE), []]);
  });

  test.each([
    ["person", MINE.body],
    ["agent", "Rewritten"],
  ])("that is posted by the %s reads “%s” after its file is rewritten", async (kind, body) => {
    const f = await serve(FILES);
    const request = { requestId: "posted", dayNumber: 1, entry: entry("Seals", { body: MINE.body }) };
    await addJournalEntry(f.context, { ...ME, kind }, "coast", request);
    await f.settle();
    await f.save({ [FIRST]: entry("Seals", { body: "Rewritten" }) });
    expect(await f.all("journal")).toMatchObject([{ body }]);
  });

  test("that is newer than a restored backup stays on disk, and returns to the trip", async () => {
    const data = fs.mkdtempSync(join(tmpdir(), "wendbook-"));
    const [database, backup] = ["trips.db", "older.wendbook-backup"].map((name) => join(data, name));
    const store = await openStore(sqlite(database));
    onTestFinished(() => store.close().then(() => fs.rmSync(data, { recursive: true })));
    const f = await serve(FILES, async () => createContext(store));
    await backUp(sqlite(database), backup);
    await f.edit(addEntry("Seals", MINE));
    await f.settle();
    await withBackup(backup, ({ replace }) => replace(sqlite(database)));
    await f.settle();
    expect([f.read(FIRST), await f.all("journal")]).toMatchObject([entry("Seals", MINE), [MINE]]);
    expect(f.report).not.toHaveBeenCalled();
  });
});

describe("a folder and a trip of one name", () => {
  const OTHER = { "meta.json": { title: "Coast" }, "days/day-1.json": day(9, stop("Pier", 9)) };
  const refill = (f, files) => {
    fs.rmSync(f.at(""), { recursive: true, force: true });
    for (const [path, content] of Object.entries(files)) f.write(path, content);
  };

  test("stay apart if they are unrelated, until the folder is imported into the trip", async () => {
    const f = await serve({});
    await f.stop();
    await createTrip(f.context, ME, { title: "Coast", zone: "UTC", startDate: "2027-06-01", endDate: "2027-06-02" });
    await f.edit(addEntry("Private", MINE));
    refill(f, FILES);
    for (let start = 0; start < 2; start++) await f.start().then(f.stop);
    expect([await f.revision(), f.read(FIRST)]).toEqual([2, undefined]);
    expect(f.read("status.json")).toEqual({
      error: expect.objectContaining({ code: "folder-not-joined" }),
      trip: "coast",
      writtenUpTo: 0,
    });

    await importInto(f.context, JSON.parse(readFolder(f.at(""))), { trip: "coast" });
    await f.start();
    expect(f.read("status.json").error).toBeUndefined();
  });

  test("stay apart if the trip came from another folder", async () => {
    const f = await serve();
    await f.stop();
    refill(f, OTHER);
    await f.start();
    expect([await f.revision(), f.read("status.json").error.code]).toEqual([1, "folder-not-joined"]);
  });

  test.each([
    ["every file has changed", (status) => ({ "days/day-1.json": OTHER["days/day-1.json"], "status.json": status })],
    ["release 0.1.0 served it", ({ tripId, ...status }) => ({ ...OTHER, "status.json": status })],
    ["status.json is gone", () => ({ ...FILES, "days/day-2.json": day(2, stop("Pier", 9)) })],
  ])("stay joined when %s", async (_, filesFrom) => {
    const f = await serve();
    await f.stop();
    refill(f, filesFrom(f.read("status.json")));
    await f.start();
    expect(await f.named("stops", "Pier")).toBeDefined();
  });
});

test("an export replaces only files that its trip has read or written", async () => {
  const f = await serve();
  await f.stop();
  const exportTo = async (slug, out) => {
    await checkDestination(f.context, ME, slug, out);
    writeFolder(out, (await exportTrip(f.context, ME, slug, "palace")).text);
  };
  const refusal = (code) => ({ reason: { code } });
  await createTrip(f.context, ME, { title: "Kyoto", zone: "UTC", startDate: "2027-06-01", endDate: "2027-06-02" });
  await expect(exportTo("kyoto", f.at(""))).rejects.toMatchObject(refusal("error.folder-of-other-trip"));
  expect(f.read("meta.json")).toEqual(FILES["meta.json"]);

  for (const details of ["Once", "Twice"]) {
    await f.edit(setStop((await f.named("stops", "Cape")).id, { details }));
    await exportTo("coast", f.at(""));
    expect(f.read("days/day-1.json").stops[0]).toEqual({ ...CAPE, purpose: details });
  }
  f.write("meals/2-lunch.json", { ...LUNCH, budget: 20 });
  await expect(exportTo("coast", f.at(""))).rejects.toMatchObject(refusal("error.folder-has-changes"));
  await importInto(f.context, JSON.parse(readFolder(f.at(""))));
  await exportTo("coast", f.at(""));
  expect(f.read("meals/2-lunch.json").budget).toBe(20);

  const zip = f.at("out.zip");
  for (const details of ["Zipped", "Zipped again"]) {
    await f.edit(setStop((await f.named("stops", "Cape")).id, { details }));
    await exportTo("coast", zip);
  }
  const own = fs.readFileSync(zip);
  const adding = (path, text) => zipSync({ ...unzipSync(own), [`coast/${path}`]: strToU8(text) });
  for (const [slug, bytes, code] of [
    ["kyoto", own, "error.zip-in-the-way"],
    ["coast", strToU8("Dear diary"), "error.zip-in-the-way"],
    ["coast", adding("notes.txt", "Mine"), "error.zip-in-the-way"],
    ["coast", adding("days/day-9.json", JSON.stringify(day(9, stop("Pier", 9)))), "error.folder-has-changes"],
  ]) {
    fs.writeFileSync(zip, bytes);
    await expect(exportTo(slug, zip)).rejects.toMatchObject(refusal(code));
    expect(fs.readFileSync(zip).equals(bytes)).toBe(true);
  }
});
