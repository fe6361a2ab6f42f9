import { expect, test } from "vitest";
import { at, edited, place, tripOf, words } from "../../../test/plans.ts";
import { ruleId } from "../../trip/queries.ts";
import { formatInstant } from "../../trip/time/zone.ts";
import { findingMessage } from "../findings/finding.ts";
import { findingsOf } from "../findings/findings.ts";
import { scheduleOf } from "./schedule.ts";

const timed = (trip) => scheduleOf(trip.plan)[0].stops;
const clocks = (trip) => timed(trip).map((stop) => `${words.clock(stop.startClock)}-${words.clock(stop.endClock)}`);
const visits = (...ids) => ids.map((placeId, i) => ({ id: `s${i}`, placeId }));
const rule = (scope, a, b, fields) => ({ id: ruleId(scope, a, b), scope, a, b, ...fields });
const near = [place("here", { latitude: 35, longitude: 135 }), place("there", { latitude: 35.009, longitude: 135 })];

test("a pin leaves a buffer or shows an overlap, and nothing is shortened", () => {
  const trip = tripOf([
    [{ id: "a", duration: 240 }, { id: "b", pin: at("10:00") }, "c", { id: "d", pin: at("15:00") }],
  ]);
  expect(clocks(trip)).toEqual(["09:00-13:00", "10:00-11:00", "13:00-14:00", "15:00-16:00"]);
  expect(timed(trip).map(({ buffer, overlap }) => [buffer, overlap])).toEqual([
    [0, 0],
    [0, 180],
    [0, 0],
    [60, 0],
  ]);
});

test("a pinned first stop has neither, and background and all-day stops take no part", () => {
  const stops = [
    { id: "fair", allDay: true, duration: 0 },
    { id: "a", pin: at("06:00") },
    { id: "tide", background: true },
    "b",
  ];
  expect(clocks(tripOf([stops]))).toEqual(["00:00-00:00 +1", "06:00-07:00", "00:00-01:00", "07:00-08:00"]);
  expect(findingsOf(tripOf([stops]).plan)).toEqual([]);
});

test("travel is the first of these that applies", () => {
  const areas = ["n", "s", "e", "w"].map((id) => ({ id, name: id }));
  const spot = (id, i) => place(id, { areaId: id[0], latitude: 35 + i / 100, longitude: 135 });
  const places = [...["n1", "n2", "n3", "n4", "s1", "e1", "w1"].map(spot), ...near, place("lost")];
  const rules = [
    rule("within", undefined, undefined, { cost: { minutes: 15 } }),
    rule("places", "n3", "n2", { cost: { minutes: 3 } }),
    rule("places", "n3", "n4", { cost: { minutes: 4 }, skip: true }),
    rule("areas", "s", "n", { cost: { minutes: 40 } }),
    rule("areas", "s", "e", { cost: { minutes: 50 }, skip: true }),
  ];
  const stops = visits("n1", "n1", "n1", "n2", "n3", "n4", "s1", "e1", "w1", "lost", undefined, "here", "there");
  const trip = tripOf([stops], { areas, places, rules, legs: [{ id: "l", fromId: "s0", toId: "s1", minutes: 7 }] });
  expect(
    timed(trip)
      .slice(1)
      .map(({ travel }) => `${travel.source} ${travel.minutes}`),
  ).toEqual([
    "typed 7",
    "same-place 0",
    "area-rule 15",
    "place-rule 3",
    "skipped null",
    "area-rule 40",
    "skipped null",
    "no-rule null",
    "unlocated null",
    "on-the-way null",
    "unlocated null",
    "estimate 15",
  ]);
});

test("an estimate follows the leg's mode, in the traveller's own words too", () => {
  const minutes = (mode) =>
    timed(tripOf([visits("here", "there")], { places: near, legs: [{ id: "l", fromId: "s0", toId: "s1", mode }] }))[1]
      .travel.minutes;
  expect(["walk", "步行", "bike", "taxi"].map(minutes)).toEqual([15, 15, 8, 7]);
});

test("lateness that rests only on an estimate is a warning", () => {
  const findings = (pin) => {
    const stops = [
      { id: "a", placeId: "here" },
      { id: "b", placeId: "there" },
      { id: "c", pin: at(pin) },
    ];
    return findingsOf(tripOf([stops], { places: near }).plan);
  };
  expect(["11:15", "11:00", "10:59"].map((pin) => findings(pin)[0]?.severity)).toEqual([undefined, "warning", "error"]);
  expect(words.say(findingMessage(findings("11:00")[0]))).toBe(
    "You would probably reach c at about 11:15, 15 min late.",
  );
});

test("a flight has a zone at each end, and the day goes on in the second", () => {
  const flight = {
    id: "flight",
    kind: "travel",
    mode: "flight",
    placeId: "here",
    pin: at("10:00"),
    duration: 840,
    endZone: "America/Los_Angeles",
  };
  const days = [{ date: "2027-04-03", zone: "Asia/Singapore" }];
  const [flown, hotel] = timed(
    tripOf([[flight, { id: "hotel", placeId: "there", pin: at("11:00") }]], { days, places: near }),
  );
  expect([formatInstant(flown.start, flown.zone), formatInstant(flown.end, flown.endZone)]).toEqual([
    "2027-04-03T10:00:00+08:00",
    "2027-04-03T09:00:00-07:00",
  ]);
  expect([hotel.zone, hotel.buffer, hotel.travel.minutes]).toEqual(["America/Los_Angeles", 120 - 45, null]);
});

test("a duration is elapsed time when the clocks change", () => {
  const trip = tripOf([[{ id: "train", pin: at("23:00"), duration: 480 }]], {
    days: [{ date: "2027-03-27", zone: "Europe/Berlin" }],
  });
  expect(clocks(trip)).toEqual(["23:00-08:00 +1"]);
});

test("an edit times again only the day that it touches", () => {
  const trip = tripOf([["a"], ["b"]]);
  const [before, after] = [trip, edited(trip, { op: "set", table: "stops", id: "b", values: { duration: 5 } })].map(
    ({ plan }) => scheduleOf(plan),
  );
  expect([after[0] === before[0], after[1].visitMinutes]).toEqual([true, 5]);
});

test("a repeated date and a missing zone are findings", () => {
  const trip = tripOf([[], []], { info: [{ id: "trip", title: "" }], days: [{ zone: "UTC" }, { date: "2027-04-06" }] });
  expect(findingsOf(trip.plan).map(({ code }) => code)).toEqual(["time-zone-unset", "repeated-date"]);
});

test("a stop pinned to another date is a finding, unless the night leads up to it", () => {
  const next = (time) => at(time) + 24 * 60;
  const trip = tripOf([
    [
      { id: "train", pin: at("22:00"), duration: 540 },
      { id: "breakfast", pin: next("08:00") },
    ],
    ["lunch", { id: "late", pin: next("14:00") }],
    [
      { id: "early", pin: -60 },
      { id: "bar", pin: next("01:00") },
    ],
  ]);
  expect(findingsOf(trip.plan).map(({ code, records, params }) => [code, records[0].id, params.date])).toEqual([
    ["other-date", "late", "2027-04-08"],
    ["other-date", "early", "2027-04-07"],
  ]);
});

test("a stop on a date that a flight skips waits for the landing", () => {
  const flight = {
    id: "flight",
    kind: "travel",
    mode: "flight",
    pin: at("23:00"),
    duration: 13 * 60,
    endZone: "Pacific/Auckland",
  };
  const days = [{ zone: "America/Los_Angeles" }, { zone: "Pacific/Auckland" }, { zone: "Pacific/Auckland" }];
  const [, skipped, landing] = scheduleOf(tripOf([[flight], ["museum"], []], { days }).plan);
  expect([skipped.stops[0].startClock, landing.arrival.at.clock]).toEqual([24 * 60 + at("07:45"), at("07:00")]);
});
