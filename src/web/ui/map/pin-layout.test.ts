import fc from "fast-check";
import { expect, test } from "vitest";
import { boxAround, overlap } from "../../../pages/route-map/labels.ts";
import { clusterPins, numberRanges, placeMarkers } from "./pin-layout.ts";

const pixels = fc.array(fc.tuple(fc.integer({ min: -50, max: 400 }), fc.integer({ min: -50, max: 400 })), {
  maxLength: 60,
  size: "max",
});
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const pairsOf = (items) => items.flatMap((a, i) => items.slice(0, i).map((b) => [a, b]));
const room = () => ({ width: 400, height: 400, taken: [], lines: [], points: [] });

test("each pin is in one cluster that is near it, and clusters are apart", () => {
  fc.assert(
    fc.property(pixels, (points) => {
      const clusters = clusterPins(
        points.map((pixel, i) => ({ pins: [i], pixel })),
        30,
      );
      expect(clusters.flatMap(({ pins }) => pins).sort((a, b) => a - b)).toEqual([...points.keys()]);
      expect(clusters.flatMap(({ pins, pixel }) => pins.filter((i) => apart(points[i], pixel) >= 30))).toEqual([]);
      expect(pairsOf(clusters).filter(([a, b]) => apart(a.pixel, b.pixel) < 30)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("no marker or name covers another", () => {
  fc.assert(
    fc.property(pixels, (points) => {
      const markers = points.map((pixel, i) => ({ pixel, radius: 14, name: i % 2 ? "Tile Museum" : "清水寺" }));
      const boxes = placeMarkers(markers, room()).flatMap(({ pixel, nameBox }) =>
        nameBox ? [boxAround(pixel, 14), nameBox] : [boxAround(pixel, 14)],
      );
      expect(pairsOf(boxes).filter(([a, b]) => overlap(a, b))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a hotel steps aside from its town's pin, and both keep their names", () => {
  const markers = ["Kyoto", "Hotel"].map((name) => ({ pixel: [200, 200], radius: 14, name }));
  const [town, hotel] = placeMarkers(markers, room());
  expect(town).toMatchObject({ pixel: [200, 200], nameBox: expect.any(Array) });
  expect(hotel.nameBox).toBeDefined();
  expect(apart(town.pixel, hotel.pixel)).toBeGreaterThanOrEqual(28);
});

test("a hotel that steps aside from a wide pin still touches it", () => {
  const [, hotel] = placeMarkers(
    [26, 17].map((radius) => ({ pixel: [200, 200], radius, name: "" })),
    room(),
  );
  expect(hotel.offset).toEqual([0, -30]);
});

test("numbers are written as ranges", () => {
  expect([[], [4], [3, 1, 2, 2, 5], [1, 3, 9]].map(numberRanges)).toEqual(["", "4", "1–3, 5", "1…9"]);
});
