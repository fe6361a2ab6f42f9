import { expect, test } from "vitest";
import { parseAdults, parseChildAges } from "./party.ts";

test("ages are read as people list them, and anything else is refused", () => {
  expect(["0, 9", "0 and 9", "０歲、9歲"].map(parseChildAges)).toEqual(Array(3).fill([0, 9]));
  expect(["18", "1.5", "-2", "Mia 4", ","].map(parseChildAges)).toEqual(Array(5).fill(undefined));
  expect([" 2 ", "2 3", "two", "1000"].map(parseAdults)).toEqual([2, undefined, undefined, undefined]);
});
