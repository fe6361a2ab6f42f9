import { expect, test } from "vitest";
import { place, words } from "../../../../test/plans.ts";
import { hoursOn } from "./hours-words.ts";

test.each([
  ["2027-04-29", "closed for the public holiday"],
  ["2027-04-26", "closed on Mon"],
])("a closure on %s says why: %s", (date, text) => {
  const museum = place("Museum", { hours: "Tu-Su 09:00-17:00; PH off" });
  expect(hoursOn(words, museum, { date, zone: "Asia/Tokyo" })).toBe(text);
});
