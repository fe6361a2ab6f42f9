import { expect, test } from "vitest";
import { parseNumber } from "./parse-number.ts";

test("a number reads as people type it", () => {
  const typed = ["2.5", " 39,99 ", "1,200", "1,200.5", "0,125", "１２", ".5", "3."];
  expect(typed.map(parseNumber)).toEqual([2.5, 39.99, 1200, 1200.5, 0.125, 12, 0.5, 3]);
});

test.each(["", "-1", "1e5", "far", "1.2.3", "9".repeat(400)])("%.12s is refused", (text) => {
  expect(parseNumber(text)).toBeUndefined();
});
