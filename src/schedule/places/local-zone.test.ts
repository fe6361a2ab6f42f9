import { readdirSync, readFileSync } from "node:fs";
import lookup from "@photostructure/tz-lookup";
import { expect, test } from "vitest";
import { bring } from "../../../test/imported-file.ts";
import { edited, place, tripOf } from "../../../test/plans.ts";
import { folderText } from "../../formats/palace/document.ts";
import { setDaysZone } from "../../trip/edits/set-zone.ts";
import { daysOf } from "../../trip/queries.ts";
import type { Trip } from "../../trip/trip.ts";
import { zoneMismatch } from "./local-zone.ts";

const [LISBON, MADRID] = ["Europe/Lisbon", "Europe/Madrid"];
const places = Object.entries({
  lisbon: [38.714, -9.139],
  seville: [37.386, -5.993],
  cordoba: [37.879, -4.78],
  london: [51.507, -0.128],
  // In Portugal, though the lookup says Spain.
  valenca: [42.03, -8.645],
  sea: [36, -12],
  sedona: [34.87, -111.76],
}).map(([id, [latitude, longitude]]) => place(id, { latitude, longitude }));

/** A day is its stops, each a place's id or its fields. */
function trip(stops: (string | object)[][], days: object[] = []): Trip {
  const given = stops.map((day, d) =>
    day.map((stop, i) => ({ id: `s${d}-${i}`, ...(typeof stop === "string" ? { placeId: stop } : stop) })),
  );
  return tripOf(given, { places, days: stops.map((_, i) => ({ zone: LISBON, ...days[i] })) });
}

/** What each day that has a mismatch would switch. */
const offers = ({ plan }: Trip): string[] =>
  daysOf(plan).flatMap((day) => {
    const found = zoneMismatch(plan, day, lookup);
    return found ? `${found.zone} ${found.days.map(({ id }) => id).join(" ")}` : [];
  });

const bus = { kind: "travel" };
const flight = (placeId: string, endPlaceId: string, fields = {}) => ({ ...bus, placeId, endPlaceId, ...fields });

test("a run passes over days that tell nothing, ends with its last place, and is quiet once switched", () => {
  const before = trip([["lisbon"], ["seville"], [], ["cordoba", "seville"], [], ["lisbon"]]);
  expect(offers(before)).toEqual([`${MADRID} d2 d3 d4`, `${MADRID} d4`]);
  expect(offers(edited(before, setDaysZone(before.plan, daysOf(before.plan).slice(1, 4), MADRID, "clocks")))).toEqual(
    [],
  );
});

test("a run ends at a day that has another zone", () => {
  expect(offers(trip([["seville"], ["seville"]], [{}, { zone: "Europe/Paris" }]))).toEqual([`${MADRID} d1`]);
});

test("the stay speaks for a day without located stops, but not on the day of getting there", () => {
  const nights = ["lisbon", "seville", "seville"].map((stayPlaceId) => ({ stayPlaceId }));
  expect(offers(trip([[], [{}], [{}]], nights))).toEqual([`${MADRID} d3`]);
  expect(offers(trip([["lisbon"]], [{ stayPlaceId: "seville" }]))).toEqual([]);
});

test("the day of flying home is judged by what comes before the flight, and ends the run", () => {
  const home = flight("seville", "lisbon", { zone: MADRID, endZone: LISBON });
  expect(offers(trip([["seville", home, "lisbon"], [], ["cordoba"]]))).toEqual([`${MADRID} d1`, `${MADRID} d3`]);
});

test("offsets are those of the date", () => {
  const on = (date: string) => offers(trip([["sedona"]], [{ zone: "America/Denver", date }]));
  expect([on("2027-01-10"), on("2027-07-10")]).toEqual([[], ["America/Phoenix d1"]]);
});

test.each([
  ["another zone with the same clocks", [["london"]]],
  ["places in both zones", [["seville", "lisbon"]]],
  ["a stop that has its own zone", [[{ placeId: "seville", zone: MADRID }]]],
  ["a flight that names its zones", [[flight("lisbon", "seville", { endZone: MADRID }), "seville"]]],
  ["a flight that does not", [[flight("lisbon", "seville"), "seville"]]],
  ["a flight without places", [[{ ...bus, endZone: MADRID }, "seville"]]],
  ["a bus from where yesterday ended", [["lisbon"], [bus, "seville"]]],
  ["a bus that has only its destination", [[{ ...bus, placeId: "seville" }]]],
  ["a border town", [["valenca"]]],
  ["the open sea", [["sea"]]],
])("%s raises nothing", (_, stops) => expect(offers(trip(stops))).toEqual([]));

test("the examples raise nothing", async () => {
  const read = (path: string) => readFileSync(new URL(`../../../examples/${path}`, import.meta.url), "utf8");
  const files = readdirSync(new URL("../../../examples/utah-canyons", import.meta.url), {
    recursive: true,
    encoding: "utf8",
  })
    .filter((path) => path.endsWith(".json"))
    .map((path) => [path.replaceAll("\\", "/"), read(`utah-canyons/${path}`)]);
  for (const text of [
    read("kyoto-to-kamiyama.wendbook"),
    folderText({ name: "utah", files: Object.fromEntries(files) }),
  ]) {
    const example = (await bring(text)).trip;
    expect(offers(example)).toEqual([]);
    expect(offers(edited(example, setDaysZone(example.plan, daysOf(example.plan), LISBON, "clocks")))).not.toEqual([]);
  }
});
