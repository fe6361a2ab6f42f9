import { expect, test } from "vitest";
import { edited } from "../../../test/plans.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { applyPatch } from "../../trip/engine/patch.ts";
import { stopsOf } from "../../trip/queries.ts";
import { readDocument } from "../input/read-document.ts";
import { join } from "./assemble.ts";
import { EnteredValues } from "./entered-values.ts";
import { mergeFolder } from "./merge.ts";

const PLACES = {
  Diner: { lat: 38.573, lng: -109.55, address: "1 Main St, Moab, UT" },
  Overlook: { lat: 38.31, lng: -109.857, details: { region: "Canyonlands" } },
  Arch: { lat: 38.389, lng: -109.868, details: { region: "Canyonlands" } },
  Grill: { lat: 38.575, lng: -109.551, address: "9 Main St, Moab, UT" },
};
const STOPS = [
  { name: "Diner", arrival: "7:00 AM", departure: "8:00 AM" },
  { name: "Overlook", arrival: "9:00 AM", departure: "10:00 AM" },
  { name: "Arch", arrival: "10:15 AM", departure: "1:00 PM" },
  { name: "Grill", arrival: "1:50 PM", departure: "3:00 PM" },
];
const DRIVES = [
  {
    from: "Provo",
    to: "Moab",
    duration: "3h",
    route: [
      [40.23, -111.66],
      [38.57, -109.55],
    ],
  },
  {
    from: "Moab",
    to: "Canyonlands",
    duration: "1h",
    route: [
      [38.57, -109.55],
      [38.31, -109.86],
    ],
  },
  {
    from: "Canyonlands",
    to: "Moab",
    duration: "50m",
    route: [
      [38.39, -109.87],
      [38.57, -109.55],
    ],
  },
];
const IN_ORDER = ["Provo → Moab", "Diner", "Moab → Canyonlands", "Overlook", "Arch", "Canyonlands → Moab", "Grill"];

/** Reads the folder, without the keys in `without`. */
async function reading(without = []) {
  const text = (content) => JSON.stringify(content, (key, value) => (without.includes(key) ? undefined : value));
  const files = {
    "places/all.json": text(
      Object.entries(PLACES).map(([name, fields]) => ({ name, category: "landmark", ...fields })),
    ),
    "days/day-1.json": text({ date: "2027-06-01", stops: STOPS, drives: DRIVES }),
  };
  return (await readDocument({ text: JSON.stringify({ format: "palace", name: "moab", files }) })).reading;
}

const titles = ({ plan }) => stopsOf(plan, "day-1").map(({ title }) => title);

test.each([
  ["its route", ["address", "details", "arrival", "departure"]],
  ["addresses and regions", ["route", "arrival", "departure"]],
  ["the times", ["route", "address", "details"]],
])("a drive between towns is placed by %s", async (_, without) => {
  expect(titles((await reading(without)).create("ID"))).toEqual(IN_ORDER);
});

test("it is then the way between its stops, and the other ways are estimated by car", async () => {
  const [{ stops }] = scheduleOf((await reading()).create("ID").plan);
  expect(stops.flatMap(({ way }) => (way ? `${way.source} ${way.mode}` : []))).toEqual([
    "drives car",
    "drives car",
    "estimate car",
    "drives car",
  ]);
});

test("drives that the last release misplaced move when the folder is next read, unless a person changed them", async () => {
  const read = await reading();
  const fresh = read.create("ID");
  const { files } = fresh.log;
  const trip = { ...fresh, plan: { ...fresh.plan, stops: join(files, { name: "moab" }, "by-name").plan.stops } };
  expect(titles(trip)).not.toEqual(IN_ORDER);
  const starts = ({ plan }) => scheduleOf(plan)[0].stops.map(({ stop, start }) => [stop.title, start]);
  const merged = (given) =>
    mergeFolder(files, files, { trip: given, name: "moab", waiting: [], entered: new EnteredValues() });

  const { patch, held } = merged(trip);
  expect([starts(applyPatch(trip, patch)), held]).toEqual([starts(fresh), []]);
  const proposed = read.propose({ trip, base: trip, slug: "moab" }).flatMap(({ operations }) => operations);
  expect(starts(edited(trip, proposed))).toEqual(starts(fresh));

  const [drive] = stopsOf(trip.plan, "day-1");
  expect(merged(edited(trip, { op: "set", table: "stops", id: drive.id, values: { pin: 60 } })).patch).toEqual([]);
});
