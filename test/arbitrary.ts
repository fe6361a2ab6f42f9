// Random operations over a small set of ids, so that they often meet.
import fc from "fast-check";
import { ruleId } from "../src/trip/queries.ts";
import { addDays } from "../src/trip/time/dates.ts";
import { place, tripOf } from "./plans.ts";

export const busyTrip = tripOf(
  [
    [{ id: "s0", placeId: "p0" }, { id: "s1", placeId: "p1", pin: 660, booked: true }, "s2"],
    [{ id: "s3", placeId: "p0" }, "s4"],
    ["s5"],
    [],
  ],
  {
    phases: ["f0", "f1"].map((id, rank) => ({ id, rank, label: id })),
    days: ["f0", "f0", "f1", "f1"].map((phaseId, i) => ({ phaseId, title: `Day ${i + 1}` })),
    areas: [{ id: "a0", name: "a0" }],
    places: [place("p0", { areaId: "a0", latitude: 35, longitude: 135 }), place("p1", { areaId: "a0" })],
    rules: [{ id: ruleId("places", "p0", "p1"), scope: "places", a: "p0", b: "p1", cost: { minutes: 9 } }],
    legs: [
      { id: "l0", fromId: "s0", toId: "s1", booked: true },
      { id: "l1", fromId: "s3", toId: "s4", minutes: 4 },
    ],
    notes: [{ id: "n0", rank: 0.5, dayId: "d1", title: "n0", kind: "note", time: 600 }],
    bookings: [{ id: "b0", stopId: "s1", title: "b0" }],
    reminders: [{ id: "r0", stopId: "s1", minutesBefore: 5 }],
  },
  ["s6"],
);

const numbered = (prefix: string, count: number, from = 0) =>
  fc.integer({ min: from, max: count }).map((n) => prefix + n);
const [stop, day, phase, spot] = [numbered("s", 8), numbered("d", 5, 1), numbered("f", 1), numbered("p", 2)];
const date = fc.integer({ min: -2, max: 6 }).map((n) => addDays("2027-04-06", n));
const zone = fc.constantFrom("Asia/Tokyo", "Europe/Berlin", "-03:30");
const clock = fc.integer({ min: 0, max: 1600 });
const instant = clock.map((minutes) => Date.parse("2027-04-06T00:00:00Z") + minutes * 60_000);
const position = fc.oneof(fc.constantFrom("end", "time"), fc.array(stop, { maxLength: 2 }));
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const add = (table, fields, rest = {}) =>
  fc.record({ op: fc.constant("add"), table: fc.constant(table), record: fc.record(fields), ...rest });
const set = (table, id, fields) =>
  fc.record({ op: fc.constant("set"), table: fc.constant(table), id, values: some(fields) });
const remove = (table, id) => fc.record({ op: fc.constant("remove"), table: fc.constant(table), id });
const common = { rank: fc.nat(5), title: fc.constantFrom("x", "y", "") };

export const operation = fc.oneof(
  add(
    "stops",
    { ...common, id: stop, dayId: day, kind: fc.constant("flex"), duration: fc.nat(200), pin: clock },
    { position },
  ),
  add("days", { ...common, id: day, date, zone }),
  add("legs", { id: numbered("l", 4), fromId: stop, toId: stop }),
  add("places", { id: spot, rank: fc.nat(3), name: spot, kind: fc.constant("meal") }),
  set("stops", stop, {
    ...common,
    duration: fc.integer({ min: -5, max: 200 }),
    pin: fc.option(clock),
    placeId: fc.option(spot),
    background: fc.boolean(),
  }),
  set("days", day, { ...common, date, phaseId: fc.option(phase) }),
  set("places", spot, { name: fc.constantFrom("x", "y"), latitude: fc.nat(80) }),
  {
    weight: 4,
    arbitrary: fc.record({
      op: fc.constant("move"),
      ids: fc.array(fc.oneof({ weight: 6, arbitrary: stop }, fc.constant("n0")), { minLength: 1, maxLength: 3 }),
      dayId: fc.option(day),
      position,
    }),
  },
  fc.record({
    op: fc.constant("retime"),
    id: stop,
    start: instant,
    end: instant,
    shown: fc.record({ date, zone, pin: clock }),
  }),
  fc.record({ op: fc.constant("rezone"), id: day, zone }),
  fc.oneof(
    remove("stops", stop),
    remove("days", day),
    remove("places", spot),
    remove("phases", phase),
    remove("areas", fc.constant("a0")),
  ),
);

export const batches = fc.array(fc.array(operation, { minLength: 1, maxLength: 3 }), { minLength: 5, maxLength: 30 });
