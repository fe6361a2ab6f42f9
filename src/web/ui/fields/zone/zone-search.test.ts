import { expect, test } from "vitest";
import { loadCities } from "../../../../schedule/places/cities.ts";
import { searchZones } from "./zone-search.ts";

const cities = await loadCities();

test.each([
  ["tokyo", "en", "Asia/Tokyo"],
  ["new york", "en", "America/New_York"],
  ["São Paulo", "en", "America/Sao_Paulo"],
  ["kolkata", "en", "Asia/Kolkata"],
  ["Asia/Calcutta", "en", "Asia/Calcutta"],
  ["UTC+05:30", "en", "+05:30"],
  ["Porto", "en", "Europe/Lisbon"],
  ["Porto-Novo", "en", "Africa/Porto-Novo"],
  ["san francisco", "en", "America/Los_Angeles"],
  ["京都", "en", "Asia/Tokyo"],
  ["spain", "en", "Europe/Madrid"],
  ["Portugal ", "en", "Europe/Lisbon"],
  ["UK", "en", "Europe/London"],
  ["Germany", "en", "Europe/Berlin"],
  ["Pacific Time", "en", expect.stringMatching(/^America/)],
  ["西班牙", "zh-Hant-TW", "Europe/Madrid"],
  ["Iceland", "zh-Hant-TW", "Atlantic/Reykjavik"],
  ["日本", "zh-Hant-TW", "Asia/Tokyo"],
])("%s finds its zone first", (query, locale, zone) => {
  expect(searchZones(query, locale, cities)[0]).toEqual(zone);
});

test("a place that is no zone finds nothing", () => {
  expect(searchZones("Narnia", "en", cities)).toEqual([]);
});

test("until the cities have loaded, part of a name finds nothing", () => {
  expect(["Porto", "Lisbon"].map((name) => searchZones(name, "en", undefined))).toEqual([[], ["Europe/Lisbon"]]);
});
