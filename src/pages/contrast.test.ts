import { expect, test } from "vitest";
import { contrast, readableOn } from "./contrast.ts";

test("contrast is WCAG's ratio", () => {
  expect(contrast([0, 0, 0], [255, 255, 255])).toBeCloseTo(21, 1);
  expect(contrast([0x76, 0x76, 0x76], [255, 255, 255])).toBeCloseTo(4.54, 1);
});

test("any colour is made readable on a light and a dark surface, and a readable one is left alone", () => {
  const levels = [0, 64, 128, 192, 255];
  const colors = levels.flatMap((red) => levels.flatMap((green) => levels.map((blue) => [red, green, blue])));
  for (const surface of [
    [239, 236, 228],
    [47, 44, 40],
  ]) {
    for (const color of colors) {
      const shade = readableOn(surface, color);
      expect(contrast(shade, surface)).toBeGreaterThanOrEqual(4.5);
      if (contrast(color, surface) >= 4.5) expect(shade).toEqual(color);
    }
  }
});
