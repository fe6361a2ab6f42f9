// What a route is drawn over: Natural Earth's land and borders, which are in the public domain, and the table of towns.
import type { MultiPolygon } from "geojson";
import { feature, mesh } from "topojson-client";
import { type City, loadCities } from "../../schedule/places/cities.ts";
import { boundsOf, type MapPosition, unwrapLongitude } from "../../schedule/places/day-shape.ts";
import type { Point } from "../../schedule/places/geo.ts";

export interface Outline {
  points: MapPosition[];
  bounds: [southWest: MapPosition, northEast: MapPosition];
}

export type Town = City & { point: Point };

export interface World {
  coasts: Outline[];
  borders: Outline[];
  /** The largest is first. */
  towns: Town[];
  /** The coast is too coarse to show a smaller area than this. */
  leastKm: number;
}

/** Shifts longitudes by whole turns, so that the line never jumps at the date line. */
export function unbroken(line: readonly MapPosition[]): MapPosition[] {
  const points: MapPosition[] = [];
  for (const point of line) points.push(unwrapLongitude(points.at(-1)?.[0] ?? point[0], point));
  return points;
}

function outlinesOf(lines: number[][][]): Outline[] {
  return (lines as MapPosition[][]).flatMap((line) => {
    const points = unbroken(line);
    const bounds = boundsOf(points);
    return bounds ? { points, bounds } : [];
  });
}

let world: World | undefined;

/** Loads the data on first use. */
export async function loadWorld(): Promise<World> {
  const [text, cities] = await Promise.all([import("world-atlas/countries-50m.json?raw"), loadCities()]);
  if (world) return world;
  const atlas = JSON.parse(text.default);
  const { geometry } = feature(atlas, atlas.objects.land.geometries[0]) as unknown as { geometry: MultiPolygon };
  const coasts = outlinesOf(geometry.coordinates.flat());
  world = {
    coasts,
    // About 170 km at a scale of 1:50 million. The Worker's atlas has fewer points.
    leastKm: 1e7 / coasts.reduce((count, { points }) => count + points.length, 0),
    borders: outlinesOf(mesh(atlas, atlas.objects.countries, (a, b) => a !== b).coordinates),
    towns: cities.filter((city): city is Town => city.point !== undefined),
  };
  return world;
}
