import { expect, test } from "vitest";
import { edited, tripOf } from "../../../test/plans.ts";
import { applyEdit } from "../engine/apply.ts";
import { emptyTrip, planOf } from "../trip.ts";
import { create, update } from "./basic.ts";
import { overwriteConflicts, withoutConflicts } from "./conflicts.ts";
import { moveDay } from "./days.ts";

const stop = (values) => ({ id: "a", rank: 0, title: "Castle", kind: "activity", duration: 60, ...values });
const theirs = stop({ title: "Theirs", details: "Gate 4" });

test.each([
  ["changes a changed field", theirs, stop(), stop({ title: "Mine" }), stop({ title: "Mine", details: "Gate 4" })],
  ["deletes a changed record", theirs, stop(), undefined, undefined],
  ["brings back a deleted record", undefined, stop(), stop({ title: "Mine" }), stop({ title: "Mine" })],
  ["replaces a record made elsewhere", theirs, undefined, stop(), stop()],
])("overwriting with a patch %s", (_name, current, before, after, result) => {
  const trip = { ...emptyTrip("t"), plan: planOf({ info: [{ id: "trip", title: "T" }], stops: current && [current] }) };
  const operations = [{ op: "patch", patch: [{ table: "stops", id: "a", before, after }] }];
  const { conflicts } = applyEdit(trip, { operations });
  const outcome = applyEdit(trip, { operations: overwriteConflicts(operations, conflicts) });
  expect(outcome.trip.plan.stops.get("a")).toEqual(result);
});

function givingWay(trip, operations) {
  const { conflicts } = applyEdit(trip, { operations });
  return edited(trip, withoutConflicts(operations, conflicts));
}

test("giving way on a day's date takes no half of a swap, and keeps the day's new text", () => {
  const seen = tripOf([[], [], []]);
  const saved = edited(seen, moveDay(seen.plan, "d2", 2));
  const mine = [...moveDay(seen.plan, "d2", 0), ...update("days", seen.plan.days.get("d2"), { title: "Nara" })];
  expect(givingWay(saved, mine)).toEqual(edited(saved, update("days", saved.plan.days.get("d2"), { title: "Nara" })));
});

test("giving way on an amount gives up its currency too", () => {
  const expense = { id: "e", title: "Entry", status: "paid", amount: "20" };
  const saved = edited(tripOf([[]]), create("expenses", { ...expense, amount: "25" }));
  const mine = update("expenses", expense, { amount: "3000", currency: "JPY", notes: "Cash" });
  expect(givingWay(saved, mine).log.expenses.get("e")).toEqual({ ...expense, amount: "25", notes: "Cash" });
});
