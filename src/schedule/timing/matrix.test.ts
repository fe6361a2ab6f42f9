import { expect, test } from "vitest";
import { edited, place, tripOf } from "../../../test/plans.ts";
import { ruleFor, setRule } from "../../trip/edits/rules.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import { nearestLocatedPlace, suitsPhase } from "../places/whereabouts.ts";
import { missingRules, pairsOverPlaces, suggestedCost, travelBetweenAreas } from "./matrix.ts";
import { scheduleOf } from "./schedule.ts";

const at = (id: string) => ({ id: `at-${id}`, placeId: id });
const trip = tripOf([[at("temple"), at("garden"), at("castle")], [], [], [at("port")]], {
  phases: ["city", "sea"].map((id, rank) => ({ id, rank, label: id })),
  days: ["city", "city", "sea", "sea"].map((phaseId) => ({ phaseId })),
  areas: ["east", "west"].map((id) => ({ id, name: id })),
  places: [
    place("temple", { areaId: "east", latitude: 35.027, longitude: 135.798 }),
    place("garden", { areaId: "east", latitude: 35.02, longitude: 135.795 }),
    place("castle", { areaId: "west", latitude: 35.014, longitude: 135.748 }),
    place("port", { latitude: 34.49, longitude: 133.95 }),
    place("tea", { areaId: "east" }),
    place("bridge", { latitude: 35.013, longitude: 135.678 }),
  ],
});
const ACROSS = { scope: "areas", a: "west", b: "east" } as const;
const minutes = ({ plan }) => scheduleOf(plan)[0].stops.map(({ travel }) => travel?.minutes);

test("located places in areas without a rule are a gap, which the suggested rules close", () => {
  expect(minutes(trip)).toEqual([undefined, null, null]);
  const pairs = missingRules(trip.plan).map(({ pair }) => pair);
  expect(pairs).toEqual([{ scope: "within" }, { scope: "areas", a: "east", b: "west" }]);
  const mended = edited(trip, ...pairs.map((pair) => setRule(pair, undefined, suggestedCost(trip.plan, pair))));
  expect([minutes(mended), missingRules(mended.plan)]).toEqual([[undefined, 14, 25], []]);
  expect(travelBetweenAreas(mended.plan, "west", "east")).toMatchObject({ mode: "transit", effort: 2 });
  expect(travelBetweenAreas(mended.plan, "west", "west").minutes).toBe(14);
  expect(suggestedCost(trip.plan, { scope: "places", a: "tea", b: "port" })).toBeUndefined();
});

test("a pair that is left out on purpose is no gap, and keeps its cost for later", () => {
  const costed = edited(trip, setRule(ACROSS, undefined, { minutes: 40 }));
  const skipped = edited(costed, setRule(ACROSS, ruleFor(costed.plan, ACROSS), "skip"));
  expect([minutes(skipped)[2], missingRules(skipped.plan).length]).toEqual([null, 1]);
  const seen = ruleFor(skipped.plan, ACROSS);
  expect(edited(skipped, setRule(ACROSS, seen, suggestedCost(skipped.plan, ACROSS)))).toEqual(costed);
  expect(edited(skipped, setRule(ACROSS, seen, "none"))).toEqual(trip);
});

test("two people who each make the same rule clash", () => {
  const theirs = edited(trip, setRule(ACROSS, undefined, { minutes: 40 }));
  expect(applyEdit(theirs, { operations: setRule(ACROSS, undefined, { minutes: 25 }) }).status).toBe("conflict");
});

test("an empty day is where the nearest planned one is, and a phase suits its areas and its surroundings", () => {
  expect(["d1", "d2", "d3", undefined].map((id) => nearestLocatedPlace(trip.plan, id)?.id)).toEqual([
    "castle",
    "castle",
    "port",
    "castle",
  ]);
  const suited = (phaseId: string) => [...trip.plan.places.values()].filter(suitsPhase(trip.plan, phaseId));
  expect(suited("city").map(({ id }) => id)).toEqual(["temple", "garden", "castle", "tea", "bridge"]);
  expect(suited("sea").map(({ id }) => id)).toEqual(["port"]);
});

test("a rule for the way from a stay starts from the minutes shown", () => {
  const places = ["inn", "zoo"].map((id, i) => place(id, { areaId: id, latitude: 35 + i / 100, longitude: 135 }));
  const areas = places.map(({ id }) => ({ id, name: id }));
  const bare = tripOf([[], [{ id: "visit", placeId: "zoo" }]], { places, areas, days: [{ stayPlaceId: "inn" }] });
  const [ofPlaces, ofAreas] = pairsOverPlaces(places[0], places[1]);
  const { plan } = edited(bare, setRule(ofAreas, undefined, { minutes: 47, mode: "train" }));
  expect(suggestedCost(plan, ofPlaces, scheduleOf(plan)[1].stops[0].way)).toMatchObject({ minutes: 47, mode: "train" });
});
