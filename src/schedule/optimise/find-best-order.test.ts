import fc from "fast-check";
import { expect, test } from "vitest";
import { findBestOrder } from "./find-best-order.ts";

/** The travel of an order, or Infinity if it misses a window. */
function travelOf({ travel, visits }, order) {
  let [at, time, total] = [0, visits[0].windows[0][0], 0];
  for (const next of [...order, 0]) {
    const arrival = time + visits[at].duration + travel[at][next];
    time = Math.min(
      ...visits[next].windows.map(([first, last]) => (arrival <= last ? Math.max(first, arrival) : Infinity)),
    );
    total += travel[at][next];
    at = next;
  }
  return time < Infinity ? total : Infinity;
}

const orders = (left) =>
  left.length ? left.flatMap((i) => orders(left.filter((j) => j !== i)).map((rest) => [i, ...rest])) : [[]];

const window = fc.tuple(fc.nat(300), fc.nat(250)).map(([first, length]) => [first, first + length]);
const day = fc.integer({ min: 2, max: 8 }).chain((size) => {
  const sized = (item) => fc.array(item, { minLength: size, maxLength: size });
  const visit = fc.record({ duration: fc.nat(40), windows: fc.array(window, { minLength: 1, maxLength: 3 }) });
  return fc.record({
    travel: sized(sized(fc.oneof({ arbitrary: fc.nat(50), weight: 12 }, fc.constant(Infinity)))),
    visits: sized(visit).map(([home, ...rest]) => [{ ...home, windows: [[10, 600]] }, ...rest]),
  });
});

test("it agrees with trying every order, with one-way costs, closed ways and split hours", () => {
  const outcomes = new Set();
  const agrees = fc.property(day, (problem) => {
    const all = orders(problem.visits.map((_, i) => i).slice(1));
    const least = Math.min(...all.map((order) => travelOf(problem, order)));
    const found = findBestOrder(problem);
    outcomes.add(found === null);
    expect(found && [found.travel, travelOf(problem, found.order), found.proven]).toEqual(
      least < Infinity ? [least, least, true] : null,
    );
  });
  fc.assert(agrees, { seed: 6, numRuns: 300 });
  expect(outcomes.size).toBe(2);
});

/** Points on a circle, listed out of order, whose windows allow only the way round clockwise. */
function circle(size) {
  const places = Array.from({ length: size }, (_, i) => (i * 7) % size);
  const apart = (a, b) => Math.min(Math.abs(a - b), size - Math.abs(a - b));
  const visits = places.map((at) => ({ duration: 5, windows: [at ? [at * 6 - 30, at * 6 + 30] : [0, 9_999]] }));
  return {
    places,
    problem: { travel: places.map((a) => places.map((b) => apart(a, b))), visits, timeLimitMs: 60_000 },
  };
}

test.each([
  [13, true],
  [17, true],
  [24, false],
])("%i places on a circle are visited in turn; proven: %s", (size, proven) => {
  const { places, problem } = circle(size);
  const found = findBestOrder(problem);
  expect(found).toMatchObject({ travel: size, proven });
  expect(found.order.map((i) => places[i])).toEqual(Array.from({ length: size - 1 }, (_, i) => i + 1));
});

test("nothing to visit is no travel, and no window is any time", () => {
  const free = { duration: 0, windows: [] };
  expect(findBestOrder({ travel: [[0]], visits: [free] })).toEqual({ order: [], travel: 0, proven: true });
  expect(
    findBestOrder({
      travel: [
        [0, 3],
        [4, 0],
      ],
      visits: [free, free],
    }),
  ).toEqual({ order: [1], travel: 7, proven: true });
});

test("a malformed question is refused by name", () => {
  const visits = [0, 1].map(() => ({ duration: 0, windows: [[0, 9]] }));
  const travel = [
    [0, 1],
    [1, 0],
  ];
  expect(() => findBestOrder({ travel: [[0, 1], [1]], visits })).toThrow("travel[1] must have 2 entries");
  expect(() =>
    findBestOrder({
      travel: [
        [0, Number.NaN],
        [1, 0],
      ],
      visits,
    }),
  ).toThrow("travel[0][1]");
  expect(() => findBestOrder({ travel, visits: [visits[0], { duration: 0, windows: [[5, 1]] }] })).toThrow(
    "visits[1].windows",
  );
});
