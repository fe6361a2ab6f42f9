import { expect, test } from "vitest";
import { applyEdit } from "../engine/apply.ts";
import { newTrip } from "./new-trip.ts";
import { addStop, pinForClock, reviseStop } from "./stop-form.ts";

const at = (hours, minutes = 0) => hours * 60 + minutes;

test.each([
  ["is on the day", at(1), undefined, at(9), at(1)],
  ["is in the small hours after a late stop", at(1), undefined, at(22), at(25)],
  ["stays on the next date, after an overnight flight", at(8), at(31), at(20), at(32)],
  ["comes back before midnight", at(23, 30), at(24, 30), at(20), at(23, 30)],
])("a typed time %s", (_name, clock, held, previousStart, pin) => {
  expect(pinForClock(clock, held, previousStart)).toBe(pin);
});

test("revising a stop keeps what changed since it was seen, and clashes over a move to a third day", () => {
  const apply = (trip, operations) => applyEdit(trip, { operations });
  const empty = newTrip("t", { title: "T", zone: "UTC", startDate: "2027-05-03", endDate: "2027-05-05" });
  const stop = { id: "a", rank: 0, title: "Castle", kind: "activity", duration: 60 };
  const { trip } = apply(empty, addStop(empty.plan, stop, { dayId: "day-1", index: 0 }));
  const seen = trip.plan.stops.get("a");
  const later = apply(trip, reviseStop(trip.plan, seen, { ...seen, duration: 5 }, { dayId: "day-2", index: 0 })).trip;

  const renamed = apply(later, reviseStop(later.plan, seen, { ...seen, title: "Keep" })).trip;
  expect(renamed.plan.stops.get("a")).toMatchObject({ title: "Keep", duration: 5, dayId: "day-2" });
  expect(apply(later, reviseStop(later.plan, seen, seen, { dayId: "day-3", index: 0 }))).toMatchObject({
    conflicts: [{ field: "dayId", mine: "day-3", theirs: "day-2" }],
  });
});
