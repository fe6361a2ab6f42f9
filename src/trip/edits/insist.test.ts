import { expect, test } from "vitest";
import { applyEdit } from "../operations/apply.ts";
import { emptyTrip, planOf } from "../trip.ts";
import { insist } from "./insist.ts";

const stop = (values) => ({ id: "a", rank: 0, title: "Castle", kind: "activity", duration: 60, ...values });
const theirs = stop({ title: "Theirs", details: "Gate 4" });

test.each([
  ["changes a changed field", theirs, stop(), stop({ title: "Mine" }), stop({ title: "Mine", details: "Gate 4" })],
  ["deletes a changed record", theirs, stop(), undefined, undefined],
  ["brings back a deleted record", undefined, stop(), stop({ title: "Mine" }), stop({ title: "Mine" })],
  ["replaces a record made elsewhere", theirs, undefined, stop(), stop()],
])("insisting on a patch %s", (_name, current, before, after, result) => {
  const trip = { ...emptyTrip("t"), plan: planOf({ info: [{ id: "trip", title: "T" }], stops: current && [current] }) };
  const operations = [{ op: "patch", patch: [{ table: "stops", id: "a", before, after }] }];
  const { conflicts } = applyEdit(trip, { operations });
  const outcome = applyEdit(trip, { operations: insist(operations, conflicts) });
  expect(outcome.trip.plan.stops.get("a")).toEqual(result);
});
