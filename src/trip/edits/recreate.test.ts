import { expect, test } from "vitest";
import { layout, tripOf } from "../../../test/plans.ts";
import { applyEdit } from "../engine/apply.ts";
import { recreate } from "./recreate.ts";

const trip = tripOf([["Museum"], ["Walk", "Show", "Baths"]], {
  bookings: [{ id: "seats", stopId: "Show", title: "Seats", confirmation: "AB-123" }],
  notes: [{ id: "hat", rank: 9, dayId: "d2", kind: "note", title: "Bring a hat" }],
});
const edited = (from, operations) => applyEdit(from, { operations, confirmed: "all" }).trip;
const without = (...records) =>
  edited(
    trip,
    records.map(([table, id]) => ({ op: "remove", table, id })),
  );
const recreated = (now, table, id) => edited(now, recreate(trip, now, { table, id }));

test("a stop comes back where it was, with its booking", () => {
  const result = recreated(without(["stops", "Show"]), "stops", "Show");
  expect([layout(result), result.plan.bookings]).toEqual([layout(trip), trip.plan.bookings]);
});

test("without their day, a stop becomes a candidate and a note goes to the first day", () => {
  const now = without(["stops", "Show"], ["days", "d2"]);
  expect(recreated(now, "stops", "Show").plan.stops.get("Show")).not.toHaveProperty("dayId");
  expect(recreated(now, "notes", "hat").plan.notes.get("hat").dayId).toBe("d1");
});

test("a day comes back with its notes", () => {
  const { plan } = recreated(without(["days", "d2"]), "days", "d2");
  expect([plan.days.get("d2"), plan.notes.get("hat").dayId]).toEqual([trip.plan.days.get("d2"), "d2"]);
});
