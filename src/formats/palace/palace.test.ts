import { readdirSync, readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fileFindings } from "../../schedule/findings/files.ts";
import { findingsOf } from "../../schedule/findings/findings.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { openTrip } from "../../service/revisions/state.ts";
import { addStop, emptyContext, importInto, requestFor, reviewOf, setStop } from "../../service/testing.ts";
import { exportTrip } from "../../service/trips/exports.ts";
import { daysOf, stopsOf } from "../../trip/queries.ts";
import { formatClock } from "../../trip/time/dates.ts";
import { writeDocument } from "../formats.ts";
import { readDocument } from "../input/read-document.ts";
import { listZip } from "../input/zip.ts";
import { folderInZip } from "./decode-files.ts";
import { clockIn, metersIn, minutesIn } from "./quantities.ts";
import { zipOfFolder } from "./zip.ts";

const EXAMPLES = new URL("../../../examples/", import.meta.url);
const textOf = (content) => (typeof content === "string" ? content : JSON.stringify(content));
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));
const folder = (files, name = "coast") => ({ format: "palace", name, files: mapValues(files, textOf) });
const place = (name, lat, lng, more = {}) => ({ name, lat, lng, category: "landmark", ...more });
const day = (date, stops = [], drives = undefined) => ({ date, label: date, stops, drives });

async function tripOf(files) {
  return (await readDocument({ text: JSON.stringify(folder(files)) })).reading.create("ID");
}

async function written(trip) {
  const { text } = await writeDocument(trip, "palace", { slug: "coast", revision: 1, now: 0 });
  return mapValues(JSON.parse(text).files, JSON.parse);
}

const COAST = {
  "meta.json": { title: "Coast", dates: { start: "2027-06-01", end: "2027-06-02" }, travelers: 2, mood: "slow" },
  "places/sights.json": [
    place("Heceta Head", "44.1374", -124.128, { mine: [1] }),
    place("Mo's", 44.6316, -124.05, { hours: "Daily" }),
  ],
  "places/none.json": [],
  "meals/1-lunch.json": {
    label: "Lunch",
    day: 1,
    budget: "$25",
    selected: ["MO’S"],
    candidates: [place("Mo’s", 44.6317, -124.0501, { cost: 18 })],
  },
  "weather.json": [{ date: "2027-06-01", high: 60 }],
  "pack-state.json": { Boots: true, Hat: false },
  "days/day-1.json": day(
    "2027-06-01",
    [
      { name: "heceta  head", arrival: "09:30", departure: "10.15 am", seen: true },
      { name: "Mo's", arrival: "noon", departure: "1 PM" },
    ],
    [
      { from: "Eugene", to: "The coast", distance: "70 miles", duration: "1.5 hours" },
      { from: "Heceta Head", to: "Mo's", duration: "55 min" },
      { from: "Newport", to: "Portland", duration: "2h30" },
    ],
  ),
  "days/day-10.json": { date: "2027-06-10" },
};

const unzipped = (bytes, fileName) => folderInZip(bytes, listZip(bytes), fileName);

describe("reading", () => {
  test("names join across files, and drives take their place in the route", async () => {
    const { plan, log } = await tripOf(COAST);
    const [, mos, third] = plan.places.values();
    expect([mos.name, mos.hours, mos.cost, third]).toEqual(["Mo's", "Daily", "18", undefined]);
    expect([...plan.meals.values()]).toMatchObject([{ budget: 25, candidateIds: [mos.id], chosenIds: [mos.id] }]);
    expect(stopsOf(plan, "day-1").map((s) => [s.title, formatClock(s.pin), s.duration, s.background])).toEqual([
      ["Eugene → The coast", "08:00", 90, true],
      ["heceta  head", "09:30", 45, undefined],
      ["Mo's", "12:00", 60, undefined],
      ["Newport → Portland", "13:00", 150, true],
    ]);
    expect([...plan.legs.values()]).toMatchObject([{ minutes: 55, mode: "car" }]);
    expect(daysOf(plan).map(({ zone }) => zone)).toEqual(["America/Los_Angeles", "America/Los_Angeles"]);
    expect([...log.ticks.values()]).toMatchObject([{ title: "Boots" }]);
  });

  test("of two places with one name, a stop joins the one along its day's route", async () => {
    const { plan } = await tripOf({
      "places/fuel.json": [place("Shell", 45.5, -122.6), place("Shell", 42.4, -124.4)],
      "days/day-1.json": day("2027-06-01", [{ name: "Shell" }], [{ from: "A", to: "B", route: [[42.3, -124.3]] }]),
    });
    expect(plan.places.get(stopsOf(plan, "day-1").at(-1).placeId).latitude).toBe(42.4);
  });

  test("a stop over a zone's border, or past midnight, keeps the time on its own clocks", async () => {
    const { plan } = await tripOf({
      "places/a.json": [place("Boise", 43.61, -116.2), place("Bend", 44.06, -121.31)],
      "days/day-1.json": day("2027-06-01", [
        { name: "Boise", arrival: "8:00 AM" },
        { name: "Bend", arrival: "11:00 PM", departure: "12:30 AM" },
        { name: "Stars", arrival: "1:00 AM", departure: "2:00 AM" },
      ]),
    });
    expect(stopsOf(plan, "day-1").map(({ zone, pin, duration }) => [zone, pin, duration])).toEqual([
      [undefined, 480, 0],
      ["America/Los_Angeles", 1380, 90],
      ["America/Los_Angeles", 1500, 60],
    ]);
  });

  test.each([
    [
      minutesIn,
      { "4h": 240, "1h 15m": 75, "1 hr, 5 mins": 65, "~3-4 hours": 240, "1:30": 90, "2小時30分": 150, "45m": 45 },
    ],
    [minutesIn, { "2h (120 mi)": 120, "40 miles": undefined, soon: undefined }],
    [metersIn, { "1,200 km": 1_200_000, "2,5 km": 2500, "10mi": 16_093, "800 m": 800, "250": undefined }],
    [clockIn, { "~7 AM": 420, "7:30 p.m.": 1170, "6:00 AM (sunrise)": 360, "25:99": undefined }],
  ])("quantities read as people write them", (read, cases) => {
    expect(Object.keys(cases).map(read)).toEqual(Object.values(cases));
  });

  test("a bad file is a finding that names it, and temporary or outside paths are not read", async () => {
    const stray = [place("Stray", 1, 1)];
    const trip = await tripOf({
      ...COAST,
      "places/half.json": '[{"name": "Cape Perp',
      "places/wrong.json": [place("Far", 144, 0)],
      "days/monday.json": day("2027-06-07"),
      ...Object.fromEntries(
        [".a.json", "#a.json", "a.json~", "a.tmp.json", "../../a.json"].map((n) => [`places/${n}`, stray]),
      ),
    });
    expect(fileFindings(trip.log).map(({ params }) => params.file)).toEqual([
      "places/half.json",
      "places/wrong.json",
      "days/monday.json",
    ]);
    expect([trip.plan.places.size, trip.plan.days.size]).toEqual([2, 2]);
    await expect(tripOf({ "meta.json": "{" })).rejects.toThrow("error.not-a-folder");
  });

  test("the example has something for every screen, and nothing wrong", async () => {
    const root = new URL("utah-canyons/", EXAMPLES);
    const paths = readdirSync(root, { recursive: true }).filter((path) => path.endsWith(".json"));
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(new URL(path, root), "utf8")]));
    const { reading } = await readDocument({ text: JSON.stringify(folder(files)) });
    const trip = reading.create("ID");
    const tables = { ...trip.plan, ...trip.log };
    const wanted = ["places", "legs", "meals", "safety", "packing", "forecasts", "journal", "ticks"];
    expect(wanted.filter((table) => tables[table].size === 0)).toEqual([]);
    expect([...reading.warnings, ...findingsOf(trip.plan).filter(({ severity }) => severity === "error")]).toEqual([]);
    expect(await written(trip)).toEqual(mapValues(files, JSON.parse));
  });
});

describe("writing", () => {
  test("a folder goes out as it came in", async () => {
    expect(await written(await tripOf(COAST))).toEqual(COAST);
  });

  test("an edit changes only its own values, and the export proposes nothing", async () => {
    const context = await emptyContext();
    await importInto(context, folder(COAST));
    const [, first] = stopsOf((await openTrip(context, LOCAL_OWNER, "coast")).trip.plan, "day-1");
    const edit = requestFor(setStop(first.id, { duration: 60 }), addStop("Beach", { dayId: "day-10", pin: 600 }));
    await editTrip(context, LOCAL_OWNER, "coast", edit);
    const document = JSON.parse((await exportTrip(context, LOCAL_OWNER, "coast", "palace")).text);
    const expected = structuredClone(COAST);
    expected["days/day-1.json"].stops[0].departure = "10:30 AM";
    expected["days/day-10.json"].stops = [{ name: "Beach", arrival: "10:00 AM", departure: "11:00 AM" }];
    expect(mapValues(document.files, JSON.parse)).toEqual(expected);
    expect((await reviewOf(context, document)).changes).toEqual([]);
  });

  test("any trip can go out and come back, and loses nothing that a folder cannot say", async () => {
    const context = await emptyContext();
    const { slug } = await importInto(
      context,
      JSON.parse(readFileSync(new URL("kyoto-to-kamiyama.wendbook", EXAMPLES))),
    );
    const document = JSON.parse((await exportTrip(context, LOCAL_OWNER, slug, "palace")).text);
    expect(await reviewOf(context, document)).toMatchObject({ changes: [], warnings: [] });
    const file = JSON.parse(document.files["days/day-2.json"]);
    file.stops[0].purpose = "Before the crowds";
    const changed = { ...document, name: "elsewhere", files: { ...document.files, "days/day-2.json": textOf(file) } };
    const { changes } = await reviewOf(context, changed, { trip: slug });
    expect(changes.map(({ id }) => id)).toEqual([expect.stringMatching(/^update:stops:.*:details$/)]);
  });
});

test("importing a folder again proposes only what is new in it, whatever its name", async () => {
  const context = await emptyContext();
  const again = (files) => folder({ ...COAST, ...files }, "海岸 Trip");
  const { slug } = await importInto(context, again());
  const [, first] = stopsOf((await openTrip(context, LOCAL_OWNER, slug)).trip.plan, "day-1");
  await editTrip(context, LOCAL_OWNER, slug, requestFor(setStop(first.id, { pin: 540 })));
  const respelled = { "meals/1-lunch.json": { ...COAST["meals/1-lunch.json"], budget: 25 } };
  expect((await reviewOf(context, again(respelled))).changes).toEqual([]);
  const unknown = await reviewOf(context, again({ "meta.json": { ...COAST["meta.json"], mood: "fast" } }));
  expect(unknown.changes.map(({ summary }) => summary.code)).toEqual(["change.files"]);

  const more = { "places/more.json": [place("Yachats", 44.31, -124.1)] };
  await importInto(context, again(more));
  expect((await reviewOf(context, again(more))).changes).toEqual([]);
  const { trip } = await openTrip(context, LOCAL_OWNER, slug);
  expect([trip.plan.stops.get(first.id).pin, (await written(trip))["places/more.json"]]).toEqual([
    540,
    more["places/more.json"],
  ]);
});

describe("zips", () => {
  const zip = (files) => zipSync(mapValues(files, (content) => new TextEncoder().encode(textOf(content))));

  test("a folder survives one, and is found however deep it lies", () => {
    expect(JSON.parse(unzipped(zipOfFolder(JSON.stringify(folder(COAST))), "x.zip"))).toEqual(folder(COAST));
    const deep = zip({ "data\\trips\\coast\\meta.json": {}, "__MACOSX/meta.json": "junk", "../pack.json": [] });
    expect(JSON.parse(unzipped(deep, "x.zip"))).toEqual(folder({ "meta.json": {} }));
    expect(JSON.parse(unzipped(zip({ "pack.json": [] }), "coast (1).zip")).name).toBe("coast");
  });

  test("one that is cut off, holds two trips or unpacks past the limit is refused", () => {
    expect(() => unzipped(zip(COAST).slice(0, 300), "x.zip")).toThrow("error.broken-zip");
    expect(() => unzipped(zip({ "a/meta.json": {}, "b/meta.json": {} }), "x.zip")).toThrow("error.several-folders");
    const large = zipSync({ "pack.json": new Uint8Array(21 * 2 ** 20) }, { level: 0 });
    expect(() => unzipped(large, "x.zip")).toThrow("error.too-large");
  });
});
