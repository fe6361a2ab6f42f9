import { expect, test } from "vitest";
import { indexByTime, ranksBetween } from "./place-entries.ts";

test.each([
  ["before the first later entry", [{ start: 9 }, {}, { start: 12 }], { start: 10 }, 2],
  ["after an entry at the same time", [{ start: 10 }, { start: 12 }], { start: 10 }, 1],
  ["last, without a time", [{ start: 9 }, { start: 12 }], {}, 2],
  ["before an unpinned stop at the same time", [{ start: 10, isFloating: true }], { start: 10 }, 0],
  ["past a note that is out of order", [{ start: 20, isLoose: true }, { start: 9 }], { start: 10 }, 2],
  ["before a later note", [{ start: 9 }, { start: 11, isLoose: true }, { start: 12 }], { start: 10 }, 1],
])("an entry goes %s", (_, entries, entry, index) => expect(indexByTime(entries, entry)).toBe(index));

test("ranks are spread between their neighbours, or continue from the only one", () => {
  expect(ranksBetween(1, 2, 3)).toEqual({ first: 1.25, step: 0.25 });
  expect(ranksBetween(4, undefined, 2)).toEqual({ first: 5, step: 1 });
  expect(ranksBetween(undefined, 0, 2)).toEqual({ first: -2, step: 1 });
  expect(ranksBetween(undefined, undefined, 2)).toEqual({ first: 0, step: 1 });
});
