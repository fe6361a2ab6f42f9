import fc from "fast-check";
import { expect, test } from "vitest";
import { tripOf } from "../../../test/plans.ts";
import { routeOf } from "../../publish/route.ts";
import { drawRoute } from "./draw-route.ts";
import { placeLabel, townName } from "./labels.ts";
import { loadWorld } from "./world.ts";

const world = await loadWorld();
const SIZE = { width: 600, height: 400, detailed: true };
const at = (name, latitude, longitude, role = "visit") => ({ name, latitude, longitude, role, day: 1 });
const namesIn = (svg) =>
  new Map([...svg.matchAll(/<text x="(\d+)"[^>]*font-weight[^>]*>(.*?)</g)].map(([, x, name]) => [name, Number(x)]));

test("a road trip names its towns, and a trip within one town names its places", () => {
  const road = [at("Hotel A", 38.71, -9.14, "stay"), at("Hotel B", 41.15, -8.61, "stay")];
  expect([...namesIn(drawRoute(world, road, SIZE)).keys()].sort()).toEqual(["Lisbon", "Porto"]);
  const town = [at("Louvre", 48.861, 2.336), at("Tower", 48.858, 2.294), at("<b>&", 48.887, 2.343)];
  expect([...namesIn(drawRoute(world, town, SIZE)).keys()]).toEqual(["Louvre", "Tower", "&#60;b&#62;&#38;"]);
  expect([...namesIn(drawRoute(world, town, { ...SIZE, detailed: false })).keys()]).toEqual(["Paris"]);
});

test("a flight across the date line goes the short way", () => {
  const names = namesIn(drawRoute(world, [at("A", -36.85, 174.76), at("B", 21.31, -157.86)], SIZE));
  expect(names.get("Auckland")).toBeLessThan(names.get("Honolulu"));
});

test("any route is drawn with finite numbers", () => {
  const degrees = (most) => fc.oneof(fc.constantFrom(-most, 0, most), fc.integer({ min: -most, max: most }));
  const place = fc.tuple(degrees(90), degrees(180), fc.constantFrom("visit", "stay", "station"));
  const law = fc.property(fc.array(place, { maxLength: 4 }), (places) => {
    const route = places.map((one) => at("Here", ...one));
    expect(drawRoute(world, route, SIZE)).not.toMatch(/NaN|Infinity/);
  });
  fc.assert(law, { seed: 19, numRuns: 40 });
});

test("a route leaves out withheld addresses, and is vague about where the traveller sleeps", () => {
  const place = (id, name, more = {}) => ({
    id,
    rank: 0,
    name,
    kind: "activity",
    latitude: 35.01234,
    longitude: 135.76789,
    ...more,
  });
  const places = [
    place("home", "14 Elm Street"),
    place("aunt", "Aunt", { address: "14 Elm Street, Kyoto" }),
    place("party", "Party"),
    place("shrine", "Shrine"),
    place("flat", "Flat"),
    place("gran", "Gran’s house"),
  ];
  const stops = ["home", "aunt", "shrine", "gran"].map((id) => ({ id, placeId: id }));
  const { plan } = tripOf([[...stops, { id: "party", placeId: "party", title: "9 Oak Road" }]], {
    places,
    days: [{ stay: "Flat", stayPlaceId: "flat" }],
  });
  expect(routeOf(plan).map(({ name, latitude, approximate }) => [name, latitude, approximate])).toEqual([
    ["Shrine", 35.012, undefined],
    ["Gran’s house", 35.01, true],
    ["Flat", 35.01, true],
  ]);
});

test("a town's map leaves out a place whose position is approximate", () => {
  const town = [at("Louvre", 48.861, 2.336), at("Tower", 48.858, 2.294), at("Basilica", 48.887, 2.343)];
  const hotel = { ...at("Hotel", 48.87, 2.32, "stay"), approximate: true };
  expect([...namesIn(drawRoute(world, [...town, hotel], SIZE)).keys()]).toEqual(["Louvre", "Tower", "Basilica"]);
});

test("a city's name covers its suburbs, but not a town across a border", () => {
  const names = [at("Palace", 43.731, 7.42), at("Arch", 48.892, 2.236)].map((place) => townName(world.towns, place));
  expect(names).toEqual(["Monaco", "Paris"]);
});

test("a name is not put on the line of another place's dot", () => {
  const sides = [[0, 195, 400, 10]];
  const room = {
    width: 400,
    height: 400,
    taken: sides,
    lines: [],
    points: [
      [200, 200],
      [235, 182],
    ],
  };
  const [, top] = placeLabel(room, "Market", [200, 200], 12, 10);
  expect(top).toBeGreaterThan(200);
});
