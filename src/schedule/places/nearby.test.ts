import { expect, test } from "vitest";
import { place, tripOf } from "../../../test/plans.ts";
import { areaName } from "../../trip/text/labels.ts";
import { scheduleDay } from "../timing/schedule.ts";
import { shapeOf } from "./day-shape.ts";
import { circlesAlong, drivesOf, metersFromPath } from "./nearby.ts";
import { byNearness, byTown } from "./whereabouts.ts";

const point = (latitude: number, longitude: number) => ({ latitude, longitude });
const visit = (id: string, fields = {}) => ({ id, placeId: id, ...fields });

test("circles are spread along a path, also across the date line", () => {
  const { centres, radius } = circlesAlong([point(0, 179), point(0, 179.1), point(0, 181)]);
  expect(centres.map(({ longitude }) => Number(longitude.toFixed(2)))).toEqual([179.2, 179.6, -180, -179.6, -179.2]);
  expect(radius).toBe(25_000);
});

test("the distance from a path is to its nearest part", () => {
  const path = [point(0, 0), point(0, 1)];
  expect(metersFromPath(path, point(0.01, 0.5))).toBeCloseTo(1112, 0);
  expect(metersFromPath(path, point(0, 1.01))).toBeCloseTo(1112, 0);
  expect(metersFromPath([point(0, 0)], point(0.01, 0))).toBeCloseTo(1112, 0);
});

test("a drive is a longer way by road, and not a stroll or a flight", () => {
  const places = Object.entries({ a: 35, b: 35.005, c: 35.3, d: 43 }).map(([id, north]) =>
    place(id, point(north, 139)),
  );
  const flight = visit("c", { kind: "travel", mode: "flight", endPlaceId: "d" });
  const legs = [{ id: "road", fromId: "b", toId: "c", mode: "car" }];
  const { plan } = tripOf([[visit("a"), visit("b"), flight]], { places, legs });
  const schedule = scheduleDay(plan, plan.days.get("d1"));
  expect(drivesOf(schedule, shapeOf(plan, schedule)).map(({ from, to }) => from.id + to.id)).toEqual(["bc"]);
});

test("places near the day come first, by coordinates or else by area", () => {
  const places = [
    place("tokyo", point(35.68, 139.76)),
    place("unknown"),
    place("ueno", { areaId: "tokyo-east" }),
    place("uji", point(34.89, 135.8)),
    place("yasaka", { areaId: "gion" }),
    place("here", { ...point(35, 135.77), areaId: "gion" }),
  ];
  const areas = ["tokyo-east", "gion"].map((id) => ({ id, name: id }));
  const { plan } = tripOf([[visit("here")], []], { places, areas });
  for (const dayId of ["d1", "d2"]) {
    expect(byNearness(plan, dayId)(places).map(({ id }) => id)).toEqual([
      "here",
      "yasaka",
      "uji",
      "unknown",
      "ueno",
      "tokyo",
    ]);
  }
  expect([...areas, { id: "x", name: "saint-germain" }].map(areaName)).toEqual(["Tokyo East", "Gion", "saint-germain"]);
});

test("on a day in two towns, places are listed by town", () => {
  const at = (id, latitude) => place(id, { latitude, longitude: 139 });
  const train = { id: "Train", kind: "travel", placeId: "From", endPlaceId: "To" };
  const { plan } = tripOf([[train], []], { places: [at("From", 35), at("To", 40)] });
  const saved = [at("b1", 40.01), at("a", 35.02), at("far", 20), at("b2", 40.03)];
  const listed = (dayId) =>
    byTown(plan, dayId, saved).map(({ town, places }) => `${town?.id}: ${places.map(({ id }) => id)}`);
  expect(listed("d1")).toEqual(["From: a", "To: b1,b2", "undefined: far"]);
  expect(listed("d2")).toEqual(["undefined: b1,a,far,b2"]);
});
