import { expect, test } from "vitest";
import { LANGUAGES } from "../../messages/catalogue.ts";
import { wordsFor } from "../../messages/words.ts";
import { parseDuration } from "./duration.ts";

test.each(["90", "90 min", "1:30", "1h30", "1 h 30 m", "1.5 Hours", "1,5 h", "1 小時 30 分", "９０分鐘"])(
  "%s is 90 minutes",
  (text) => {
    expect(parseDuration(text)).toBe(90);
  },
);

test.each([
  ["半小時", 30],
  ["半個鐘頭", 30],
  ["一個半小時", 90],
  ["1小時半", 90],
  ["兩個小時", 120],
  ["四十五分鐘", 45],
  ["2時間半", 150],
])("%s is %i minutes", (text, minutes) => expect(parseDuration(text)).toBe(minutes));

test.each(["半", "1.5個半小時", "", "soon", "-5", "1:75", "1 30", "1.5", "h", "99999999"])(
  "“%s” is refused",
  (text) => {
    expect(parseDuration(text)).toBeUndefined();
  },
);

test.each(LANGUAGES)("a duration shown in %s reads back as itself", async (language) => {
  const { duration } = await wordsFor(language);
  for (const minutes of [0, 5, 60, 65, 600, 3000]) expect(parseDuration(duration(minutes))).toBe(minutes);
});
