import { expect, test } from "vitest";
import { zonesOfCountry } from "./zone-countries.ts";

test.each([
  ["spain", "en", "Europe/Madrid"],
  ["Portugal ", "en", "Europe/Lisbon"],
  ["UK", "en", "Europe/London"],
  ["Germany", "en", "Europe/Berlin"],
  ["西班牙", "zh-Hant-TW", "Europe/Madrid"],
  ["Iceland", "zh-Hant-TW", "Atlantic/Reykjavik"],
  ["Atlantis", "en", undefined],
])("%s finds its main zone first", (name, locale, zone) => {
  expect(zonesOfCountry(name, locale)[0]).toBe(zone);
});
