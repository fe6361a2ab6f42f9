import fc from "fast-check";
import { expect, test } from "vitest";
import { searchDays } from "./days/search.ts";
import { planDays } from "./plan-days.ts";

/** Times a day from first principles. Returns its minutes of visits and travel, or Infinity if it breaks a limit. */
function loadOf({ durations, nowhere = [] }, day, points) {
  const size = durations.length;
  let [place, time, load] = [day.start, day.departure, 0];
  for (const point of points) {
    const way = nowhere[point] ? 0 : day.travel[place * size + point];
    const window = day.windows[point]?.find(([, last]) => time + way <= last);
    if (!window) return Infinity;
    time = Math.max(time + way, window[0]) + durations[point];
    load += way + durations[point];
    if (!nowhere[point]) place = point;
  }
  const back = day.travel[place * size + day.end];
  return time + back <= day.deadline && load + back <= (day.capacity ?? Infinity) ? load + back : Infinity;
}

const windows = fc
  .uniqueArray(fc.integer({ min: 0, max: 200 }), { minLength: 2, maxLength: 4 })
  .map((times) => times.toSorted((a, b) => a - b))
  .map(([a, b, c, d]) =>
    d === undefined
      ? [[a, c ?? b]]
      : [
          [a, b],
          [c, d],
        ],
  );
const visit = fc.record({
  x: fc.integer({ min: 0, max: 30 }),
  y: fc.integer({ min: 0, max: 30 }),
  duration: fc.integer({ min: 5, max: 50 }),
  score: fc.integer({ min: 1, max: 20 }),
  windows,
});
const distances = (points) => points.map((a) => points.map((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)));
const HOME = { x: 15, y: 15, duration: 0, score: 0, windows: [[0, 220]] };
const STILL = { maxSteps: 600 };

test("a small problem gets the greatest score of any plan", () => {
  const property = fc.property(fc.array(visit, { minLength: 1, maxLength: 6 }), (others) => {
    const visits = [HOME, ...others];
    const travel = distances(visits);
    const problem = { durations: visits.map(({ duration }) => duration) };
    const day = { start: 0, end: 0, departure: 0, deadline: 220, travel: travel.flat() };
    day.windows = visits.map(({ windows }) => windows);
    const fits = (points) => loadOf(problem, day, points) < Infinity;
    const best = (left, points, daysLeft) =>
      Math.max(
        daysLeft > 1 && points.length > 0 ? best(left, [], daysLeft - 1) : 0,
        ...left
          .filter((next) => fits([...points, next]))
          .map((next) => visits[next].score + best(left.toSpliced(left.indexOf(next), 1), [...points, next], daysLeft)),
      );

    const { days, score } = planDays({ travel, visits, days: 2, timeLimitMs: 60_000 });
    expect(days.filter(fits)).toHaveLength(2);
    expect(score).toBe(best([...visits.keys()].slice(1), [], 2));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("days with their own hours, fixed stops and a break keep all their limits", () => {
  const hours = fc.array(fc.option(windows, { nil: undefined }), { minLength: 36, maxLength: 36 });
  const ways = fc.array(fc.integer({ min: 0, max: 40 }), { minLength: 144, maxLength: 144 });
  const property = fc.property(
    fc.array(visit, { minLength: 12, maxLength: 12 }),
    hours,
    ways,
    (points, hours, ways) => {
      const fixed = [[2, 3], [2], []];
      const days = fixed.map((fixed, index) => ({
        ...{ start: 0, end: 1, departure: 0, deadline: 260, capacity: 220, fixed, travel: Float64Array.from(ways) },
        windows: hours.slice(index * 12, index * 12 + 12).with(2, [[60, 100]]),
      }));
      const problem = {
        durations: points.map(({ duration }) => duration),
        scores: points.map(({ score }, point) => (point < 4 ? 0 : score)),
        nowhere: points.map((_, point) => point === 2),
        ...{ days, travelCost: 0.01, fullDayCost: 1 },
      };
      const found = searchDays(problem, STILL).days;
      const added = found.flat().filter((point) => point > 3);
      expect(new Set(added).size).toBe(added.length);
      for (const [index, day] of days.entries()) {
        expect(found[index].filter((point) => point < 4)).toEqual(day.fixed);
        if (loadOf(problem, day, day.fixed) < Infinity)
          expect(loadOf(problem, day, found[index])).toBeLessThan(Infinity);
        else expect(found[index]).toEqual(day.fixed);
      }
    },
  );
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test("costs give each neighbourhood a day, though one day could hold both", () => {
  const points = [0, 20, -20, 21, -21, 22, -22].map((x) => ({ x, y: 0 }));
  const day = {
    ...{ start: 0, end: 0, departure: 0, deadline: 600, capacity: 600 },
    travel: Float64Array.from(distances(points).flat()),
    windows: points.map(() => [[0, 600]]),
  };
  const problem = { durations: points.map(() => 60), scores: [0, 9, 9, 9, 9, 9, 9], days: [day, { ...day }] };
  const { days } = searchDays({ ...problem, travelCost: 0.02, fullDayCost: 3 }, STILL);
  expect(days.map((day) => day.toSorted().join(" ")).sort()).toEqual(["1 3 5", "2 4 6"]);
});

test("a wrong problem is refused by name, and an empty one has empty days", () => {
  const problem = { travel: [[0]], visits: [HOME], days: 2 };
  expect(planDays(problem)).toEqual({ days: [[], []], score: 0 });
  expect(() => planDays({ ...problem, days: 1.5 })).toThrow("days must be a whole number");
  const visits = [HOME, { ...HOME, score: -1 }];
  expect(() => planDays({ ...problem, visits, travel: distances(visits) })).toThrow(
    "visits[1].score must be 0 or more",
  );
});
