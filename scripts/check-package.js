// Installs the last commit in empty folders, packed and from git, and uses each as a newcomer would.
// It checks the Node that runs it. It needs git and the npm registry, so it is no part of `npm test`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { ensureInstalled, root, runTool } from "./project.js";

const TRIP = "kyoto-to-kamiyama";
const MOST_MIB = 100;

const PROGRAM = `
import { readFileSync } from "node:fs";
import { findBestOrder, findingsOf, readTrip, Refusal, scheduleOf, writeTrip } from "wendbook";

const { trip } = await readTrip(readFileSync("trip.tpnote"));
const again = await readTrip(await writeTrip(trip, "wendbook"));
const visits = [0, 60].map((duration) => ({ duration, windows: [] }));
console.log(JSON.stringify({
  days: scheduleOf(again.trip.plan).length,
  findings: findingsOf(trip.plan).map(({ code }) => code),
  travel: findBestOrder({ travel: [[0, 10], [15, 0]], visits })?.travel,
  refused: await readTrip("{").catch((error) => error instanceof Refusal),
}));
`;

const TYPED_PROGRAM = `
import { type DaySchedule, readTrip, scheduleOf, type Stop, writeTrip } from "wendbook";

const { trip } = await readTrip("");
export const days: DaySchedule[] = scheduleOf(trip.plan);
export const titles: string[] = [...trip.plan.stops.values()].map(({ title }: Stop) => title);
// @ts-expect-error A duration is a number.
export const duration: string | undefined = days[0]?.stops[0]?.stop.duration;
// @ts-expect-error There is no such format.
await writeTrip(trip, "pdf");
`;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("WENDBOOK_"))),
  PATH: dirname(process.execPath) + delimiter + process.env.PATH,
  WENDBOOK_OFFLINE: "1",
  WENDBOOK_DATA: "data",
};

const outputOf = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const binIn = (folder) => join(folder, "node_modules", ".bin", "wendbook");
const packaged = (folder, ...path) => join(folder, "node_modules", "wendbook", ...path);

/** Returns how many days the trip has, and leaves it in `trip.tpnote`. */
function checkCommands(folder) {
  const wendbook = (...args) => JSON.parse(outputOf(folder, binIn(folder), ...args, "--json"));
  const findings = () => wendbook("show", TRIP).findings.map(({ code }) => code);
  const changes = packaged(folder, "examples", "make-thursday-work.tpnotechanges");
  assert.equal(wendbook("import", packaged(folder, "examples", `${TRIP}.wendbook`), "--yes").trip, TRIP);
  assert.notDeepEqual(wendbook("import", changes).changes, []);
  assert.deepEqual(findings(), ["overlap"], "A review changes nothing");
  assert.equal(wendbook("import", changes, "--yes").revision, 2);
  assert.deepEqual(findings(), [], "The changes mend Thursday");
  assert.equal(wendbook("undo", TRIP).undoes, 2);
  assert.deepEqual(findings(), ["overlap"], "Undoing takes them back");
  wendbook("export", TRIP, "--format", "tpnote", "--out", "trip.tpnote");
  assert.deepEqual(wendbook("import", "trip.tpnote").changes, [], "The export holds the same trip");
  wendbook("publish", TRIP);
  return wendbook("show", TRIP).days.length;
}

/** The flight's time is only in the PDF's text, and the passenger only in its barcode. */
function checkTicket(folder) {
  const ticket = join(root, "test", "fixtures", "files", "boarding-pass.pdf");
  assert.match(
    outputOf(folder, binIn(folder), "import", ticket, "--trip", TRIP),
    /07:10.*ALEX SAMPLE|ALEX SAMPLE.*07:10/s,
  );
}

function checkLibrary(folder, days) {
  writeFileSync(join(folder, "program.mjs"), PROGRAM);
  const found = JSON.parse(outputOf(folder, process.execPath, "program.mjs"));
  assert.deepEqual([found.days, found.travel, found.refused], [days, 25, true]);
  assert.ok(found.findings.includes("overlap"));
  writeFileSync(join(folder, "typed.mts"), TYPED_PROGRAM);
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.mts"];
  assert.ok(runTool("typescript", "tsc", flags, { cwd: folder }), "The library's types compile");
}

async function checkServer(folder) {
  const options = { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] };
  const server = spawn(binIn(folder), ["serve", "--port", "0", "--json"], options);
  const exited = once(server, "exit");
  try {
    const { url } = JSON.parse((await createInterface(server.stdout)[Symbol.asyncIterator]().next()).value);
    const textAt = async (path) => {
      const response = await fetch(url + path);
      assert.equal(response.status, 200, path);
      return response.text();
    };
    const assets = (await textAt(`/planner/?trip=${TRIP}`)).match(/\/assets\/[^"]+/g);
    for (const path of [...assets, "/sw.js", "/api/openapi.json", `/journeys/${TRIP}/`]) await textAt(path);
    assert.equal(JSON.parse(await textAt("/api/trips")).trips[0].slug, TRIP);
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

function checkLicences(folder) {
  assert.match(readFileSync(packaged(folder, "LICENSE"), "utf8"), /MIT/);
  for (const [part, bundled] of Object.entries({
    cli: "commander",
    web: "@fontsource-variable/inter",
    library: "ical.js",
  })) {
    assert.ok(readFileSync(packaged(folder, "dist", part, "licenses.md"), "utf8").includes(`\n## ${bundled} `), part);
  }
}

function mebibytesIn(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)).size);
  return Math.round(sizes.reduce((sum, size) => sum + size) / 2 ** 20);
}

async function check(folder, what, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  outputOf(folder, "npm", "install", "--no-audit", "--no-fund", source);
  checkLibrary(folder, checkCommands(folder));
  checkTicket(folder);
  await checkServer(folder);
  checkLicences(folder);
  const size = mebibytesIn(join(folder, "node_modules"));
  assert.ok(size <= MOST_MIB, `The installation takes ${size} MiB`);
  console.log(`passed  ${what}, on Node ${process.versions.node}: ${size} MiB installed`);
}

ensureInstalled();
const work = mkdtempSync(join(tmpdir(), "wendbook-package-"));
try {
  const clone = join(work, "clone");
  outputOf(work, "git", "clone", root, clone);
  outputOf(clone, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund");
  const [{ filename }] = JSON.parse(outputOf(clone, "npm", "pack", "--json"));
  await check(join(work, "packed"), "npm pack", join(clone, filename));
  await check(join(work, "git"), "npm install git+file://…", `git+${pathToFileURL(clone)}`);
} finally {
  rmSync(work, { recursive: true, force: true });
}
