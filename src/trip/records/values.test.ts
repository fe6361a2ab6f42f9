import { expect, test } from "vitest";
import { tidy } from "./values.ts";

test("tidying drops what says nothing, keeps an empty name, and treats __proto__ as any other key", () => {
  const tidied = tidy(JSON.parse('{"title":"","notes":"","tags":[],"pin":0,"__proto__":{"booked":true},"rank":1}'));
  expect(JSON.stringify(tidied)).toBe('{"title":"","pin":0,"__proto__":{"booked":true},"rank":1}');
  expect(tidied.booked).toBeUndefined();
});
