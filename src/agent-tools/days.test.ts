import { expect, test } from "vitest";
import { at, place, tripOf, words } from "../../test/plans.ts";
import { planningContext } from "../formats/travelpages-planner/planning-context.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import { ruleId } from "../trip/queries.ts";
import { dayInBrief, dayInFull } from "./days.ts";
import { outlineOf } from "./outline.ts";

const flight = (id, time, duration, ends) => ({ id, kind: "travel", mode: "flight", pin: at(time), duration, ...ends });
const way = (a, b, minutes) => ({ id: ruleId("places", a, b), scope: "places", a, b, cost: { minutes } });
const trip = tripOf(
  [
    [flight("Out", "22:00", 955, { endPlaceId: "airport" })],
    [
      { id: "Museum", placeId: "museum" },
      { id: "Nap", progress: "skipped" },
    ],
    [flight("Home", "16:55", 120, { placeId: "airport" })],
  ],
  {
    days: [{}, { stay: "Inn", stayPlaceId: "inn" }],
    places: [place("airport"), place("inn"), place("museum")],
    rules: [way("airport", "museum", 50), way("inn", "museum", 10), way("airport", "inn", 105)],
  },
);
const { plan } = trip;

test.each([
  ["read_days", () => scheduleOf(plan).map(({ day }) => dayInFull(words, plan, day, {}))],
  ["check_proposal", () => scheduleOf(plan).map((day) => dayInBrief(words, plan, day))],
  ["read_outline", () => [outlineOf(words, { slug: "test", revision: 1, trip }, {})]],
  ["the handoff", () => planningContext(trip, { say: words.say }).schedule.flatMap(Object.values).flat()],
])("%s gives the whole journey", (_, lines) => {
  const text = lines().join("\n");
  for (const fact of [
    'night on board "Out"',
    '"Out" arrives 13:55 at "airport", ready to go on at 14:40',
    "skipped",
    'night at "Inn", 10 min travel, there at 16:40',
    'wake at "Inn"',
    "leave by 13:10, be there by 14:55 for a 120 min margin",
  ]) {
    expect(text).toContain(fact);
  }
});

test("a day tells agents what could not be checked", () => {
  expect(dayInFull(words, plan, plan.days.get("d2"), {})).toContain("Not checked: opening hours unknown for 1 stop.");
});
