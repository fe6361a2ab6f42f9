import { expect, test } from "vitest";
import { edited, tripOf, words } from "../../test/plans.ts";
import { moveTo } from "../trip/edits/basic.ts";
import { recordDiffsBetween } from "./compare.ts";

const lines = (from, to) =>
  recordDiffsBetween(from.plan, to.plan).map(({ day, action, label, differences }) =>
    [day?.id, action, words.say(label), ...differences.map((one) => words.say([one.field, one.before, one.after]))]
      .filter(Boolean)
      .join(" "),
  );

test("two plans are compared day by day, and what has no day comes last", () => {
  const trip = tripOf([["a", "b"], ["c"]]);
  const later = edited(
    trip,
    { op: "set", table: "info", id: "trip", values: { title: "Spring" } },
    moveTo(trip.plan, ["a"], "d2"),
    { op: "set", table: "stops", id: "c", values: { duration: 90 } },
    { op: "remove", table: "stops", id: "b" },
  );
  expect(lines(trip, later)).toEqual([
    "d1 delete b",
    "d2 move a day, Tue 6 Apr, Wed 7 Apr",
    "d2 update c duration, 1 h, 1 h 30",
    "update Spring title, Test, Spring",
  ]);
  expect(lines(later, trip)).toContain("d1 add b");
});

test("a reordering is its fewest moves, and new ranks alone are no difference", () => {
  const trip = tripOf([["a", "b", "c", "d"]]);
  expect(lines(trip, tripOf([["b", "c", "d", "a"]]))).toEqual(["d1 move a position, first, after d"]);
  const overtaken = edited(trip, moveTo(trip.plan, ["b", "c", "d"], "d1", 0));
  expect(lines(trip, overtaken)).toEqual(["d1 move a position, first, after d"]);
  expect(lines(tripOf([["a"]]), tripOf([[{ id: "a", rank: 7 }]]))).toEqual([]);
});

test("a flight's booking ends by the clocks of where it lands", () => {
  const flying = (end: string) =>
    tripOf([[{ id: "fly", endZone: "Europe/Paris" }]], { bookings: [{ id: "b", title: "Seat", stopId: "fly", end }] });
  expect(lines(flying("2027-04-06T15:00:00Z"), flying("2027-04-06T16:00:00Z"))).toEqual([
    "d1 update Seat end, Tue 6 Apr, 17:00, Tue 6 Apr, 18:00",
  ]);
});
