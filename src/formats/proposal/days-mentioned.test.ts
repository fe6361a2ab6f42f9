import { expect, test } from "vitest";
import { place, tripOf } from "../../../test/plans.ts";
import { daysMentioned } from "./days-mentioned.ts";

const SIGHTS = {
  2: { title: "Nijō Castle" },
  5: { title: "Fushimi Inari Taisha" },
  8: { title: "清水寺" },
  10: { title: "Dinner", placeId: "Pontocho" },
  12: { title: "伏見桃山城" },
  15: { title: "Sun Moon Lake" },
};
/** Day 1 is Tuesday 6 April, so the Thursdays are days 3, 10 and 17. */
const { plan } = tripOf(
  Array.from({ length: 21 }, (_, i) => [
    { id: `lunch${i}`, title: "Lunch" },
    { id: `sight${i}`, title: "Walk", ...SIGHTS[i + 1] },
  ]),
  { places: [place("Pontocho")], days: [{}, {}, {}, { title: "Nara" }] },
);

test.each([
  ["Make Thursday slower", [10]],
  ["the first Thursday and the last Friday", [3, 18]],
  ["Thursdays off", [3, 10, 17]],
  ["a lazy weekend", [12, 13]],
  ["Thursday 22 April", [17]],
  ["April 7th, 2027-04-09 and 4/20", [2, 4, 15]],
  ["on the 12th", [7]],
  ["Move lunch from day 4 to day 14", [4, 14]],
  ["Move the start of day 4 to 10", [4]],
  ["days 3-5 and day two", [2, 3, 4, 5]],
  ["days 1, 6 and 20", [1, 6, 20]],
  ["slow the second day down, and the last night", [2, 21]],
  ["more time at nijo castle", [2]],
  ["Skip Fushimi Inari, and eat at Pontocho", [5, 10]],
  ["Fushimi Inari is too long", [5]],
  ["less time at nijo", [2, 9]],
  ["Leave Nara earlier", [4]],
  ["Swim in Sun Moon Lake", [15]],
  ["星期四慢一點", [10]],
  ["每個禮拜天休息", [6, 13, 20]],
  ["第一個週四和最後一天", [3, 21]],
  ["把第十二天和第 4 天對調", [4, 12]],
  ["第三到五天", [3, 4, 5]],
  ["４月９日和20號", [4, 15]],
  ["清水寺待久一點，不去伏見桃山", [8, 12]],
  ["Make lunch 2-3 hours, with a 4.8 km walk", [9]],
  ["day 40, or day 0", [9]],
  ["", [9]],
])("with day 9 open, “%s” is about days %j", (request, numbers) => {
  expect(daysMentioned(plan, request, "d9").map(({ id }) => Number(id.slice(1)))).toEqual(numbers);
});

test("without an open day it is the first, and a trip may have none", () => {
  expect(daysMentioned(plan, "Slower").map(({ id }) => id)).toEqual(["d1"]);
  expect(daysMentioned(tripOf([]).plan, "day 1")).toEqual([]);
});
