import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "./index.ts";

const { findingsOf, Refusal, readTrip, scheduleOf, writeTrip } = library;
const example = readFileSync(new URL("../examples/kyoto-to-kamiyama.wendbook", import.meta.url));

test("the library promises only this", () => {
  expect(Object.keys(library).sort()).toEqual([
    "Refusal",
    "findBestOrder",
    "findingsOf",
    "planDays",
    "readTrip",
    "scheduleOf",
    "writeTrip",
  ]);
});

test("a trip is read, timed, written in another format and read again", async () => {
  const { trip, slug, format } = await readTrip(example);
  expect([format, findingsOf(trip.plan).map(({ code }) => code)]).toEqual(["wendbook", ["overlap"]]);
  const again = await readTrip(await writeTrip(trip, "tpnote", { slug }));
  const starts = (plan: library.Plan) => scheduleOf(plan).map(({ stops }) => stops.map(({ start }) => start));
  expect([again.format, starts(again.trip.plan)]).toEqual(["tpnote", starts(trip.plan)]);
});

test("a refusal says what is wrong", async () => {
  const error = await readTrip(example.subarray(0, 500)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toMatch(/ends early, at line \d+/);
});

test("it writes only the formats that it promises", async () => {
  const { trip } = await readTrip(example);
  await expect(writeTrip(trip, "ics" as "tpnote")).rejects.toThrow("are: wendbook, travelpages, tpnote.");
});
