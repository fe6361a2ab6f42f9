import { expect, test } from "vitest";
import { at, edited, layout, place, tripOf, words } from "../../../test/plans.ts";
import { TROUBLES } from "../../../test/troubles.ts";
import { wordsFor } from "../../messages/words.ts";
import { findingMessage } from "../../schedule/findings/finding.ts";
import { findingsOf } from "../../schedule/findings/findings.ts";
import { ruleId } from "../../trip/queries.ts";
import { fixesFor } from "./fixes.ts";

const chinese = await wordsFor("zh-Hant");
const waysOf = (trip) => fixesFor(trip, findingsOf(trip.plan)[0]);
const said = (trip) => waysOf(trip).map(({ summary, cost }) => `${words.say(summary)}. ${words.say(cost)}`);

test.each(TROUBLES.filter(([code]) => code !== "booking-backwards"))(
  "%s has a way that mends it: %s",
  (_code, _said, trip) => {
    const ways = waysOf(trip);
    expect(ways[0]?.introduced).toEqual([]);
    for (const { summary, cost, operations, introduced } of ways) {
      expect(findingsOf(edited(trip, operations).plan)).toEqual(introduced);
      const texts = [summary, cost, findingMessage(findingsOf(trip.plan)[0])].flatMap((one) => [
        words.say(one),
        chinese.say(one),
      ]);
      expect(texts.join(" ")).not.toMatch(/fix\.|finding\.|\{\{|undefined|NaN/);
    }
  },
);

test("each way out of an overlap says what it trades away", () => {
  expect(said(tripOf([["Garden", { id: "Castle", pin: at("09:40") }], []]))).toEqual([
    "Start Castle at 10:00. It no longer starts at 09:40, and ends 20 min later.",
    "Shorten Garden to 40 min. You have 20 min less there.",
    "Start the day at 08:40. You set out 20 min earlier.",
    "Do Castle before Garden. The day's order changes: it starts at 09:40, with the same travel.",
    "Move Garden to Wed 7 Apr. That day gets 1 h fuller.",
  ]);
});

test("what is booked is never moved, and a way that causes trouble comes last and says so", () => {
  const late = { id: "b", pin: at("09:40") };
  const booked = tripOf([["a", { ...late, booked: true }]]);
  for (const { after } of waysOf(booked)) expect(after.stops.get("b")).toMatchObject({ dayId: "d1", pin: late.pin });
  const ways = waysOf(tripOf([[{ id: "a", booked: true, pin: at("09:00") }, late, { id: "c", pin: at("10:45") }]]));
  expect(ways[0].introduced).toEqual([]);
  expect(ways.at(-1)).toMatchObject({
    kind: "later",
    introduced: [{ code: "overlap", params: { label: "c", minutes: 15 } }],
  });
});

test("a closed place goes to a day on which it is open", () => {
  const trip = tripOf([[{ id: "a", placeId: "p" }], [], []], { places: [place("p", { hours: "Th 09:00-17:00" })] });
  expect(layout(edited(trip, waysOf(trip)[0].operations))).toBe(" |  | a");
});

test("merging two places keeps their stops, stays, rules and facts", () => {
  const trip = tripOf([[{ id: "s", placeId: "twin" }]], {
    places: [place("inn"), place("twin", { name: "Inn", phone: "123" }), place("x")],
    days: [{ stay: "Inn", stayPlaceId: "twin" }],
    rules: [{ id: ruleId("places", "twin", "x"), scope: "places", a: "twin", b: "x", cost: { minutes: 7 } }],
  });
  const { places, stops, days, rules } = edited(trip, waysOf(trip)[0].operations).plan;
  expect([[...places.keys()], places.get("inn").phone]).toEqual([["inn", "x"], "123"]);
  expect([stops.get("s").placeId, days.get("d1").stayPlaceId]).toEqual(["inn", "inn"]);
  expect([...rules.values()]).toMatchObject([{ id: ruleId("places", "inn", "x"), cost: { minutes: 7 } }]);
});

test("a check-in fixed in mid-air moves to after the landing, its margin and the way to the hotel", () => {
  const flight = { id: "Flight", kind: "travel", endPlaceId: "airport", pin: at("22:00"), duration: 955 };
  const trip = tripOf([[flight], [{ id: "Check in", kind: "stay", placeId: "hotel", pin: at("09:00") }]], {
    places: [place("airport"), place("hotel")],
    rules: [
      { id: ruleId("places", "airport", "hotel"), scope: "places", a: "airport", b: "hotel", cost: { minutes: 50 } },
    ],
  });
  expect(said(trip)).toEqual([
    "Start Check in when you get there. It loses its fixed time of 09:00, and starts at 15:30.",
    "Start Check in at 15:30. It no longer starts at 09:00, and ends 6 h 30 later.",
  ]);
});

test.each([
  ["reached without its margin", "15:00", ["Start the day at 08:00", "Shorten Museum to 4 h"]],
  ["missed", "13:30", ["Shorten Museum to 2 h 30", "Start the day at 06:30"]],
])("a flight that is %s keeps its time, and gets its whole margin", (_, time, expected) => {
  const flight = { id: "Flight", kind: "travel", pin: at(time) };
  const ways = waysOf(tripOf([[{ id: "Museum", duration: 300 }, flight]]));
  expect(ways.map(({ summary }) => words.say(summary))).toEqual([...expected, "Save Museum for later"]);
  for (const { after } of ways) expect([after.stops.get("Flight").pin, findingsOf(after)]).toEqual([flight.pin, []]);
});

test("when no single change leaves enough time for a flight, the last visits give way together", () => {
  const before = (time) =>
    tripOf([
      [
        { id: "Lunch", pin: at("12:00"), booked: true },
        "Park",
        "Shop",
        { id: "Flight", kind: "travel", pin: at(time) },
      ],
    ]);
  expect([...said(before("15:40")), ...said(before("15:00"))]).toEqual([
    "Shorten Park to 40 min, and save Shop for later. You have 20 min less there, and skip what followed.",
    "Save Park, Shop for later. You skip them, unless you find them another day.",
  ]);
});

test("the first fix for visits on the wrong side of a flight moves them across it", () => {
  const places = [
    place("KIX", { latitude: 34.43, longitude: 135.24 }),
    place("LAX", { latitude: 33.94, longitude: -118.41 }),
    place("Castle", { latitude: 35.01, longitude: 135.75 }),
  ];
  const ends = { placeId: "KIX", endPlaceId: "LAX", endZone: "America/Los_Angeles" };
  const flight = { id: "JL60", kind: "travel", mode: "flight", pin: at("17:45"), duration: 625, ...ends };
  const trip = tripOf([[flight, { id: "Castle", placeId: "Castle" }, "Lunch"]], { places });
  expect(said(trip)[0]).toMatch(/^Do Castle.*Lunch before JL60\. The day's order/);
  expect(layout(edited(trip, waysOf(trip)[0].operations))).toBe("Castle Lunch JL60");
});
