import { expect, test } from "vitest";
import { parseCoordinates } from "./coordinates.ts";

test.each([
  ["35.01, 135.76", 35.01, 135.76],
  ["35.01,135.76", 35.01, 135.76],
  ["(−33.5 −70.25)", -33.5, -70.25],
  ["51,4779; 0", 51.4779, 0],
  ["48,85, 2,35", 48.85, 2.35],
  ["３５．０１，１３５．７６", 35.01, 135.76],
  ["35°0′36″N 135°45′36″E", 35.01, 135.76],
  ["9.14° W, 38.71° N", 38.71, -9.14],
  ["S 33° 30' W 70° 15'", -33.5, -70.25],
  ["https://www.google.com/maps/place/X/@35.1,135.1,17z/data=!3d35.01!4d135.76", 35.01, 135.76],
  ["https://maps.apple.com/?ll=38.71%2C-9.14", 38.71, -9.14],
  ["https://www.openstreetmap.org/#map=17/38.71/-9.14", 38.71, -9.14],
  ["geo:0,0", 0, 0],
])("%s is a point", (text, latitude, longitude) => {
  expect(parseCoordinates(text)).toEqual({ latitude, longitude });
});

test.each(["", "35.01", "135.76, 35.01", "1, 181", "35N 40S", "35°70'N 1°E", "1 2 3", "https://example.org/x"])(
  "%j is not",
  (text) => expect(parseCoordinates(text)).toBeUndefined(),
);
