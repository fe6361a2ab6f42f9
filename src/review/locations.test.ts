import { expect, test } from "vitest";
import { edited, place, tripOf } from "../../test/plans.ts";
import { loadCities } from "../schedule/places/cities.ts";
import { placeNameIn } from "./locate-targets.ts";
import { bestMatch, lookupsFor, proposeLocations } from "./locations.ts";

const near = { latitude: 35, longitude: 135.77 };
const found = (name: string, latitude = 35.01) => ({ name, kind: "activity" as const, latitude, longitude: 135.75 });

test("a place is looked up by its address, else with its town, near its own day", () => {
  const places = [
    place("inn", { address: "3 Gion\nKyoto" }),
    place("tea"),
    place("far", { latitude: 1, longitude: 1 }),
    place("here", near),
  ];
  const days = [
    [{ id: "a", placeId: "far" }],
    [
      { id: "b", placeId: "tea" },
      { id: "c", placeId: "here" },
    ],
  ];
  const { plan } = tripOf(days, { places, days: [{}, { location: "Uji" }] });
  expect(lookupsFor(plan, places[0]).map(({ text }) => text)).toEqual(["inn, 3 Gion Kyoto", "3 Gion Kyoto", "inn"]);
  expect(lookupsFor(plan, places[1])).toMatchObject([
    { text: "tea, Uji", near },
    { text: "tea", near },
  ]);
});

test.each([
  ["Nijo castle", [found("Nijō Castle", 50), found("Nijō Castle")], { near }, 35.01, undefined],
  ["Nijo castle", [found("Nijō Castle"), found("Nijō Castle", 35.011)], { near }, 35.01, undefined],
  ["Nijo castle", [found("Nijō Castle", 50)], { near }, 50, "far"],
  ["Nijo castle", [found("Nijō Castle", 50)], { near, stays: [{ ...near, latitude: 50 }] }, 50, undefined],
  ["Nijo castle", [found("Nijō Castle")], {}, 35.01, "anywhere"],
  ["Nijo castle", [found("Nijō Castle")], { qualifier: "town" }, 35.01, undefined],
  ["Bar", [found("Barbican Centre")], { near }, 35.01, "other-name"],
  ["Lawson", [found("Lawson"), found("Lawson", 35.05)], { near }, 35.01, "several"],
  ["Our flat", [found("Park Vista 7")], { near, qualifier: "address" }, 35.01, undefined],
  ["Our flat", [found("Park Vista 9")], { near, qualifier: "address" }, 35.01, "other-name"],
])("%s among %j", (name, results, lookup, latitude, doubt) => {
  const match = bestMatch(place("p", { name, address: "7 Park Vista, London" }), { text: name, ...lookup }, results);
  expect([match?.found.latitude, match?.doubt]).toEqual([latitude, doubt]);
});

test("the proposal keeps a person's own words, holds back doubts, and skips what has been located since", () => {
  const trip = tripOf([], { places: [place("a", { address: "Mine" }), place("b"), place("c", near)] });
  const match = { found: { ...found("Theirs"), address: "Theirs" } };
  const changes = proposeLocations(
    trip,
    new Map([
      ["a", match],
      ["b", { ...match, doubt: "far" }],
      ["c", match],
    ]),
  );
  expect(changes.map(({ subject, selected }) => [subject.id, selected])).toEqual([
    ["a", true],
    ["b", false],
  ]);
  expect(edited(trip, changes[0].operations).plan.places.get("a")).toEqual(
    place("a", { address: "Mine", latitude: 35.01, longitude: 135.75 }),
  );
});

test.each([
  ["Visit Senso-ji Temple (go early)", "Senso-ji Temple"],
  ["Lunch at the Time Out Market, then rest", "Time Out Market"],
  ["Victoria and Albert Museum", "Victoria and Albert Museum"],
  ["參觀清水寺", "清水寺"],
  ["Shibuya Sky at sunset", "Shibuya Sky"],
  ["Ueno Zoo to see the animals", "Ueno Zoo"],
  ["Lunch", undefined],
  ["Check in at your hotel", undefined],
])("the place in the title %s", (title, name) => {
  expect(placeNameIn(title)).toBe(name);
});

test("a search is near the city that the day or the trip names, or that the person gives", async () => {
  const cities = await loadCities();
  const places = [place("a"), place("home", { kind: "travel", latitude: 51.47, longitude: -0.45 })];
  const stops = [
    [],
    [
      { id: "s", placeId: "a" },
      { id: "t", placeId: "home" },
    ],
  ];
  const { plan } = tripOf(stops, { places, days: [{ title: "Tokyo to Kyoto" }, { title: "Nice views" }] });
  const latitudeFor = (town?: string) => lookupsFor(plan, places[0], cities, town)[0].near?.latitude;
  expect(latitudeFor()).toBeCloseTo(35, 0);
  expect(latitudeFor("Lisbon")).toBeCloseTo(38.7, 0);
});

test("stops that find one place share it, and take the map's kind", () => {
  const trip = tripOf([[{ id: "a" }, { id: "b" }]]);
  const match = { found: { ...found("Ippudo"), kind: "meal" as const } };
  const changes = proposeLocations(trip, new Map(["a", "b"].map((id) => [id, match])));
  expect(changes.map(({ selected }) => selected)).toEqual([true, true]);
  const { plan } = edited(
    trip,
    changes.flatMap(({ operations }) => operations),
  );
  const [added, ...others] = plan.places.values();
  expect([added.kind, others]).toEqual(["meal", []]);
  expect([...plan.stops.values()]).toMatchObject(Array(2).fill({ placeId: added.id, kind: "meal" }));
});
