import { expect, test } from "vitest";
import { searchZones } from "./zone-search.ts";

test.each([
  ["tokyo", "en", "Asia/Tokyo"],
  ["new york", "en", "America/New_York"],
  ["São Paulo", "en", "America/Sao_Paulo"],
  ["kolkata", "en", "Asia/Kolkata"],
  ["Asia/Calcutta", "en", "Asia/Calcutta"],
  ["UTC+05:30", "en", "+05:30"],
  ["日本", "zh-Hant-TW", "Asia/Tokyo"],
])("%s finds its zone first", (query, locale, zone) => {
  expect(searchZones(query, locale)[0]).toBe(zone);
});

test("a place that is no zone finds nothing", () => {
  expect(searchZones("Atlantis", "en")).toEqual([]);
});
