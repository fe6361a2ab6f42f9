import fc from "fast-check";
import { expect, test } from "vitest";
import { parseExact } from "./exact.ts";
import { parseJson } from "./parse.ts";

test("strict JSON reads as it does through the tolerant parser", () => {
  const agrees = fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
    const text = JSON.stringify({ 'a\\":': value });
    expect(parseExact(text)).toEqual(parseJson(`// A comment\n${text}`));
  });
  fc.assert(agrees, { seed: 1 });
});

test.each(['{"a":[{"b":1,"\\u0062":2}]}', '{"a":1,}', `${"[".repeat(65)}${"]".repeat(65)}`])(
  "%s is left to the tolerant parser",
  (text) => expect(parseExact(text)).toBeUndefined(),
);
