import { describe, expect, test } from "vitest";
import { asked, at, edited, layout, place, tripOf } from "../../../test/plans.ts";
import { create, moveTo, update } from "../edits/basic.ts";
import { unfixTimes } from "../edits/unfix-times.ts";
import { daysOf } from "../queries.ts";
import { applyEdit } from "./apply.ts";
import { diffTrips, invert } from "./patch.ts";

const set = (id, values, table = "stops") => ({ op: "set", table, id, values });
const remove = (table, id) => ({ op: "remove", table, id });
const leg = (fromId, toId, fields) => ({ id: `${fromId}-${toId}`, fromId, toId, minutes: 5, ...fields });
const stop = (id, fields) => ({ id, rank: 0, dayId: "d1", title: id, kind: "flex", duration: 30, ...fields });

describe("moving", () => {
  const trip = tripOf(
    [["a", "b", "c"], ["x"]],
    { notes: [{ id: "note", rank: 9, dayId: "d1", title: "", kind: "note" }] },
    ["idea"],
  );

  test("within a day, across days, and to and from the tray", () => {
    expect(layout(edited(trip, moveTo(trip.plan, ["a"], "d1", 2)))).toBe("b c a note | x || idea");
    expect(layout(edited(trip, moveTo(trip.plan, ["c", "a"], "d2", 0)))).toBe("b note | c a x || idea");
    expect(layout(edited(trip, moveTo(trip.plan, ["b"], null), moveTo(trip.plan, ["idea"], "d2")))).toBe(
      "a c note | x idea || b",
    );
  });

  test("a stop lands between the last stop and a note", () => {
    expect(layout(edited(trip, moveTo(trip.plan, ["x"], "d1", 3)))).toBe("a b c x note |  || idea");
  });

  test("to where it already is changes nothing", () => {
    expect(edited(trip, moveTo(trip.plan, ["b"], "d1", 1))).toBe(trip);
  });

  test("after a stop that has gone, it follows the one before that", () => {
    const planned = moveTo(trip.plan, ["x"], "d1", 2);
    expect(layout(edited(edited(trip, remove("stops", "b")), planned))).toBe("a x c note |  || idea");
  });

  test("a hundred stops put in one gap keep their order", () => {
    const added = Array.from({ length: 100 }, (_, i) => create("stops", stop(`n${i}`), ["a"]));
    const expected = ["a", ...added.map(({ record }) => record.id).reverse(), "b c note | x || idea"];
    expect(layout(edited(trip, added))).toBe(expected.join(" "));
  });

  test("giving a stop a time moves no other stop", () => {
    expect(layout(edited(trip, set("c", { pin: at("07:00") })))).toBe(layout(trip));
  });

  test("a note cannot go to the tray", () => {
    const { violations } = applyEdit(trip, { operations: [moveTo(trip.plan, ["note"], null)] });
    expect(violations.map(({ code }) => code)).toEqual(["problem.note-without-day"]);
  });
});

describe("legs", () => {
  const trip = tripOf([["a", "b", "c", "d"], []], {
    legs: [leg("a", "b"), leg("b", "c", { booked: true }), leg("a", "d")],
  });
  const legs = (...operations) => [...edited(trip, ...operations).plan.legs.keys()];

  test("one travels with a group, and the ones at its edges go", () => {
    expect(legs(moveTo(trip.plan, ["b", "c"], "d2"))).toEqual(["b-c", "a-d"]);
    expect(asked(trip, moveTo(trip.plan, ["b", "c"], "d2"))).toEqual([
      "Removes the leg a → b and what was entered for it",
    ]);
  });

  test("one that has only a mode goes without a question, and is mentioned", () => {
    const walk = tripOf([["a", "b"]], { legs: [{ id: "walk", fromId: "a", toId: "b", mode: "walk" }] });
    const outcome = applyEdit(walk, { operations: [moveTo(walk.plan, ["b"], "d1", 0)] });
    expect(outcome).toMatchObject({ status: "applied", impact: [{ code: "impact.parts-leg" }] });
  });

  test("one whose stops are parted and joined again in one batch stays", () => {
    expect(legs(moveTo(trip.plan, ["b"], "d2"), { op: "move", ids: ["b"], dayId: "d1", position: ["a"] })).toHaveLength(
      3,
    );
  });

  test.each([
    ["moving an end", moveTo(trip.plan, ["c"], "d1", 0)],
    ["shelving both ends", moveTo(trip.plan, ["b", "c"], null)],
    ["moving a stop in between", moveTo(trip.plan, ["d"], "d1", 2)],
    ["adding a stop in between", create("stops", stop("new"), ["b"])],
    ["deleting an end", remove("stops", "b")],
    ["returning it to the rules", remove("legs", "b-c")],
  ])("%s of a booked leg asks first", (_, operation) => {
    expect(asked(trip, operation)).toContain("Removes the booked leg b → c");
  });
});

describe("what is booked", () => {
  const bookings = [{ id: "table", stopId: "lunch", title: "Table" }];
  const reminders = [{ id: "bell", stopId: "lunch", minutesBefore: 30 }];
  const trip = tripOf(
    [
      [
        { id: "a", pin: at("08:00") },
        { id: "lunch", pin: at("12:00") },
      ],
      [],
    ],
    { bookings, reminders },
  );

  test("asks before it moves, however that comes about", () => {
    expect(asked(trip, moveTo(trip.plan, ["lunch"], "d2"))).toEqual([
      "Moves the booked stop “lunch” from Tue 6 Apr to Wed 7 Apr",
    ]);
    expect(asked(trip, set("d1", { date: "2027-04-05" }, "days"))).toEqual([
      "Moves the booked stop “lunch” from Tue 6 Apr to Mon 5 Apr",
    ]);
    expect(asked(trip, moveTo(trip.plan, ["lunch"], "d1", 0))).toEqual([
      "Moves the booked stop “lunch” within its day",
    ]);
    expect(asked(trip, set("lunch", { pin: at("13:00") }))).toEqual(["Changes the time of the booked stop “lunch”"]);
  });

  test("does not ask when it is renamed, or when others move around it", () => {
    expect(asked(trip, set("lunch", { title: "Lunch" }), moveTo(trip.plan, ["a"], "d1", 1))).toEqual([]);
  });

  test("a confirmation covers what was shown, and no more", () => {
    const operations = [remove("days", "d1")];
    const confirmed = applyEdit(trip, { operations }).impact.map(({ key }) => key);
    expect(confirmed).toHaveLength(5);
    expect(applyEdit(trip, { operations, confirmed }).status).toBe("applied");
    expect(applyEdit(edited(trip, create("stops", stop("new"), "end")), { operations, confirmed }).status).toBe(
      "unconfirmed",
    );
  });

  test("letting times flow unpins the rest, and the day starts when it did", () => {
    const { plan } = edited(trip, unfixTimes(trip.plan, "d1"));
    expect([plan.days.get("d1").start, plan.stops.get("a").pin, plan.stops.get("lunch").pin]).toEqual([
      480,
      undefined,
      720,
    ]);
  });
});

test("deleting a place keeps its stops, and the stay keeps its name", () => {
  const trip = tripOf([[{ id: "a", placeId: "inn" }]], {
    places: [place("inn")],
    days: [{ stay: "The Inn", stayPlaceId: "inn" }],
  });
  const { plan } = edited(trip, remove("places", "inn"));
  expect([plan.stops.get("a").placeId, plan.days.get("d1").stay, plan.days.get("d1").stayPlaceId]).toEqual([
    undefined,
    "The Inn",
    undefined,
  ]);
});

test("a day that lands in another phase joins it", () => {
  const phases = ["p", "q"].map((id, rank) => ({ id, rank, label: id }));
  const trip = tripOf([[], [], [], []], { phases, days: ["p", "p", "q", "q"].map((phaseId) => ({ phaseId })) });
  const { plan } = edited(trip, set("d1", { date: "2027-05-01" }, "days"));
  expect(daysOf(plan).map(({ id, phaseId }) => id + phaseId)).toEqual(["d2p", "d3q", "d4q", "d1q"]);
});

describe("two writers", () => {
  const trip = tripOf([["a"], [], []]);
  const a = trip.plan.stops.get("a");
  const theirs = edited(trip, update("stops", a, { title: "Theirs" }), moveTo(trip.plan, ["a"], "d2"));

  test("merge on different fields", () => {
    expect(edited(theirs, update("stops", a, { duration: 5 })).plan.stops.get("a")).toMatchObject({
      title: "Theirs",
      duration: 5,
    });
  });

  test("conflict on one, with both values", () => {
    const operations = [...update("stops", a, { title: "Mine" }), moveTo(trip.plan, ["a"], "d3")];
    expect(applyEdit(theirs, { operations }).conflicts).toMatchObject([
      { field: "title", mine: "Mine", theirs: "Theirs" },
      { field: "dayId", mine: "d3", theirs: "d2" },
    ]);
  });

  test("an undo keeps later unrelated edits, and names what blocks it", () => {
    const undo = { op: "patch", patch: invert(diffTrips(trip, theirs)) };
    expect(edited(edited(theirs, set("a", { duration: 5 })), undo).plan.stops.get("a")).toEqual({ ...a, duration: 5 });
    expect(applyEdit(edited(theirs, set("a", { title: "Later" })), { operations: [undo] }).conflicts).toMatchObject([
      { field: "title" },
    ]);
  });

  test("undoing a day's creation cannot take a later stop with it", () => {
    const longer = edited(trip, create("days", { id: "d9", rank: 9, date: "2027-05-01", zone: "UTC", title: "" }));
    const used = edited(longer, moveTo(longer.plan, ["a"], "d9"));
    const { violations } = applyEdit(used, { operations: [{ op: "patch", patch: invert(diffTrips(trip, longer)) }] });
    expect(violations).toMatchObject([{ code: "problem.still-used", params: { user: "a" } }]);
  });
});

test("__proto__ is an ordinary id", () => {
  const trip = tripOf([["__proto__", "constructor"]]);
  expect(layout(edited(trip, moveTo(trip.plan, ["constructor"], "d1", 0)))).toBe("constructor __proto__");
});

describe("adding under an id that is taken", () => {
  const pay = (values) => create("expenses", { id: "e", title: "Entry", status: "paid", amount: "20", ...values });
  const trip = edited(tripOf([[]]), pay());
  const again = (values) => applyEdit(trip, { operations: [pay(values)] });

  test("the same record changes nothing, and more of it fills in the blanks", () => {
    expect(again()).toMatchObject({ status: "applied", patch: [] });
    expect(again({ notes: "Cash" }).trip.log.expenses.get("e")).toMatchObject({ amount: "20", notes: "Cash" });
  });

  test("a different value is a conflict", () => {
    expect(again({ amount: "35" }).conflicts).toMatchObject([{ field: "amount", mine: "35", theirs: "20" }]);
  });
});
