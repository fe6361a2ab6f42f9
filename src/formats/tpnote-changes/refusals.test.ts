import { expect, test } from "vitest";
import { damageJson } from "../../../test/fuzz/damage.ts";
import { fuzz } from "../../../test/fuzz/fuzz.ts";
import { wordsFor } from "../../messages/words.ts";
import { applied, exported, id, imported, problemsIn, reviewed, uuid } from "../tpnote/fixtures/trips.ts";
import { changeSet, create, everything, move, remove, update } from "./fixtures/changes.ts";
import { read } from "./read.ts";

const words = await wordsFor("en");
const trip = imported();
const refusal = (set) =>
  problemsIn(() => reviewed(read(set), trip)).map((found) => `${found.path}: ${words.say(found)}`);
const leg = (values) =>
  create("leg", "l", { fromStopID: id.lunch, toStopID: id.cellar, transportMode: "Walking", ...values });

test.each([
  [update("item", id.tower, "name", "x"), ".entity", "Did you mean “stop”?"],
  [update("stop", id.tower, "title", "x"), ".field", "Did you mean “name”? Write one of: name, details,"],
  [update("stop", id.tower, "dayID", id.sunday), ".field", "Use the action “move”"],
  [update("stop", id.tower, "name", undefined), ".value", "This is missing"],
  [update("stop", id.tower, "startTime", ""), ".value", "is not a date and time"],
  [update("stop", id.tower, "startTime", "2027-10-29T11:00:00Z"), "", "would end before it starts"],
  [update("note", id.note, "time", "2072-10-29T11:00:00Z"), "", "Check the year"],
  [update("leg", id.walk, "transportMode", "taxi"), ".value", "Did you mean “Driving”?"],
  [update("reminder", id.alarm, "minutesBefore", "1.5"), ".value", "whole number"],
  [update("plan", undefined, "title", " "), ".value", "cannot be empty"],
  [update("plan", uuid(99), "title", "x"), ".entityID", "another plan"],
  [update("stop", id.spot, "name", "x"), ".entityID", "is the id of a place"],
  [remove("stop", uuid(99)), ".entityID", "has never had"],
  [remove("stop", "tower"), ".entityID", "use entityRef"],
  [remove("plan", id.plan), ".action", "Its actions are: update."],
  [move("place", id.spot), ".action", "cannot move a place"],
  [move("note", id.note), ".destinationDayID", "cannot be unscheduled"],
  [{ ...move("stop", id.tower), dayID: id.sunday }, ".dayID", "Did you mean “destinationDayID”?"],
  [{ ...create("place", "p", { name: "x" }), entityID: uuid(99) }, ".entityID", "Leave out entityID"],
  [create("note", "n", { title: "x" }), ".values.dayID", "This needs a day"],
  [create("stop", "s", { name: "x", dayId: id.friday }), ".values.dayId", "Did you mean “dayID”?"],
  [create("stop", "s", { name: "x", dayRef: id.friday }), ".values.dayRef", "use dayID"],
  [create("stop", "s", { name: "x", dayRef: "s" }), ".values.dayRef", "is created as a stop"],
  [create("stop", "s", { name: "x", dayRef: "d", dayID: id.friday }), ".values.dayRef", "not both"],
  [leg({ durationMinutes: 5 }), ".values.durationMinutes", "only a transportMode"],
  [leg({ toStopID: id.train }), "", "same day"],
  [leg({ fromStopID: id.tower, toStopID: id.lunch }), "", "already a leg"],
])("%j is refused at %s", (change, path, advice) => {
  const [only, ...others] = refusal(changeSet([change]));
  expect(only).toContain(`changes[0]${path}: `);
  expect(only).toContain(advice);
  expect(others).toEqual([]);
});

test("problems of wording, of identity and of the final state come together, without echoes", () => {
  const problems = refusal(
    changeSet([
      create("day", "monday", { date: "soon" }),
      create("stop", "a", { name: "Needs the faulty day", dayRef: "monday" }),
      create("stop", "a", { name: "Again", dayRef: "mondya" }),
      remove("leg", uuid(99)),
      update("stop", id.train, "endTime", "2027-10-30T07:00:00Z"),
      update("stop", id.cellar, "startTime", "2027-10-29T18:00:00Z"),
      update("stop", id.cellar, "endTime", "7 pm"),
    ]),
  );
  expect(problems.map((line) => line.split(":")[0]).sort()).toEqual([
    "changes[0].values.date",
    "changes[2].entityRef",
    "changes[2].values.dayRef",
    "changes[3].entityID",
    "changes[4]",
    "changes[6].value",
  ]);
  expect(problems.join()).toContain("Did you mean “monday”?");
});

test("a creation that cannot be read is one problem, however many changes refer to it", () => {
  const changes = [create("date", "d", { date: "2027-11-01" }), create("note", "n", { dayRef: "d" })];
  expect(refusal(changeSet(changes))).toEqual([expect.stringMatching(/^changes\[0\].entity/)]);
});

test("another plan's set, an unknown version, and a deletion in version 1", () => {
  expect(refusal(changeSet([], uuid(99)))).toEqual([expect.stringContaining(id.plan)]);
  expect(refusal({ ...changeSet([]), version: 3 })).toEqual([expect.stringMatching(/^version/)]);
  const set = changeSet([move("stop", id.tower), update("plan", id.plan, "title", "x"), remove("stop", id.fado)]);
  expect(refusal({ ...set, version: 1 })).toEqual([expect.stringMatching(/^changes\[2\].action.*set version to 2/)]);
});

fuzz("sets leave a sound trip, on which they propose nothing more", {
  examples: [changeSet(everything())],
  damage: damageJson,
  runs: 200,
  leastAccepted: 0.05,
  check(set) {
    const result = applied(trip, reviewed(read(set), trip));
    expect(imported(exported(result)).plan.stops.size).toBe(result.plan.stops.size);
    expect(reviewed(read(set), result, trip)).toEqual([]);
  },
});
