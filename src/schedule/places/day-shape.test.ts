import { expect, test } from "vitest";
import { place, tripOf } from "../../../test/plans.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { boundsOf, shapeOf } from "./day-shape.ts";

const places = [
  place("vancouver", { latitude: 49.19, longitude: -123.18 }),
  place("seoul", { latitude: 37.46, longitude: 126.44 }),
  place("greenwich", { latitude: 51.48, longitude: 0 }),
  place("soho", { latitude: 51.51, longitude: -0.13 }),
];
const at = (placeId: string, fields = {}) => ({ id: placeId, placeId, ...fields });
function shape(stops, legs = []) {
  const { plan } = tripOf([stops], { places, legs });
  return shapeOf(plan, scheduleOf(plan)[0]);
}

test.each([
  ["a flight", [at("vancouver", { kind: "travel", mode: "flight", endPlaceId: "seoul" })]],
  ["a leg", [at("vancouver"), at("seoul")]],
  ["the way back", [at("seoul"), at("vancouver")]],
])("%s between Vancouver and Seoul is one unbroken line across the Pacific", (_, stops) => {
  const { pins, lines } = shape(stops);
  expect(lines).toHaveLength(1);
  const [{ points }] = lines;
  const steps = points.slice(1).map(([longitude], i) => Math.abs(longitude - points[i][0]));
  expect(Math.max(...steps)).toBeLessThan(5);
  expect([points[0], points.at(-1)]).toEqual(pins.map((pin) => pin.at));
  const [[west], [east, north]] = boundsOf(points);
  expect(east - west).toBeCloseTo(110.38);
  expect(north).toBeGreaterThan(58);
});

test("a place at longitude 0 is shown, numbered as in the timeline, and once for all its visits", () => {
  const { pins } = shape([
    "breakfast",
    at("greenwich"),
    at("soho", { background: true }),
    at("greenwich", { id: "again" }),
  ]);
  expect(pins.map((pin) => [pin.at, pin.visits.map(({ number }) => number)])).toEqual([
    [
      [0, 51.48],
      [2, 3],
    ],
    [[-0.13, 51.51], [undefined]],
  ]);
});

test("a leg follows its own geometry, and nothing is drawn between the hotels on either side of a flight", () => {
  const leg = {
    id: "walk",
    fromId: "greenwich",
    toId: "soho",
    route: [
      [51.48, 0],
      [51.5, 0.1],
      [51.51, -0.13],
    ],
  };
  const { lines } = shape(
    [at("greenwich"), at("soho"), { id: "fly", kind: "travel", mode: "flight" }, at("seoul")],
    [leg],
  );
  expect(lines).toEqual([
    {
      stopId: "soho",
      routed: true,
      points: [
        [0, 51.48],
        [0.1, 51.5],
        [-0.13, 51.51],
      ],
    },
  ]);
});

test("the day runs from and to its stay, past a stop without a place, and not through a skipped one", () => {
  const stops = [at("seoul", { progress: "skipped" }), "coffee", at("greenwich")];
  const trip = tripOf([[], stops], { places });
  const days = new Map([...trip.plan.days].map(([id, day]) => [id, { ...day, stayPlaceId: "soho" }]));
  const plan = { ...trip.plan, days };
  const { pins, lines } = shapeOf(plan, scheduleOf(plan)[1], { withStays: true });
  expect(pins.map(({ place, visits }) => [place.id, visits.map(({ number }) => number)])).toEqual([
    ["soho", []],
    ["seoul", [undefined]],
    ["greenwich", [2]],
  ]);
  expect(lines.map(({ points }) => points.map(([, latitude]) => latitude))).toEqual([
    [51.51, 51.48],
    [51.48, 51.51],
  ]);
});
