import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../scripts/project.js";
import { DATA_VERSION } from "../src/trip/engine/revision.ts";
import { connectAgent } from "../test/agent.ts";
import { startApp } from "./harness.ts";
import { choose } from "./planner-trip.ts";
import { button, change, editStop, expectAccessible, stopOf, titles, tripOf } from "./review-support.ts";

const SOON = { timeout: 30_000 };

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "wendbook-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server with a new trip folder, `coast`, live under it. */
async function startLive() {
  const palace = scratch();
  const app = await startApp({}, ["--palace", palace]);
  const folder = join(palace, "coast");
  app.cli("new-folder", folder, "--title", "Coast", "--start-date", "2027-06-01", "--end-date", "2027-06-02");
  await expect.poll(() => titles(app), SOON).toEqual(["Coast"]);
  const save = (path: string, content: unknown): void =>
    writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
  return { app, folder, save };
}

test("the road trip opens from the home page, leaves as a zip, and comes back as a zip, a folder or a drop", async () => {
  const app = await startApp();
  const page = await app.open();
  await button(page, "Open the road trip").click();
  await page.getByRole("heading", { name: "Into Arches" }).waitFor();
  await choose(page, "Print and export");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, /PalaceTravel folder/).click()]);
  const zip = join(scratch(), download.suggestedFilename());
  await download.saveAs(zip);
  expect(app.cli("import", zip)).toMatchObject({ trip: "utah-canyons", changes: [] });

  const home = await (await startApp()).open();
  const example = join(root, "examples", "utah-canyons");
  for (const [way, path] of [
    ["Choose a file", zip],
    ["Choose a folder", example],
    ["drop", example],
  ] as const) {
    await home.goto("/");
    await button(home, /Import/)
      .first()
      .waitFor();
    if (way === "drop") {
      const session = await home.context().newCDPSession(home);
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"] as const) {
        await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
      }
    } else {
      await button(home, /Import/)
        .first()
        .click();
      const [chooser] = await Promise.all([home.waitForEvent("filechooser"), button(home, way).click()]);
      await chooser.setFiles(path);
    }
    await home.getByRole("dialog").getByText("Highway 12").first().waitFor();
  }
});

test("a person watches agents' files arrive, sees what is wrong with one, and decides what was held back", async () => {
  const { app, folder, save } = await startLive();
  const page = await app.open("/planner/?trip=coast");
  const day = (arrival: string) => ({ date: "2027-06-01", label: "<b>North</b>", stops: [{ name: "Cape", arrival }] });
  save("days/day-1.json", day("9:00 AM"));
  await page.getByRole("heading", { name: "<b>North</b>" }).waitFor();
  save("places/sights.json", '[{"name": "Ca');
  await choose(page, "Needs a look");
  const findings = page.getByRole("dialog", { name: "Needs a look" });
  await findings.getByText(/sights.json cannot be used/).waitFor();
  expect(await findings.getByText("Nothing needs a look").count()).toBe(0);
  await findings.getByRole("button", { name: "See why" }).click();
  const research = page.getByRole("dialog", { name: "Research" });
  await research.getByText(/ends early, at line 1/).waitFor();
  await research.getByRole("listitem").filter({ hasText: "days/day-2.json" }).getByText("Not yet").waitFor();
  await expectAccessible(page);
  save("places/sights.json", [{ name: "Cape", lat: 44.1, lng: -124.1, category: "landmark" }]);
  await research.getByText("3 of 8 files are in").waitFor();
  await page.keyboard.press("Escape");

  await editStop(app, "coast", "Cape", { booked: true });
  save("days/day-1.json", day("10:00 AM"));
  await page.getByRole("button", { name: /Inbox/ }).click();
  await page.getByText("days/day-1.json").first().click();
  await change(page, "Change the fixed time of the stop Cape").check();
  await button(page, /^Apply/).click();
  await expect.poll(async () => (await stopOf(app, "coast", "Cape"))?.pin, SOON).toBe(600);

  const agent = await connectAgent(new StreamableHTTPClientTransport(new URL("/mcp", app.url)));
  const entry = { trip: "coast", day: 1, time: "2027-06-01T10:20", kind: "stop", title: "Fog" };
  for (const _ of ["first", "again"]) expect(await agent.call("add_journal_entry", entry)).toContain("entry-001.json");
  expect(readdirSync(join(folder, "actuals", "day-1"))).toEqual(["entry-001.json", "meta.json"]);
});

/** Each round rewrites its places and its day with one more of each. Odd writers save in place, in two halves. */
const WRITER = `
  import fs from "node:fs";
  import { setTimeout as sleep } from "node:timers/promises";
  const [folder, n, rounds] = [process.argv[1], Number(process.argv[2]), Number(process.argv[3])];
  async function save(path, content) {
    const [file, text] = [folder + "/" + path, JSON.stringify(content)];
    const target = n % 2 ? file : file + ".tmp";
    fs.writeFileSync(target, text.slice(0, 20));
    await sleep(15);
    fs.appendFileSync(target, text.slice(20));
    if (target !== file) fs.renameSync(target, file);
  }
  for (let round = 1; round <= rounds; round++) {
    const names = Array.from({ length: round }, (_, i) => n + "." + i);
    await save("places/" + n + ".json", names.map((name, i) => ({ name, lat: 40 + n, lng: -120 + i / 50 })));
    await save("days/day-" + n + ".json", { date: "2027-06-" + (10 + n), stops: names.map((name) => ({ name })) });
    fs.mkdirSync(folder + "/actuals/day-1", { recursive: true });
    await save("actuals/day-1/by-" + n + ".json", { time: "2027-06-11T09:00", kind: "note", title: n + " at " + round });
    await sleep(100);
  }
`;

test("ten processes writing one folder while a person edits, and the server is killed, lose nothing", async () => {
  const { app, folder } = await startLive();
  const [WRITERS, ROUNDS] = [10, 12];
  let isWriting = true;
  const writers = Array.from({ length: WRITERS }, (_, i) =>
    promisify(execFile)(process.execPath, ["--input-type=module", "-e", WRITER, folder, `${i + 1}`, `${ROUNDS}`]),
  );
  const written = Promise.all(writers).finally(() => {
    isWriting = false;
  });

  const noted: string[] = [];
  while (isWriting || noted.length < 6) {
    const stop = (await tripOf(app, "coast")).trip.plan.stops?.find(({ id }) => !noted.includes(id));
    if (!stop) continue;
    const operations = [{ op: "set", table: "stops", id: stop.id, values: { details: "Mine" } }];
    await app.api("POST", "/api/trips/coast/edits", { requestId: randomUUID(), version: DATA_VERSION, operations });
    const entry = { time: "2027-06-11T09:00", kind: "note", title: `Mine ${noted.push(stop.id)}` };
    await app.api("POST", "/api/travel/actuals?tripId=coast", { dayIndex: 0, entry });
    if (noted.length === 3) await app.restart();
  }
  await written;

  const tally = async () => {
    const { plan, log } = (await tripOf(app, "coast")).trip;
    const entries = join(folder, "actuals", "day-1");
    const onDisk = readdirSync(entries).filter((name) => /^(entry|by)-.*json$/.test(name));
    return {
      places: plan.places?.length,
      joined: plan.stops?.filter(({ placeId }) => placeId).length,
      noted: plan.stops?.flatMap(({ id, details }) => (details === "Mine" ? id : [])).sort(),
      journal: log.journal?.map(({ title }) => title).sort(),
      onDisk: onDisk.map((name) => JSON.parse(readFileSync(join(entries, name), "utf8")).title).sort(),
      bad: log.files?.filter(({ faults, held }) => faults || held),
    };
  };
  const journal = [...noted.map((_, i) => `Mine ${i + 1}`), ...writers.map((_, i) => `${i + 1} at ${ROUNDS}`)].sort();
  const all = WRITERS * ROUNDS;
  await expect
    .poll(tally, SOON)
    .toEqual({ places: all, joined: all, noted: noted.sort(), journal, onDisk: journal, bad: [] });
});
