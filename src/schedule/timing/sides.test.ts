import { expect, test } from "vitest";
import { at, edited, layout, place, tripOf } from "../../../test/plans.ts";
import { findingsOf } from "../findings/findings.ts";
import { suggestOrder } from "../optimise/suggest.ts";
import { draftOf, movedTo, previewOf, saveDraft, withDefaultSpot } from "./stop-draft.ts";

const places = [
  place("KIX", { latitude: 34.4273, longitude: 135.244 }),
  place("LAX", { latitude: 33.9425, longitude: -118.408 }),
  place("Castle", { latitude: 35.0142, longitude: 135.7481, hours: "08:45-17:00" }),
  place("Pier", { latitude: 34.01, longitude: -118.496 }),
];
const ends = { placeId: "KIX", endPlaceId: "LAX", endZone: "America/Los_Angeles" };
const home = { id: "home", kind: "travel", mode: "flight", pin: at("17:45"), duration: 625, ...ends };
const night = { id: "night", kind: "travel", mode: "train", pin: at("22:00"), duration: 600 };
const hop = { id: "hop", kind: "travel", mode: "flight", pin: at("08:00") };
const checkIn = { id: "Check-in", kind: "stay" };
const blank = { id: "new", rank: 0, dayId: "d1", title: "New", kind: "activity", duration: 60 };

test.each([
  [[[home]], { placeId: "Castle" }, "new home"],
  [[[home]], { placeId: "Pier" }, "home new"],
  [[[home]], {}, "new home"],
  [[[home]], { pin: at("19:00") }, "home new"],
  [[["a", { id: "taxi", kind: "travel" }, home]], { placeId: "Castle" }, "a new taxi home"],
  [[[night], []], {}, "new night | "],
  [[[hop], []], {}, "hop new | "],
  [[[checkIn], []], { placeId: "Castle" }, "new Check-in | "],
  [[[checkIn], []], { kind: "meal", title: "Dinner" }, "Check-in new | "],
  [[[{ id: "a", duration: 400 }, checkIn], []], {}, "a Check-in new | "],
])("a new stop goes where it belongs (%#)", (days, fields, expected) => {
  const stay = days[0].includes(checkIn) ? { stay: "Inn", checkInTime: at("15:00") } : {};
  const trip = tripOf(days, { places, days: [stay] });
  const seen = draftOf(trip.plan, blank);
  const draft = withDefaultSpot(trip.plan, { ...seen, stop: { ...blank, ...fields } });
  expect(layout(edited(trip, saveDraft(trip.plan, seen, draft, true)))).toBe(expected);
});

test("a position that the person chose is kept", () => {
  const { plan } = tripOf([[home]], { places });
  const draft = withDefaultSpot(plan, draftOf(plan, blank));
  const chosen = movedTo({ dayId: "d1", index: 1 }, draft, previewOf(plan, blank, draft));
  expect(withDefaultSpot(plan, chosen).spot.index).toBe(1);
  expect(withDefaultSpot(plan, draftOf(plan, blank, 1)).spot.index).toBe(1);
});

test("a visit after the flight home has no journey, and a suggested order puts it before", () => {
  const { plan } = tripOf([[home, { id: "Castle", placeId: "Castle" }, "Tea"]], { places });
  expect(findingsOf(plan).map(({ code }) => code)).toEqual(["no-journey"]);
  const { better, before, after } = suggestOrder(plan, plan.days.get("d1"), { now: () => 0 });
  expect(better.ids.at(-1)).toBe("home");
  expect(before.lateMinutes).toBe(after.lateMinutes);
  expect(before.minutes - after.minutes).toBeGreaterThan(600);
});
