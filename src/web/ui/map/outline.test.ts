import { expect, test } from "vitest";
import { outlineStyle } from "./outline.ts";

test("no coast of the outline jumps across the map at the date line, and each lake lies within its land", async () => {
  const lands = (await outlineStyle(false)).sources.land.data.coordinates;
  const rings = lands.flat();
  expect(rings.length).toBeGreaterThan(1000);
  const jumps = rings.flatMap((ring) =>
    ring.filter(([x, y], i) => i > 0 && y > -90 && Math.abs(x - ring[i - 1][0]) > 90),
  );
  expect(jumps).toEqual([]);
  const enclosed = lands.flatMap(([coast, ...lakes]) =>
    lakes.map(([[lake]]) => coast.some(([x]) => x < lake) && coast.some(([x]) => x > lake)),
  );
  expect(new Set(enclosed)).toEqual(new Set([true]));
});
