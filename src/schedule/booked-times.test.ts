import { expect, test } from "vitest";
import { asked, at, edited, place, tripOf } from "../../test/plans.ts";
import type { Operation } from "../trip/engine/operation.ts";
import type { Table, Trip } from "../trip/trip.ts";
import { applyGuardedEdit, keepBookedTimes, timesOf } from "./booked-times.ts";

const set = (table: Table, id: string, values: Record<string, unknown>): Operation => ({
  op: "set",
  table,
  id,
  values,
});
const opera = { id: "opera", booked: true };
const longer = set("stops", "museum", { duration: 180 });
const shifted = (trip: Trip, ...operations: Operation[]) =>
  asked(trip, operations).filter((line) => line.startsWith("Moves the booked stop “opera” from"));

test("lengthening or removing an earlier stop asks before a booked stop moves", () => {
  const trip = tripOf([["museum", opera]]);
  expect(asked(trip, longer)).toEqual([expect.stringMatching(/“opera” from 10:00.* to 12:00/)]);
  expect(shifted(trip, { op: "remove", table: "stops", id: "museum" })).toHaveLength(1);
  const withBooking = tripOf([["museum", "opera"]], { bookings: [{ id: "b", stopId: "opera", title: "" }] });
  expect(shifted(withBooking, longer)).toHaveLength(1);
});

test("so does a change to the day's start, a leg, a rule or a place", () => {
  const places = [place("a", { latitude: 35, longitude: 135 }), place("b", { latitude: 35.02, longitude: 135 })];
  const day = [
    { id: "museum", placeId: "a" },
    { ...opera, placeId: "b" },
  ];
  const trip = tripOf([day], { places });
  const edits: Operation[] = [
    set("days", "d1", { start: at("08:00") }),
    { op: "add", table: "legs", record: { id: "leg", fromId: "museum", toId: "opera", minutes: 90 } },
    {
      op: "add",
      table: "rules",
      record: { id: 'places:["a","b"]', scope: "places", a: "a", b: "b", cost: { minutes: 90 } },
    },
    set("places", "b", { latitude: 35.2 }),
  ];
  expect(edits.map((edit) => shifted(trip, edit).length)).toEqual([1, 1, 1, 1]);
});

test("so does a change on the day before, or to the stay", () => {
  const bus = { id: "drive", kind: "travel" as const, mode: "car", duration: 24 * 60 };
  expect(shifted(tripOf([["museum", bus], [opera]]), longer)).toHaveLength(1);

  const places = [35, 35.01, 36].map((latitude, i) => place(`p${i}`, { latitude, longitude: 135 }));
  const checkOut = { id: "Check out", kind: "stay" as const, duration: 10 };
  const staying = edited(
    tripOf([[], [checkOut, { ...opera, placeId: "p0" }]], { places }),
    set("days", "d1", { stay: "Inn", stayPlaceId: "p1" }),
  );
  expect(shifted(staying, set("days", "d1", { stayPlaceId: "p2" }))).toHaveLength(1);
});

test("keeping the booked time makes the edit, and asks nothing more", () => {
  const trip = tripOf([["museum", opera]]);
  const outcome = applyGuardedEdit(trip, { operations: [longer] });
  const keep = keepBookedTimes(trip.plan, outcome.status === "unconfirmed" ? outcome.impact : []);
  expect(asked(trip, longer, keep)).toEqual([]);
  expect(timesOf(edited(trip, longer, keep).plan, "opera")).toMatchObject({ startClock: at("10:00"), overlap: 120 });
  expect(asked(trip, set("stops", "opera", { pin: at("10:30") }))).toHaveLength(1);
});

test("nothing is asked when the booked stop stays, is over, or only changes zone", () => {
  const trip = tripOf([["museum", opera, "dinner"]]);
  expect(asked(trip, set("stops", "dinner", { duration: 180 }))).toEqual([]);
  expect(asked(trip, set("days", "d1", { zone: "Europe/Rome" }))).toEqual([]);
  expect(asked(trip, { op: "rezone", id: "d1", zone: "Asia/Taipei" })).toEqual([]);
  expect(asked(tripOf([["museum", { ...opera, progress: "done" }]]), longer)).toEqual([]);
});
