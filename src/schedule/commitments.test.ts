import { expect, test } from "vitest";
import { edited, tripOf } from "../../test/plans.ts";
import { commitmentsLost, commitmentsOf } from "./commitments.ts";

const trip = tripOf(
  [["walk", { id: "show", booked: true }, "dinner"], []],
  {
    days: [{}, { reservations: [{ label: "Ferry" }, { label: "Ferry" }] }],
    legs: [{ id: "taxi", fromId: "show", toId: "dinner", minutes: 10, booked: true }],
    bookings: [
      { id: "insurance", title: "Insurance" },
      // Already the second day in Tokyo.
      { id: "car", title: "Hire car", start: "2027-04-06T23:00:00Z" },
      { id: "table", title: "", stopId: "dinner" },
    ],
  },
  [{ id: "spa", confirmation: "S-1" }],
);

test("every kind of commitment is listed in the order of the trip", () => {
  expect(commitmentsOf(trip.plan).map(({ day, title }) => `${day?.id ?? "-"} ${title}`)).toEqual([
    "d1 show",
    "d1 show → dinner",
    "d1 dinner",
    "d2 Hire car",
    "d2 Ferry",
    "d2 Ferry",
    "- spa",
    "- Insurance",
  ]);
});

test("what is lost includes a booked leg and one of two like reservations, but not a stop that gains a booking", () => {
  const later = edited(
    trip,
    { op: "remove", table: "stops", id: "dinner" },
    { op: "set", table: "days", id: "d2", values: { reservations: [{ label: "Ferry" }] } },
    { op: "add", table: "bookings", record: { id: "seats", title: "Seats", stopId: "show" } },
  );
  expect(commitmentsLost(trip.plan, later.plan).map(({ title }) => title)).toEqual([
    "show → dinner",
    "dinner",
    "Ferry",
  ]);
});
