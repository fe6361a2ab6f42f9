import fc from "fast-check";
import { expect, test } from "vitest";
import { scaleDay } from "./day-scale.ts";

const span = (start, end, room = 40) => ({ start, end, room });

test("equal times are level in both columns, though a short stop stretches one", () => {
  const { columns, hours } = scaleDay([[span(540, 545), span(600, 660)], [span(600, 660)]]);
  expect(columns[0][0].height).toBe(40);
  expect(columns[1][0].top).toBe(columns[0][1].top);
  expect(hours.find(({ minutes }) => minutes === 600).top).toBe(columns[1][0].top);
});

test("a stop that starts during another lies over it, and one that follows a stop without length does not", () => {
  const [column] = scaleDay([[span(540, 660), span(550, 600), span(660, 660), span(660, 720)]]).columns;
  expect(column.map(({ depth }) => depth)).toEqual([0, 1, 0, 0]);
});

test("a night train runs on past midnight without making the day tall", () => {
  const { height, hours } = scaleDay([[span(22 * 60, 32 * 60)]]);
  expect(height).toBeLessThan(200);
  expect(hours.at(-1).minutes).toBeGreaterThan(24 * 60);
});

test("a day without stops has no scale", () => {
  expect(scaleDay([[], []])).toEqual({ columns: [[], []], hours: [], height: 0 });
});

test("no label is ever cut short or covered", () => {
  const one = fc.tuple(fc.integer({ min: -4, max: 60 }), fc.nat(12), fc.constantFrom(40, 56));
  const column = fc.array(one.map(([start, length, room]) => span(start * 5, (start + length) * 5, room)));
  const law = fc.property(column, column, (before, after) => {
    const { columns, height } = scaleDay([before, after]);
    for (const placed of columns) {
      for (const [i, block] of placed.entries()) {
        expect(block.height).toBeGreaterThanOrEqual(block.room);
        expect(placed[i + 1]?.top ?? height).toBeGreaterThanOrEqual(block.top + block.room);
      }
    }
  });
  fc.assert(law, { seed: 7 });
});
