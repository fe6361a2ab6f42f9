import { expect, test } from "vitest";
import { formatPrice, priceOf, sumOf } from "./prices.ts";

test.each([
  ["$8–15", "$8–15"],
  ["about $8 - $15 each", "$8–15"],
  ["2 courses for £24.50", "£24.50"],
  ["NT$1,200", "NT$1,200"],
  ["￥800〜1200", "¥800–1,200"],
  ["1.234,50 €", "€1,234.50"],
  ["每人 300 元", "300 元"],
  ["CHF 12", "12 CHF"],
  ["35", "35"],
  ["Free entry", "0"],
  ["$$$", undefined],
  ["5 courses", undefined],
])("%s is read as %s", (written, read) => {
  const price = priceOf(written);
  expect(price && formatPrice(price, "en")).toBe(read);
});

test("currencies are never added together, and what cannot be read is counted", () => {
  const { totals, unread } = sumOf(["$0.10", "$0.20", "€5–7", "free", "cash only"]);
  expect([totals.map((total) => formatPrice(total, "en")), unread]).toEqual([["$0.30", "€5–7"], 1]);
});
