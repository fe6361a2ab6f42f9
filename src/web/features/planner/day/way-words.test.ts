import { expect, test } from "vitest";
import { at, place, tripOf, words } from "../../../../../test/plans.ts";
import { scheduleOf } from "../../../../schedule/timing/schedule.ts";
import { approachText } from "./way-words.ts";

test("the first way after an early landing says when to leave", () => {
  const flight = { id: "Flight", kind: "travel", mode: "flight", endPlaceId: "HND", pin: at("22:00"), duration: 405 };
  const places = [
    place("HND", { latitude: 35.55, longitude: 139.78 }),
    place("a", { latitude: 35.7, longitude: 139.7 }),
  ];
  const { plan } = tripOf([[flight], [{ id: "a", placeId: "a" }]], { places });
  expect(approachText(words, scheduleOf(plan)[1].stops[0])).toMatch(/leave by 0[78]:\d\d/);
});
