import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { batches, busyTrip } from "../../test/arbitrary.ts";
import { at, edited, expectSound, layout, place, tripOf, words } from "../../test/plans.ts";
import { create, moveTo } from "../trip/edits/basic.ts";
import { applyEdit } from "../trip/engine/apply.ts";
import { diffPlans } from "../trip/engine/patch.ts";
import { changedFields } from "../trip/records/values.ts";
import { assess } from "./assess.ts";
import { possibleBases } from "./base.ts";
import { diffDocuments } from "./diff.ts";
import { matchPlan } from "./match.ts";
import { applySelection, comparePlans } from "./preview.ts";
import { allEdits, defaultSelection, selectWhere, toggle } from "./selection.ts";

const set = (id, values, table = "stops") => ({ op: "set", table, id, values });
const remove = (table, id) => ({ op: "remove", table, id });

/** The review of a document made from `base`, when the trip is by now `trip`. */
function review(base, incoming, trip = base) {
  const circumstances = { trip, base, deletedRecords: new Map() };
  return assess(diffDocuments({ seen: base, incoming, format: "test" }, circumstances), circumstances, {
    strict: false,
  });
}
const lines = (changes) => changes.map((c) => [c.selected ? "[x]" : "[ ]", words.say(c.summary), ...c.flags].join(" "));
const everything = (changes) => selectWhere(changes, () => true);

describe("a whole document", () => {
  const base = tripOf([["a", "b", { id: "c", pin: at("12:00") }, { id: "d", booked: true }], ["x"], ["y"]]);

  test("proposes nothing if it is unchanged, or if its changes already hold", () => {
    const incoming = edited(base, set("a", { title: "A" }), moveTo(base.plan, ["b"], "d2"), remove("stops", "y"));
    expect([review(base, base), review(base, incoming, incoming)]).toEqual([[], []]);
  });

  test("reorders with the fewest moves, keeping booked stops still and then pinned ones", () => {
    const order = (...ids) => lines(review(base, edited(base, moveTo(base.plan, ids, "d1", 0))));
    expect(order("b", "c", "d", "a")).toEqual(["[x] Move “a” within Tue 6 Apr"]);
    // These two push the booked stop, which has no fixed time.
    expect(order("a", "b", "d", "c")).toEqual(["[ ] Move “c” within Tue 6 Apr booked"]);
    expect(order("a", "c", "b", "d")).toEqual(["[ ] Move “b” within Tue 6 Apr booked"]);
  });

  test("holds back what it deletes, what is booked and what the person changed meanwhile", () => {
    const incoming = edited(
      base,
      set("a", { duration: 10, title: "A" }),
      set("d", { pin: at("18:00") }),
      remove("stops", "y"),
    );
    const mine = edited(base, set("a", { duration: 100 }));
    const changes = review(base, incoming, mine);
    expect(lines(changes)).toEqual([
      "[x] Rename the stop a",
      "[ ] Change the duration of the stop a conflict",
      "[ ] Change the fixed time of the stop d booked",
      "[ ] Delete the stop y deletes",
    ]);
    expect(changes[1].differences.map(({ before, after }) => [before, after].map(words.say))).toEqual([
      ["1 h 40", "10 min"],
    ]);
    expect(allEdits(changes, defaultSelection(changes)).size).toBe(3);
  });

  test("cannot change what has been deleted since, and says so", () => {
    const [change] = review(base, edited(base, set("x", { title: "X" })), edited(base, remove("stops", "x")));
    expect([change.selected, words.say(change.summary), words.say(change.blocked)]).toEqual([
      false,
      "Change the stop x",
      "That stop has been deleted.",
    ]);
  });

  test("re-dates days in one change, which needs the deletion of the day whose date it takes", () => {
    const changes = review(base, edited(base, remove("days", "d2"), set("d3", { date: "2027-04-07" }, "days")));
    expect(lines(changes)).toEqual(["[ ] Give a day a new date", "[ ] Delete the day Wed 7 Apr deletes"]);
    expect([changes[0].needs, changes[1].impact.map(words.say)]).toEqual([[changes[1].id], ["Deletes the stop “x”"]]);
  });

  test("ticks what a change needs, and unticks what needs it", () => {
    const changes = review(base, edited(base, create("places", place("p")), set("a", { placeId: "p" })));
    const [parent, child] = changes.map(({ id }) => id);
    expect([...toggle(changes, new Set(), child)]).toEqual([parent, child]);
    expect([...toggle(changes, everything(changes), parent)]).toEqual([]);
  });

  test("deletes a day only together with the moves that empty it", () => {
    const changes = review(base, edited(base, moveTo(base.plan, ["x"], "d3"), remove("days", "d2")));
    expect([changes[1].needs, changes[1].impact]).toEqual([[changes[0].id], []]);
  });

  test("shows what a selection fixes and introduces, and the days that it affects", () => {
    const late = edited(base, set("c", { pin: at("10:00") })).plan;
    const { fixed, introduced, days } = comparePlans(late, edited(base, moveTo(base.plan, ["y"], null)).plan);
    expect([fixed.length, introduced.length, days.map(({ id }) => id)]).toEqual([1, 0, ["d1", "d3"]]);
  });
});

describe("whatever the author and the person did", () => {
  const outcomeOf = (sequence) =>
    sequence.reduce((trip, operations) => applyEdit(trip, { operations, confirmed: "all" }).trip ?? trip, busyTrip);

  test("accepting everything gives the document's arrangement, and then it proposes nothing", () => {
    fc.assert(
      fc.property(batches, (sequence) => {
        const incoming = outcomeOf(sequence);
        const changes = review(busyTrip, incoming);
        const { trip } = applySelection(busyTrip, changes, everything(changes));
        expect(
          layout(trip)
            .split(/\s*\|+\s*/)
            .sort(),
        ).toEqual(
          layout(incoming)
            .split(/\s*\|+\s*/)
            .sort(),
        );
        expect(review(busyTrip, incoming, trip).filter(({ blocked }) => !blocked)).toEqual([]);
      }),
      { seed: 11, numRuns: 150 },
    );
  });

  test("the default selection applies, and keeps every value that the person set", () => {
    fc.assert(
      fc.property(batches, batches, (theirs, ours) => {
        const mine = outcomeOf(ours);
        const changes = review(busyTrip, outcomeOf(theirs), mine);
        const { trip, violations } = applySelection(mine, changes, defaultSelection(changes));
        expect(violations, lines(changes).join("\n")).toBeUndefined();
        expectSound(trip.plan);
        for (const { table, id, before, after: now } of diffPlans(busyTrip.plan, mine.plan)) {
          if (!now || table === "legs") continue;
          for (const field of changedFields(before ?? {}, now).filter(
            (name) => name !== "rank" && name !== "phaseId",
          )) {
            expect(trip.plan[table].get(id)[field], `${id}.${field}`).toEqual(now[field]);
          }
        }
      }),
      { seed: 12, numRuns: 150 },
    );
  });
});

test("days match by title before date, and stops on their own day first", () => {
  const named = (id, title) => ({ id, title });
  const known = tripOf([[named("a", "Tea"), named("b", "Walk")], [named("c", "Tea")]], {
    days: [{ title: "One" }, { title: "Two" }],
  });
  const incoming = tripOf(
    [
      [named("1", "Walk"), named("2", "Tea")],
      [named("3", "New"), named("4", "Tea")],
    ],
    { days: [{ title: "Two" }, { title: "One" }] },
  );
  const matched = (salt) => layout({ plan: matchPlan(incoming.plan, known.plan, salt) });
  expect(matched("x")).toMatch(/^b c \| stop-\w+ a$/);
  expect(new Set(["x", "x", "y"].map(matched)).size).toBe(2);
});

describe("the base", () => {
  const imported = (number, format, digest, base) => ({ number, source: { kind: "import", format, digest, base } });
  const edit = (number, undoes) => ({ number, source: { kind: undoes ? "undo" : "edit" }, undoes });
  const history = [
    imported(1, "f", "first"),
    edit(2),
    imported(3, "f", "second", 1),
    imported(4, "g", "set", 1),
    imported(5, "f", "undone", 1),
    edit(6, 5),
  ];
  const exports = [
    { revision: 2, at: 100 },
    { revision: 4, at: 200 },
  ];

  test.each([
    ["is what the document states", { stated: 2 }, exports, { 2: [] }, []],
    ["is the export whose time the document carries", { exportedAt: 100 }, exports, { 2: [3] }, []],
    ["may else be any export, or the first import", {}, exports, { 1: [3], 2: [3], 4: [] }, [2, 4]],
    ["is no later than the document", { exportedAt: 150 }, exports, { 1: [3], 2: [3] }, [2]],
    ["has the later imports that still stand", {}, [], { 1: [3] }, []],
    ["stays what it was for a document seen before", { digest: "first" }, exports, { 1: [3] }, [3]],
    ["includes every import, for a list of changes", { format: "g", against: "f" }, [], { 1: [3, 4] }, []],
  ])("%s", (_, origin, markers, expected, unseen) => {
    const { bases, doubtful } = possibleBases({ format: "f", digest: "new", ...origin }, history, markers);
    expect(Object.fromEntries(bases.map(({ revision, imports }) => [revision, imports]))).toEqual(expected);
    expect(doubtful).toEqual(unseen);
  });
});
