import { expect, test } from "vitest";
import { tripOf } from "../../test/plans.ts";
import { coverOf } from "./cover.ts";

function pictured(id, kind, more = {}) {
  const photo = { file: `${id}.jpg`, license: "CC0", url: "https://example.org/", date: "2027-01-01" };
  return { id, name: id, kind, latitude: 35, longitude: 135, fetched: { asked: "35,135", photo }, ...more };
}
const planOf = (...places) => tripOf([[]], { places }).plan;

test("the cover is the chosen picture, else the best sight's photo, else the route", () => {
  const airport = pictured("airport", "travel");
  const plan = planOf(airport, pictured("park", "activity"), pictured("temple", "activity", { priority: "must" }));
  expect(coverOf(plan).photo?.file).toBe("temple.jpg");
  expect(coverOf(plan, "place:airport").photo?.file).toBe("airport.jpg");
  expect(coverOf(plan, "place:deleted").photo?.file).toBe("temple.jpg");
  expect(coverOf(plan, "attachment:12345678")).toEqual({ attachment: "12345678", route: [] });
  expect(coverOf(plan, "map")).toEqual({ route: [] });
  expect(coverOf(planOf(airport))).toEqual({ route: [] });
});

test("a long route is thinned, and keeps its ends", () => {
  const places = Array.from({ length: 40 }, (_, i) => ({
    id: `p${i}`,
    name: `Town ${String.fromCharCode(65 + (i % 26))}`,
    kind: "activity",
    latitude: i,
    longitude: 20,
  }));
  const days = places.map(({ id }) => [{ id: `visit-${id}`, placeId: id }]);
  const { route } = coverOf(tripOf(days, { places }).plan);
  expect([route.length, route[0].latitude, route.at(-1)?.latitude]).toEqual([16, 0, 39]);
});
