import { expect, test } from "vitest";
import { isZone } from "../../../../trip/time/zone.ts";
import { zonesOfCities } from "./zone-cities.ts";

test("a city finds the zone that is named after another", () => {
  expect(["san francisco", "京都", "Atlantis"].map(zonesOfCities)).toEqual([
    ["America/Los_Angeles"],
    ["Asia/Tokyo"],
    [],
  ]);
  expect(zonesOfCities("").filter(isZone)).toEqual(zonesOfCities(""));
});
