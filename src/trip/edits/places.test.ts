import { expect, test } from "vitest";
import { asked, edited, place, tripOf, words } from "../../../test/plans.ts";
import { update } from "./basic.ts";
import { mergePlaces } from "./merge-places.ts";
import {
  datesAt,
  type EditScope,
  existingPlaceFor,
  isCustom,
  nameProblem,
  placeFrom,
  removePlace,
  revisePlace,
  schedulePlace,
  scopeOperations,
} from "./places.ts";

const bar = place("bar", { name: "Bar", duration: 60, phone: "123" });
const visit = (id: string, fields = {}) => ({ id, title: "Bar", placeId: "bar", ...fields });
const trip = tripOf(
  [
    [visit("first", { pin: 600 }), visit("long", { title: "Barbecue at the Bar", duration: 7 })],
    [visit("taxi", { title: "Taxi", kind: "travel", endPlaceId: "pier", duration: 15 })],
  ],
  { places: [bar, place("pier", { name: "Ｐier  One" })], days: [{ stay: "Bar", stayPlaceId: "bar" }] },
  [visit("idea")],
);
const column = ({ plan }, field: string) => [...plan.stops.values()].map((stop) => stop[field]);

test("a new name reaches every stop, candidate and night that uses it, and nothing else changes", () => {
  const renamed = edited(trip, revisePlace(trip.plan, bar, { ...bar, name: "Inn $&" }));
  expect(column(renamed, "title")).toEqual(["Inn $&", "Barbecue at the Inn $&", "Taxi", "Inn $&"]);
  expect(column(renamed, "duration")).toEqual([60, 7, 15, 60]);
  expect(renamed.plan.days.get("d1").stay).toBe("Inn $&");
});

test("a new kind and length reach the visits but not a journey from there, and pins stay", () => {
  const { phone: _, ...revised } = { ...bar, kind: "meal", duration: 95 };
  const longer = edited(trip, revisePlace(trip.plan, bar, revised));
  expect(column(longer, "duration")).toEqual([95, 95, 15, 95]);
  expect(column(longer, "kind")).toEqual(["meal", "meal", "travel", "meal"]);
  expect(column(longer, "pin")).toEqual(column(trip, "pin"));
  expect(longer.plan.places.get("bar")).toEqual(revised);
});

test("a new length asks first if one of the visits is booked", () => {
  const booked = tripOf([[visit("table", { booked: true })]], { places: [bar] });
  expect(asked(booked, revisePlace(booked.plan, bar, { ...bar, duration: 30 }))).toHaveLength(1);
  expect(asked(booked, revisePlace(booked.plan, bar, { ...bar, name: "Inn" }))).toEqual([]);
});

test("an edit of one stop stays there, reaches every stop at its place, or detaches it", () => {
  const seen = trip.plan.stops.get("idea");
  const revised = { ...seen, duration: 30, pin: 900, booked: true };
  const after = (reach: EditScope) =>
    edited(trip, update("stops", seen, revised), scopeOperations(trip.plan, seen, revised, reach));
  expect(column(after("one"), "duration")).toEqual([60, 7, 15, 30]);
  expect(column(after("every"), "duration")).toEqual([30, 30, 15, 30]);
  expect(column(after("every"), "pin")).toEqual([600, undefined, undefined, 900]);
  expect(column(after("every"), "booked")).toEqual([undefined, undefined, undefined, true]);
  expect(column(after("detach"), "placeId")).toEqual(["bar", "bar", "bar", undefined]);
  expect(after("detach").plan.places).toBe(trip.plan.places);
});

test("a name must be given and be new, however it is typed", () => {
  const problem = (name: string, plan = trip.plan) => words.say(nameProblem(plan, "places", "bar", name) ?? "fine");
  expect([" ", "pier one ", "BAR"].map((name) => problem(name))).toEqual([
    "Enter a name.",
    "You already have “Ｐier  One”. Choose another name.",
    "fine",
  ]);
  expect(problem("Bar", tripOf([], { places: [bar, { ...bar, id: "twin" }] }).plan)).toBe("fine");
});

test("a place from the map is taken once, under a name of its own", () => {
  const found = { name: "bar", kind: "meal", latitude: 1, longitude: 0, provider: "osm", providerId: "N1" } as const;
  expect(existingPlaceFor(trip.plan, found)).toBeUndefined();
  expect(placeFrom(trip.plan, "x", found).name).toBe("bar (2)");
  const record = placeFrom(trip.plan, "x", { ...found, address: "Quay 4, Porto" });
  const { plan } = edited(trip, { op: "add", table: "places", record });
  expect(existingPlaceFor(plan, found)?.name).toBe("bar (Quay 4)");
  expect(["bar", "x"].map((id) => isCustom({ published: trip.plan }, id))).toEqual([false, true]);
});

test("a place is used by a visit, an arrival or a night, but not by a candidate", () => {
  const places = ["bar", "pier", "inn", "zoo"].map((id) => place(id));
  const days = [{}, { stayPlaceId: "inn" }];
  const { plan } = tripOf([[visit("ferry", { endPlaceId: "pier" })], []], { places, days }, [
    { id: "x", placeId: "zoo" },
  ]);
  expect(places.map(({ id }) => datesAt(plan, id)[0])).toEqual(["2027-04-06", "2027-04-06", "2027-04-07", undefined]);
});

test("removing a place keeps its stops whole, and a night there keeps the name", () => {
  const before = tripOf([[visit("first", { pin: 600 })]], { places: [bar], days: [{ stayPlaceId: "bar" }] });
  const { plan } = edited(before, removePlace(before.plan, bar));
  expect(plan.stops.get("first")).toEqual({ ...before.plan.stops.get("first"), placeId: undefined });
  expect([plan.places.size, plan.days.get("d1").stay]).toEqual([0, "Bar"]);
});

test("merging two places keeps what was written about both", () => {
  const kept = place("kept", { notes: "Shoes off", phone: "111", tags: ["zen"] });
  const gone = place("gone", { notes: "Cash only", phone: "222", hours: "9-17", tags: ["zen", "garden"] });
  const trip = tripOf([[]], { places: [kept, gone] });
  expect([...edited(trip, mergePlaces(trip.plan, gone, kept)).plan.places.values()]).toEqual([
    {
      ...kept,
      notes: "Shoes off\n\nCash only",
      hours: "9-17",
      tags: ["zen", "garden"],
      facts: [{ name: "phone", value: "222" }],
    },
  ]);
});

test("scheduling a place takes its candidate, and makes a new stop only when there is none", () => {
  const position = { dayId: "d2", index: 0 };
  const once = edited(trip, schedulePlace(trip.plan, bar, "new", position));
  expect([once.plan.stops.get("idea").dayId, once.plan.stops.has("new")]).toEqual(["d2", false]);
  expect(edited(once, schedulePlace(once.plan, bar, "new", position)).plan.stops.get("new").dayId).toBe("d2");
});
