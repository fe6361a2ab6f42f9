// Sources as assistants really write them.
import { expect, test } from "vitest";
import { words } from "../../../test/plans.ts";
import { infoOf } from "../../trip/queries.ts";
import { correctionOf, namesOtherDate } from "./date-labels.ts";
import tainan from "./fixtures/tainan.json";
import { read } from "./read.ts";
import { writeSource } from "./write.ts";

function altered(alter) {
  const source = structuredClone(tainan);
  alter(source, source.phases[0].days[0]);
  return source;
}
const planOf = (source) => read(source, {}).create("T").plan;
function problemsOf(source) {
  try {
    read(source, {});
    return [];
  } catch ({ problems }) {
    return problems.map((problem) => `${problem.path}: ${words.say(problem)}`);
  }
}

test.each([
  ["2027/1/30", "2:00 PM", true],
  ["1/30（六）", "14:00–15:00", true],
  ["", "14:00~", true],
  ["1/31", "14:00", undefined],
  ["to be confirmed", "14:00", undefined],
])("a reservation for “%s” at “%s” books the stop at 14:00 on 30 January: %s", (date, time, booked) => {
  const source = altered((_, day) => Object.assign(day.reservations[0], { date, time }));
  expect(planOf(source).stops.get("d1-p2").booked).toBe(booked);
});

test("what is left empty is absent, and comes back as it was", () => {
  const source = altered((source, day) => {
    source.summary.title = "";
    source.planning.dayPlans[1][0].node = "";
    Object.assign(source.planning.logistics, { withinZone: {}, pairOverrides: [] });
    day.links = {};
  });
  const plan = planOf(source);
  expect([infoOf(plan).title, plan.stops.get("d1-p1").title]).toEqual(["tainan", "高鐵"]);
  expect(writeSource(plan, "tainan")).toEqual(source);
});

test("a refusal says what to write", () => {
  const source = altered((source, day) => {
    day.links = ["https://example.org"];
    day.reservations[0].date = "2027-02-30";
    delete source.phases[1].days[0].isoDate;
  });
  expect(problemsOf(source)).toEqual([
    expect.stringMatching(/links\[0\]: Write an object \(its keys are label.+url\)/),
    "phases[1].days[0].isoDate: This is missing. Write a value such as 2027-04-06.",
    expect.stringContaining("reservations[0].date: “2027-02-30” is not a date that exists"),
  ]);
});

test.each([
  ["6日(火)", undefined],
  ["6日", undefined],
  ["4/6日（火）", undefined],
  ["6日(水)", "6日(火)"],
  ["4/6日", "4/6二"],
  ["4/6 Weds", "4/6 Tue"],
])("the label %s of a Tuesday is corrected to %s", (label, right) => {
  expect(correctionOf(label, "2027-04-06")?.label).toBe(right);
});

test.each([
  ["Tue 6 Apr", "2027-04-06", false],
  ["6/4", "2027-04-06", false],
  ["Day 3", "2027-04-06", false],
  ["Tue Apr 7", "2027-04-06", true],
  ["Tue May 6", "2027-04-06", true],
  ["4/7 Tue", "2027-04-06", true],
  ["4/5", "2027-04-04", true],
])("the label %s names another date than %s: %s", (label, date, isOther) => {
  expect(namesOtherDate(label, date)).toBe(isOther);
});

test("a wrong span is warned of, also with a second year", () => {
  const source = altered(({ summary }) => Object.assign(summary, { dates: "2027.1.30 – 2028.2.1" }));
  expect(read(source, {}).warnings.map(({ path }) => path)).toEqual(["summary.dates"]);
});
