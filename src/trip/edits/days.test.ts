import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { batches, busyTrip } from "../../../test/arbitrary.ts";
import { asked, at, edited, layout, place, refusalOf, tripOf, words } from "../../../test/plans.ts";
import { editionOf } from "../edition.ts";
import { applyEdit } from "../engine/apply.ts";
import { daysOf, isScheduled, phasesOf, stopsOf } from "../queries.ts";
import { create, moveTo } from "./basic.ts";
import { tally } from "./consequences.ts";
import { arrangeDay, changeDates, likelyDates } from "./dates.ts";
import { addPhase, assignPhase, insertDay, moveDay, movePhase, removeDay } from "./days.ts";
import { displacedBy, keepingDates } from "./keep-booked.ts";
import { impactOfPatch, resetPatch } from "./reset.ts";

const trip = tripOf([["a"], ["b"], ["c", { id: "show", booked: true, pin: at("19:00") }], ["d"], ["e"]], {
  phases: ["p", "q"].map((id, rank) => ({ id, rank, label: id })),
  days: ["p", "p", "p", "q", "q"].map((phaseId) => ({ phaseId })),
});
const { plan } = trip;
const ids = () => {
  let count = 0;
  return () => `new${++count}`;
};
/** Each day as its day of the month, its phase and its stops. */
const calendar = (...operations) => {
  const next = edited(trip, ...operations).plan;
  const stops = (day) => stopsOf(next, day.id).map(({ id }) => id);
  return daysOf(next)
    .map((day) => [Number(day.date.slice(8)) + day.phaseId, ...stops(day)].join(" "))
    .join(", ");
};

describe("reordering", () => {
  test("deals the same dates out again, and a day joins the phase that it lands in", () => {
    expect(calendar(moveDay(plan, "d1", 1))).toBe("6p b, 7p a, 8p c show, 9q d, 10q e");
    expect(calendar(moveDay(plan, "d5", 1))).toBe("6p a, 7p e, 8p b, 9p c show, 10q d");
    expect(calendar(moveDay(plan, "d5", 0))).toBe("6p e, 7p a, 8p b, 9p c show, 10q d");
    expect([asked(trip, moveDay(plan, "d1", 1)), asked(trip, moveDay(plan, "d5", 0)).length]).toEqual([[], 1]);
  });

  test("moves a phase with its days", () => {
    expect(calendar(movePhase(plan, "q", 0))).toBe("6q d, 7q e, 8p a, 9p b, 10p c show");
    expect(phasesOf(edited(trip, movePhase(plan, "p", 1)).plan).map(({ id }) => id)).toEqual(["q", "p"]);
  });

  test("a day assigned to another phase moves only if it must", () => {
    expect(calendar(assignPhase(plan, "d3", "q"))).toBe("6p a, 7p b, 8q c show, 9q d, 10q e");
    expect(calendar(assignPhase(plan, "d1", "q"))).toBe("6p b, 7p c show, 8q a, 9q d, 10q e");
    expect(calendar(addPhase(plan, { id: "r", label: "r" }, "d2"))).toBe("6p a, 7r b, 8r c show, 9q d, 10q e");
  });

  test("a day takes a position and then a phase, in one edit", () => {
    expect(calendar(arrangeDay(plan, "d1", { index: 3 }))).toBe("6p b, 7p c show, 8q d, 9q a, 10q e");
    expect(calendar(arrangeDay(plan, "d1", { index: 2, phaseId: "q" }))).toBe("6p b, 7p c show, 8q a, 9q d, 10q e");
    expect(arrangeDay(plan, "d1", { index: 0, phaseId: "p" })).toEqual([]);
  });

  test("swaps two days that share a date", () => {
    const twice = tripOf([["a"], ["b"]], { days: [{}, { date: "2027-04-06" }] });
    expect(layout(edited(twice, moveDay(twice.plan, "d2", 0)))).toBe("b | a");
  });

  test("never splits a phase, whatever state the trip is in", () => {
    fc.assert(
      fc.property(batches, fc.nat(5), fc.nat(5), fc.constantFrom("f0", "f1"), (sequence, from, to, phaseId) => {
        const state = sequence.reduce(
          (t, operations) => applyEdit(t, { operations, confirmed: "all" }).trip ?? t,
          busyTrip,
        );
        const day = daysOf(state.plan)[from];
        fc.pre(day !== undefined && state.plan.phases.has(phaseId));
        const moved = daysOf(edited(state, moveDay(state.plan, day.id, to)).plan);
        expect(moved[Math.min(to, moved.length - 1)].id).toBe(day.id);
        expect(edited(state, assignPhase(state.plan, day.id, phaseId)).plan.days.get(day.id).phaseId).toBe(phaseId);
        edited(state, movePhase(state.plan, phaseId, to));
        expect(daysOf(edited(state, insertDay(state.plan, "new", from)).plan)[from].id).toBe("new");
      }),
      { seed: 21, numRuns: 150 },
    );
  });
});

describe("adding and removing a day", () => {
  test("a day in front moves nothing, and one in the middle moves the later ones", () => {
    expect(calendar(insertDay(plan, "new", 0))).toBe("5p, 6p a, 7p b, 8p c show, 9q d, 10q e");
    expect(calendar(insertDay(plan, "new", 2))).toBe("6p a, 7p b, 8p, 9p c show, 10q d, 11q e");
  });

  test("what is booked can stay on its date, and then nothing needs confirming", () => {
    const kept = keepingDates(plan, insertDay(plan, "new", 2), new Set(["show"]), ids());
    expect([calendar(kept), asked(trip, kept)]).toEqual(["6p a, 7p b, 8p show, 9p c, 10q d, 11q e", []]);
  });

  test("a removed day's stops wait in the tray, and the last day stays", async () => {
    expect(layout(edited(trip, removeDay(plan, "d2")))).toBe("a | c show | d | e || b");
    expect(calendar(removeDay(plan, "d4", { withStops: true, closeUp: true }))).toBe("6p a, 7p b, 8p c show, 9q e");
    expect((await refusalOf(() => removeDay(tripOf([[]]).plan, "d1"))).code).toBe("error.last-day");
  });
});

describe("changing the dates", () => {
  const to = (startDate, endDate) => changeDates(plan, likelyDates(plan, { startDate, endDate }), ids());

  test("to others altogether takes every stop along, and lists what is booked", () => {
    const operations = to("2027-04-20", "2027-04-24");
    expect(calendar(operations)).toBe("20p a, 21p b, 22p c show, 23q d, 24q e");
    expect(displacedBy(plan, operations).map(({ id, to: date }) => [id, date])).toEqual([["show", "2027-04-22"]]);
    expect(calendar(keepingDates(plan, operations, new Set(["show"]), ids()))).toBe(
      "8p show, 20p a, 21p b, 22p c, 23q d, 24q e",
    );
  });

  test("starting earlier or later moves no other day", () => {
    expect(calendar(to("2027-04-05", "2027-04-11"))).toBe("5p, 6p a, 7p b, 8p c show, 9q d, 10q e, 11q");
    expect(calendar(to("2027-04-07", "2027-04-10"))).toBe("7p b, 8p c show, 9q d, 10q e");
  });

  test.each([
    [{ startDate: "2027-04-05" }, "2027-04-10", false],
    [{ startDate: "2027-04-07", shift: false }, "2027-04-10", false],
    [{ startDate: "2027-04-10" }, "2027-04-14", true],
    [{ startDate: "2027-04-07" }, "2027-04-11", true],
    [{ startDate: "2027-05-01" }, "2027-05-05", true],
    [{ startDate: "2027-03-01" }, "2027-03-05", true],
    [{ startDate: "2027-03-01", shift: false }, "2027-04-10", false],
    [{ startDate: "" }, "2027-04-10", false],
  ])("given only %j, the trip ends on %s", (wish, endDate, shift) => {
    expect(likelyDates(plan, wish)).toEqual({ startDate: wish.startDate, endDate, shift });
  });

  test("shortening puts the cut days' stops in the tray, after a review", () => {
    const operations = to("2027-04-06", "2027-04-08");
    expect(layout(edited(trip, operations))).toBe("a | b | c show || d e");
    expect(tally(plan, operations)).toEqual({ length: 3, adds: 0, cuts: 2, shelves: 2 });
    expect(asked(trip, operations)).toContain("Moves “e” to Candidates");
  });
});

describe("reset", () => {
  const source = editionOf(busyTrip.plan);
  const reset = (state) => edited(state, { op: "patch", patch: resetPatch(state, source) });

  test("keeps what a draft cannot say, and lists the bookings that would go", () => {
    const worked = edited(
      busyTrip,
      moveTo(busyTrip.plan, ["s0"], "d4"),
      { op: "set", table: "stops", id: "s0", values: { details: "Bring cash", duration: 5 } },
      { op: "remove", table: "stops", id: "s1" },
      create("places", place("mine")),
      create("bookings", { id: "idea-tickets", stopId: "s6", title: "Tickets" }),
    );
    expect(impactOfPatch(worked, resetPatch(worked, source)).map(words.say)).toContain("Deletes the booking “Tickets”");
    const stops = new Map(source.stops).set("s0", { ...source.stops.get("s0"), details: "Bring cash" });
    expect(reset(worked).plan).toEqual({ ...source, stops });
  });

  test("puts the arrangement back from any state, and then has nothing more to do", () => {
    const arrangement = (tables) =>
      daysOf(tables).map((day) => [
        day.id,
        day.date,
        stopsOf(tables, day.id)
          .filter((s) => source.stops.has(s.id) || isScheduled(s))
          .map(({ id, pin }) => [id, pin]),
      ]);
    fc.assert(
      fc.property(batches, (sequence) => {
        const state = reset(
          sequence.reduce((t, operations) => applyEdit(t, { operations, confirmed: "all" }).trip ?? t, busyTrip),
        );
        expect([arrangement(state.plan), resetPatch(state, source)]).toEqual([arrangement(source), []]);
      }),
      { seed: 22, numRuns: 150 },
    );
  });
});
