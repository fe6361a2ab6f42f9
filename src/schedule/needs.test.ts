import { expect, test } from "vitest";
import { tripOf } from "../../test/plans.ts";
import { daysOf } from "../trip/queries.ts";
import { journeysOf, needsOf } from "./needs.ts";

const ride = (id, mode, duration, more = {}) => ({ id, kind: "travel", mode, duration, ...more });
const { plan } = tripOf(
  [
    [ride("flight", "flight", 50), ride("shuttle", "train", 20)],
    [],
    [ride("express", "train", 120, { booked: true }), ride("drive", "car", 90)],
    [ride("ferry", "ferry", 60)],
  ],
  { days: [{}, { stay: "Inn" }, {}, {}] },
);
const ids = (records) => records.map(({ id }) => id);

function needsOn(dayIndex) {
  const { nights, stays, journeys, emptyDays, findings } = needsOf(plan, daysOf(plan)[dayIndex].date);
  expect(findings.map(({ code }) => code)).not.toContain("no-stay");
  return [ids(nights), stays.map(({ name }) => name), ids(journeys.map(({ stop }) => stop)), ids(emptyDays)];
}

test("a short ride is not a journey, unless it is a flight", () => {
  expect(ids(journeysOf(plan).map(({ stop }) => stop))).toEqual(["flight", "express", "drive", "ferry"]);
});

test("a trip needs its open nights, unbooked stays and tickets, and empty days, from today on", () => {
  expect(needsOn(0)).toEqual([["d1", "d3"], ["Inn"], ["flight", "ferry"], ["d2"]]);
  expect(needsOn(2)).toEqual([["d3"], [], ["ferry"], []]);
});

test("a trip without any stay needs one for every night but the last", () => {
  expect(ids(needsOf(tripOf([[], [], []]).plan, "2000-01-01").nights)).toEqual(["d1", "d2"]);
});
