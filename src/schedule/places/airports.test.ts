import { expect, test } from "vitest";
import { place, tripOf } from "../../../test/plans.ts";
import { isZone } from "../../trip/time/zone.ts";
import { loadAirports, placeOfAirport, searchAirports } from "./airports.ts";
import { loadCities, searchDestinations } from "./cities.ts";

const airports = await loadAirports();
const cities = await loadCities();
const search = (query) => searchAirports(airports, query, cities);

test("every airport and city has a named zone", () => {
  const zones = new Set([...airports.values(), ...cities].map(({ zone }) => zone));
  expect([...zones].filter((zone) => !isZone(zone) || zone.startsWith("Etc/"))).toEqual([]);
});

test.each([
  ["OOL", "Australia/Brisbane"],
  ["TIJ", "America/Tijuana"],
  ["ELP", "America/Denver"],
  ["AQJ", "Asia/Amman"],
  ["URC", "Asia/Shanghai"],
])("%s has the zone of its timetable, not its neighbour's", (code, zone) => {
  expect(airports.get(code).zone).toBe(zone);
});

test.each([
  ["sfo", "SFO"],
  ["las", "LAS"],
  ["Haneda", "HND"],
  ["羽田機場", "HND"],
  ["Sydney", "SYD"],
  ["Porto", "OPO"],
  ["zürich", "ZRH"],
  ["GOA", "GOA"],
  ["Goa", undefined],
  ["London", undefined],
  ["Tokyo", undefined],
  ["Hane", undefined],
])("%s is certainly %s", (query, code) => {
  expect(search(query).certain?.code).toBe(code);
});

test.each([
  ["東京", ["HND", "NRT"]],
  ["Kyoto", ["ITM", "KIX"]],
  ["台北", ["TPE", "TSA"]],
  ["new york", ["EWR", "JFK", "LGA"]],
  ["heath", ["LHR"]],
])("%s offers %s first", (query, codes) => {
  const first = search(query).found.slice(0, codes.length);
  expect(first.map(({ code }) => code).sort()).toEqual(codes);
});

test("a trip's own airport is reused, but not the hotel beside it", () => {
  const near = { latitude: 35.5494, longitude: 139.7798 };
  const hotel = place("Haneda Airport Hotel", { ...near, kind: "stay" });
  const idIn = (...places) => placeOfAirport(tripOf([], { places }).plan, airports.get("HND"), "new").id;
  expect([idIn(hotel), idIn(hotel, place("羽田空港", near)), idIn(place("HND"))]).toEqual(["new", "羽田空港", "HND"]);
});

test.each([
  ["Porto", "Europe/Lisbon"],
  ["京都", "Asia/Tokyo"],
  ["臺灣", "Asia/Taipei"],
  ["Japan", "Asia/Tokyo"],
  ["New York", "America/New_York"],
  ["Washington", "America/New_York"],
  ["Bali", "Asia/Makassar"],
  ["Utah", "America/Denver"],
  ["Queenstown, New Zealand", "Pacific/Auckland"],
  ["Córdoba, Spain", "Europe/Madrid"],
])("a trip to %s is in %s", (query, zone) => {
  expect(searchDestinations(cities, query, "en")[0]).toMatchObject({ zone, isExact: true });
});

test("a search before the table has loaded does not spoil later ones", () => {
  expect(searchDestinations([], "Porto", "en-NZ")).toEqual([]);
  expect(searchDestinations(cities, "Porto", "en-NZ")[0].country).toBe("Portugal");
});
