import { expect, test } from "vitest";
import { at } from "../../../test/plans.ts";
import { usualTimeOf } from "./meal-times.ts";

test.each([
  ["Lunch by the river", "12:30"],
  ["ランチ", "12:30"],
  ["Brunch", "10:30"],
  ["早午餐", "10:30"],
  ["ブランチ", "10:30"],
  ["中餐廳的晚餐", "18:30"],
])("%s usually falls at %s", (title, time) => {
  expect(usualTimeOf(title)).toBe(at(time));
});
