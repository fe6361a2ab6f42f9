import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { CAPE, CAVE, COVE, day, entry, FILES, LUNCH, place, serve, stop } from "../../test/live-folder.ts";
import { writeFolder } from "../cli/export-folder.ts";
import guide from "../formats/palace/guide.md?raw";
import { LOCAL_OWNER as ME } from "../service/accounts/access.ts";
import { declineProposal } from "../service/inbox/inbox.ts";
import { undoLast } from "../service/revisions/edits.ts";
import { addStop, importInto, setStop } from "../service/testing.ts";
import { exportTrip } from "../service/trips/exports.ts";
import { deleteTrip, recoverTrip } from "../service/trips/trips.ts";
import { daysOf } from "../trip/queries.ts";

describe("a saved file", () => {
  test("lands unasked as one revision under its name, and a late place joins its stop", async () => {
    const f = await serve();
    f.write("places/late.json", [place("cove", 44.4)]);
    await vi.waitFor(async () => expect((await f.named("stops", "Cove")).placeId).toBeDefined(), 10_000);
    const [newest] = await f.context.store.revisions((await f.state()).id, { after: 1 });
    expect(newest.source.title).toBe("places/late.json");
    expect(newest.patch.map(({ table }) => table).sort()).toEqual(["files", "places", "stops"]);
    await f.save({
      "places/late.json": JSON.stringify([place("cove", 44.4)], null, 4),
      "meals/1-dawn.json": { ...LUNCH, label: "Dawn" },
    });
    expect(await f.revision()).toBe(3);
    expect(f.read("status.json")).toMatchObject({ revision: 3, meals: [{ label: "Dawn" }, { label: "Lunch" }] });
  });

  test("keeps its stops' identity and the person's edits, and deletes what it drops", async () => {
    const f = await serve();
    const [cape, cave] = [await f.named("stops", "Cape"), await f.named("stops", "Cave")];
    const reminder = { id: "r", stopId: cave.id, minutesBefore: 5 };
    await f.edit(setStop(cape.id, { details: "Mine" }), addStop("Picnic"), {
      op: "add",
      table: "reminders",
      record: reminder,
    });
    await f.save({ "days/day-1.json": day(1, stop("Pier", 7), stop("CAVE", 8), stop("Cape", 10)) });
    expect(await f.order("day-1")).toEqual(["Pier", "CAVE", "Cape", "Picnic"]);
    expect(await f.named("stops", "Cape")).toMatchObject({ id: cape.id, pin: 600, details: "Mine" });
    await f.save({ "days/day-1.json": day(1, stop("Cape", 10)), "days/day-2.json": day(2, CAVE) });
    expect([await f.order("day-2"), await f.all("reminders"), await f.held()]).toEqual([["Cave"], [reminder], []]);
  });

  test("corrects a place without making another, and cannot bring back one that the person deleted", async () => {
    const f = await serve();
    const [cape, cave] = [await f.named("places", "Cape"), await f.named("places", "Cave")];
    await f.edit({ op: "remove", table: "places", id: cave.id });
    await f.save({ "places/sights.json": [place("Cape", 44.9), place("Cave", 44.2)], "days/day-2.json": day(2, CAVE) });
    expect(await f.named("places", "Cape")).toMatchObject({ id: cape.id, latitude: 44.9 });
    expect([await f.named("places", "Cave"), await f.order("day-2"), await f.held()]).toEqual([
      undefined,
      ["Cave"],
      [],
    ]);
  });

  test("that is undone stays undone through a restart", async () => {
    const f = await serve();
    await f.save({ "days/day-2.json": day(2, CAPE) });
    await undoLast(f.context, ME, "coast", { requestId: "u" });
    await f.stop();
    f.write("pack.json", ["Map"]);
    await f.start();
    expect([await f.order("day-2"), await f.all("packing"), await f.revision()]).toMatchObject([
      [],
      [{ title: "Map" }],
      4,
    ]);
  });
});

describe("the inbox holds", () => {
  test("conflicts and what is booked, while the rest lands, until the files or the person settle them", async () => {
    const f = await serve();
    const [cape, cave] = [await f.named("stops", "Cape"), await f.named("stops", "Cave")];
    await f.edit(setStop(cape.id, { pin: 500 }), setStop(cave.id, { booked: true }));
    await f.save({ "days/day-1.json": day(1, stop("Cape", 8), stop("Cave", 12), stop("Cove", 15)) });
    const pins = async () => (await f.all("stops")).map(({ pin }) => pin);
    expect(await pins()).toEqual([500, 660, 900]);
    const both = [
      ["Change the fixed time of the stop Cape", "conflict"],
      ["Change the fixed time of the stop Cave", "booked"],
    ];
    expect(await f.held()).toEqual(both);
    expect(f.read("status.json").waiting).toMatchObject([{ name: "Cape" }, { name: "Cave", because: ["booked"] }]);

    const before = await f.waiting();
    await f.save({ "pack.json": ["Map"] });
    await f.stop();
    await f.start();
    expect(await f.waiting()).toEqual(before);
    await f.save({ "days/day-1.json": day(1, stop("Cape", 7), CAVE, stop("Cove", 15)) });
    expect(await f.held()).toEqual([both[0]]);
    await f.acceptHeld();
    expect([await pins(), await f.waiting()]).toEqual([[420, 660, 900], []]);
  });

  test("a new order for a day that the person has reordered too", async () => {
    const f = await serve();
    await f.edit({ op: "move", ids: [(await f.named("stops", "Cove")).id], dayId: "day-1", position: [] });
    await f.save({ "days/day-1.json": day(1, CAVE, CAPE, COVE) });
    expect(await f.order("day-1")).toEqual(["Cove", "Cape", "Cave"]);
    expect(await f.held()).toEqual([[expect.stringContaining("within"), "conflict"]]);
  });

  test("a booked stop that one file drops and another takes up later, as a move", async () => {
    const f = await serve();
    const { id } = await f.named("stops", "Cave");
    await f.edit(setStop(id, { booked: true }));
    await f.save({ "days/day-1.json": day(1, CAPE, COVE) });
    expect((await f.held())[0]).toContain("Delete the stop Cave");
    await f.save({ "days/day-2.json": day(2, CAVE) });
    expect(await f.held()).toEqual([["Move “Cave” to Wed 2 Jun", "booked", "conflict"]]);
    await f.acceptHeld();
    expect(await f.named("stops", "Cave")).toMatchObject({ id, dayId: "day-2" });
  });

  test("a file that vanishes, but not one that is renamed or comes back", async () => {
    const f = await serve();
    await f.save({ "meals/2-lunch.json": null, "meals/3-lunch.json": LUNCH });
    expect([(await f.all("meals")).length, await f.held()]).toEqual([1, []]);
    await f.save({ "places/sights.json": null });
    expect(await f.held()).toEqual([
      ["Delete the place Cape", "deletes"],
      ["Delete the place Cave", "deletes"],
    ]);
    await f.save({ "places/sights.json": FILES["places/sights.json"] });
    expect([(await f.all("places")).length, await f.held()]).toEqual([4, []]);

    await f.save({ "days/day-1.json": null });
    await declineProposal(f.context, ME, (await f.waiting())[0].id);
    await f.save({ "pack.json": [] });
    expect([await f.order("day-1"), await f.held()]).toEqual([["Cape", "Cave", "Cove"], []]);
  });
});

describe("the app writes", () => {
  test("a meal's choice and the ticks, makes no revision of the echo, and defends the choice", async () => {
    const f = await serve();
    const [[meal], luna] = [await f.all("meals"), await f.named("places", "Luna")];
    const tick = { op: "add", table: "ticks", record: { id: "t", title: "Hat" } };
    await f.edit({ op: "set", table: "meals", id: meal.id, values: { chosenIds: [luna.id] } }, tick);
    await f.settle();
    await f.settle();
    expect(f.read("meals/2-lunch.json")).toEqual({ ...LUNCH, selected: ["Luna"] });
    expect([f.read("pack-state.json"), await f.revision()]).toEqual([{ Hat: true }, 2]);

    await f.save({ "meals/2-lunch.json": { ...LUNCH, budget: 20, selected: [] } });
    expect(f.read("meals/2-lunch.json")).toEqual({ ...LUNCH, budget: 20, selected: ["Luna"] });
    await f.save({ "meals/2-lunch.json": { ...LUNCH, selected: ["Mo's"], candidates: [LUNCH.candidates[0]] } });
    expect(await f.all("meals")).toMatchObject([{ chosenIds: [luna.id], candidateIds: [expect.any(String), luna.id] }]);
    expect((await f.held()).map(([said]) => said)).toEqual([
      "Change the choice of the meal Lunch",
      "Delete the place Luna",
    ]);
  });

  test("journal entries, numbered on from the highest, and follows their edits on either side", async () => {
    const f = await serve({ ...FILES, "actuals/day-1/entry-004.json": entry("Old", { mood: "fine" }) });
    const replies = await Promise.all(["A", "B"].map((title) => f.post({ dayIndex: 0, entry: entry(title) })));
    const paths = await Promise.all(replies.map(async (reply) => (await reply.json()).file));
    expect(paths.toSorted()).toEqual(["actuals/day-1/entry-005.json", "actuals/day-1/entry-006.json"]);
    expect([f.read(paths[0]), f.read("actuals/day-1/meta.json")]).toEqual([entry("A"), { label: "Day 1" }]);

    const [old, a, b] = await Promise.all(["Old", "A", "B"].map((title) => f.named("journal", title)));
    await f.save({ [paths[0]]: entry("A", { rating: 9 }) });
    expect(await f.named("journal", "A")).toMatchObject({ id: a.id, rating: 9, dayId: "day-1" });
    await f.edit(
      { op: "set", table: "journal", id: old.id, values: { body: "More" } },
      { op: "remove", table: "journal", id: b.id },
    );
    await f.settle();
    expect([f.read("actuals/day-1/entry-004.json"), f.read(paths[1])]).toEqual([
      entry("Old", { mood: "fine", body: "More" }),
      undefined,
    ]);
  });

  test("nothing that a restart takes for news, though the trip changed meanwhile", async () => {
    const f = await serve();
    const { id, file } = await (
      await f.post({ dayIndex: 4, entry: entry("Late", { time: "2027-06-05T19:00Z" }) })
    ).json();
    expect([file, f.read(file).time]).toEqual(["actuals/day-5/entry-001.json", "2027-06-05T12:00:00"]);
    await f.edit({ op: "add", table: "ticks", record: { id: "t", title: "Hat" } });
    await f.stop();
    await f.edit({ op: "remove", table: "ticks", id: "t" }, { op: "remove", table: "journal", id });
    await f.start();
    expect([await f.revision(), f.read(file), f.read("pack-state.json")]).toEqual([4, undefined, { Hat: false }]);
  });
});

describe("bad input", () => {
  test("a half-written file keeps its last good content, and stops nothing else", async () => {
    const f = await serve();
    await f.save({
      "places/sights.json": '[{"name": "Ca',
      "places/.sights.json.swp": "?",
      "days/day-2.json": day(2, CAPE),
    });
    expect(await f.order("day-2")).toEqual(["Cape"]);
    await vi.waitFor(
      () => expect(f.read("status.json").findings[0].message).toMatch(/sights.json.*ends early/),
      10_000,
    );
    expect(await f.named("places", "Cape")).toBeDefined();
    await f.save({ "places/sights.json": FILES["places/sights.json"] });
    expect(f.read("status.json").files.filter(({ state }) => state !== "ok")).toEqual([]);
  });

  test("no link is read or written through", async () => {
    const f = await serve();
    const [secret, elsewhere] = [join(f.outside, "secret.json"), join(f.outside, "elsewhere")];
    fs.writeFileSync(secret, JSON.stringify([place("Secret")]));
    fs.mkdirSync(elsewhere);
    await f.stop();
    fs.rmSync(f.at("status.json"));
    for (const path of ["places/link.json", "status.json"]) fs.symlinkSync(secret, f.at(path));
    for (const path of [f.at("actuals"), join(f.root, "linked")]) fs.symlinkSync(elsewhere, path);
    await f.start();
    expect((await f.post({ dayIndex: 0, entry: entry("Kept") })).status).toBe(201);
    await f.save({ "days/day-2.json": day(2, CAPE) });
    expect([await f.named("places", "Secret"), fs.readdirSync(elsewhere)]).toEqual([undefined, []]);
    expect(JSON.parse(fs.readFileSync(secret, "utf8"))).toEqual([place("Secret")]);
    expect(f.report.mock.calls.map(([name]) => name)).toEqual(["linked", "coast"]);
    expect(f.read("status.json")).toMatchObject({ error: { code: "unwritable" }, days: [{}, { stops: [{}] }] });

    fs.rmSync(f.at("actuals"));
    await f.settle();
    expect(f.read("actuals/day-1/entry-001.json")).toEqual(entry("Kept"));
  });

  test("a post is refused for a bad entry, a path or an unknown trip", async () => {
    const f = await serve();
    const status = async (...request) => (await f.post(...request)).status;
    for (const bad of [entry("x".repeat(61)), entry("x", { rating: 11 }), entry("x", { time: "soon" }), {}]) {
      expect(await status({ dayIndex: 0, entry: bad })).toBe(400);
    }
    const good = { dayIndex: 0, entry: entry("🦀".repeat(60), { kind: "Food", body: null }) };
    const statuses = [
      await status(good, "../coast"),
      await status(good, "moon"),
      await status({ ...good, dayIndex: -1 }),
    ];
    expect([...statuses, await f.revision(), await status(good)]).toEqual([400, 404, 400, 1, 201]);
  });

  test("a trip in the bin is left there, and catches up when it is recovered", async () => {
    const f = await serve();
    await deleteTrip(f.context, ME, "coast");
    await f.save({ "days/day-2.json": day(2, CAPE) });
    expect(f.read("status.json").error.code).toBe("trip-in-bin");
    await recoverTrip(f.context, ME, "coast");
    await f.settle();
    expect(await f.order("day-2")).toEqual(["Cape"]);
  });
});

test("any trip can be exported into a palace and go live as it is", async () => {
  const f = await serve({});
  const sample = fs.readFileSync(new URL("../../examples/kyoto-to-kamiyama.wendbook", import.meta.url), "utf8");
  await importInto(f.context, { ...JSON.parse(sample), slug: "coast" });
  const before = (await f.state()).trip.plan;
  await f.stop();
  writeFolder(f.at(""), (await exportTrip(f.context, ME, "coast", "palace")).text);
  await f.start();
  expect([(await f.state()).trip.plan, await f.held()]).toEqual([before, []]);
  await f.save({ "days/day-1.json": { ...f.read("days/day-1.json"), label: "Landing" } });
  expect(daysOf((await f.state()).trip.plan)[0].title).toBe("Landing");
});

test("every example in the agents' guide is a sound file", async () => {
  const paths = ["meta", "places/a", "meals/1-a", "places/safety", "weather", "days/day-1"];
  const examples = [...guide.matchAll(/```json\n(.*?)```/gs)].map(([, text], i) => [`${paths[i]}.json`, text]);
  const f = await serve(Object.fromEntries(examples));
  expect(f.read("status.json").files.map(({ state }) => state)).toEqual(paths.map(() => "ok"));
  expect((await f.post(JSON.parse(/-d '(.*)'/s.exec(guide)[1]))).status).toBe(201);
});
