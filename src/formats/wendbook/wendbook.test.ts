import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { batches, busyTrip } from "../../../test/arbitrary.ts";
import { edited, refusalOf } from "../../../test/plans.ts";
import { assess } from "../../review/assess.ts";
import { findingsOf } from "../../schedule/findings/findings.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import { writeDocument } from "../formats.ts";
import { readDocument } from "../input/read-document.ts";

const text = (url) => readFileSync(new URL(url, import.meta.url), "utf8");
const written = async (trip) => (await writeDocument(trip, "wendbook", { slug: "test", revision: 1, now: 0 })).text;
const tripIn = async (content) => (await readDocument({ text: content })).reading.create(busyTrip.id);

test("any trip comes back whole", async () => {
  await fc.assert(
    fc.asyncProperty(batches, async (sequence) => {
      const trip = sequence.reduce(
        (state, operations) => applyEdit(state, { operations, confirmed: "all" }).trip ?? state,
        busyTrip,
      );
      expect(await tripIn(await written(trip))).toEqual(trip);
    }),
    { seed: 9, numRuns: 60 },
  );
});

test("so do its published edition and what it remembers of other files", async () => {
  const trip = await tripIn(
    text("../travelpages/fixtures/tainan.json").replace('"loc": "安平"', '"loc": null, "__proto__": 1'),
  );
  expect(await tripIn(await written(trip))).toEqual(trip);
});

test("a file of a trip that is here proposes its differences", async () => {
  const changed = edited(busyTrip, { op: "set", table: "bookings", id: "b0", values: { confirmation: "A1" } });
  const circumstances = { trip: busyTrip, base: busyTrip, deletedRecords: new Map(), slug: "test" };
  const { reading } = await readDocument({ text: await written(changed) });
  expect(assess(reading.propose(circumstances), circumstances, { strict: false }).map(({ id }) => id)).toEqual([
    "update:bookings:b0:confirmation",
  ]);
});

test("a damaged file is refused with every problem, and a newer one by name", async () => {
  const file = JSON.parse(await written(busyTrip));
  Object.assign(file.plan.stops[0], { placeId: "nowhere" });
  Object.assign(file.plan.days[1], { zone: "Mars/Olympus", colour: "red" });
  file.plan.notes.push(file.plan.notes[0]);
  expect(Object.keys((await refusalOf(() => readDocument({ text: JSON.stringify(file) }))).problems).sort()).toEqual([
    "plan.days[1].colour",
    "plan.days[1].zone",
    "plan.notes[1].id",
    "plan.stops[0]",
  ]);
  expect((await refusalOf(() => readDocument({ text: JSON.stringify({ ...file, version: 2 }) }))).message).toMatch(
    /newer release/,
  );
});

test("the sample trip has one overlap, and its change set is sound", async () => {
  const { reading } = await readDocument({ text: text("../../../examples/kyoto-to-kamiyama.wendbook") });
  const trip = reading.create(reading.about.id);
  expect(findingsOf(trip.plan).map(({ code }) => code)).toEqual(["overlap"]);
  const set = (await readDocument({ text: text("../../../examples/make-thursday-work.tpnotechanges") })).reading;
  const circumstances = { trip, base: trip, deletedRecords: new Map(), slug: "sample" };
  const changes = assess(set.propose(circumstances), circumstances, { strict: true });
  const operations = changes.filter(({ selected }) => selected).flatMap((change) => change.operations);
  expect([set.about.id, changes.flatMap(({ flags }) => flags)]).toEqual([trip.id, ["booked", "deletes"]]);
  expect(findingsOf(edited(trip, operations).plan)).toEqual([]);
});
