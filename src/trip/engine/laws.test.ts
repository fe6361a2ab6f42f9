import fc from "fast-check";
import { expect, test } from "vitest";
import { batches, busyTrip } from "../../../test/arbitrary.ts";
import { edited } from "../../../test/plans.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { fromData, toData } from "../records/data.ts";
import { applyEdit } from "./apply.ts";
import { applyPatch, invert } from "./patch.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("any sequence of operations keeps the invariants, folds from its patches and undoes exactly", () => {
  const counts = { applied: 0, refused: 0 };
  fc.assert(
    fc.property(batches, (sequence) => {
      let trip = busyTrip;
      const patches = [];
      for (const operations of sequence) {
        const outcome = applyEdit(trip, { operations, confirmed: "all" });
        counts[outcome.status] += 1;
        if (outcome.status !== "applied") continue;
        trip = edited(trip, operations);
        patches.push(throughJson(outcome.patch));
        // A copy shares no record with the original, so it is timed without the help of anything remembered.
        expect(scheduleOf(trip.plan)).toEqual(scheduleOf(fromData(throughJson(toData(trip))).plan));
      }
      expect(patches.reduce(applyPatch, busyTrip)).toEqual(trip);
      const undo = (state, patch) => applyEdit(state, { operations: [{ op: "patch", patch: invert(patch) }] }).trip;
      expect(patches.reduceRight(undo, trip)).toEqual(busyTrip);
    }),
    { seed: 20270406, numRuns: 200 },
  );
  expect(Math.min(counts.applied, counts.refused)).toBeGreaterThan(300);
});

test("nothing is deleted, and nothing booked changes its date or time, without asking", () => {
  const when = ({ plan }) => {
    const timed = scheduleOf(plan)
      .flatMap(({ stops }) => stops)
      .find(({ stop }) => stop.id === "s1");
    return [timed?.start, timed?.end, plan.legs.has("l0")];
  };
  fc.assert(
    fc.property(batches, (sequence) => {
      for (const operations of sequence) {
        const { status, trip } = applyEdit(busyTrip, { operations });
        if (status !== "applied") continue;
        expect(when(trip)).toEqual(when(busyTrip));
        for (const table of ["stops", "days", "places", "notes", "bookings", "reminders"]) {
          expect([...trip.plan[table].keys()]).toEqual(expect.arrayContaining([...busyTrip.plan[table].keys()]));
        }
      }
    }),
    { seed: 7, numRuns: 150 },
  );
});
