import { expect, test } from "vitest";
import { stopAt } from "./edits/basic.ts";
import { visitLength } from "./visit-length.ts";

test.each([
  ["Efteling", "theme park", 480],
  ["Miradouro da Graça", "viewpoint", 20],
  ["Museum Terrace", "viewpoint", 20],
  ["Tokyo DisneySea", undefined, 480],
  ["六福村主題樂園", undefined, 480],
  ["Musée d’Orsay", "attraction", 120],
  ["國立故宮博物院", undefined, 120],
  ["清水寺", undefined, 45],
  ["Museum Station", undefined, 60],
  ["Zoo car park", undefined, 10],
  ["Zoology lecture", undefined, 60],
])("%s (%s) takes %i minutes", (name, category, minutes) => {
  expect(visitLength({ name, category, kind: "activity" })).toBe(minutes);
});

test("a hotel or a restaurant is not what it is named after", () => {
  expect(visitLength({ name: "Disneyland Lodge", kind: "stay" })).toBe(60);
  expect(visitLength({ name: "Beach Grill", kind: "meal" })).toBe(60);
  expect(visitLength({ name: "Museum Café", kind: "meal" })).toBe(30);
});

test("a new stop takes the usual length, unless one was typed", () => {
  const place = { id: "zoo", rank: 0, name: "Ueno Zoo", kind: "activity" } as const;
  expect(stopAt(place, "a").duration).toBe(180);
  expect(stopAt({ ...place, duration: 0 }, "a").duration).toBe(0);
});
