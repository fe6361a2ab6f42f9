// The offline base map: Natural Earth's land polygons, which are in the public domain.
import type { MultiPolygon } from "geojson";
import type { StyleSpecification } from "maplibre-gl";
import { feature } from "topojson-client";
import landUrl from "world-atlas/land-50m.json?url";
import { type MapPosition, unwrapLongitude } from "../../../schedule/places/day-shape.ts";

/** The atlas is drawn on a sphere. On a flat map a ring must not jump at ±180, and one around the pole must reach it. */
function flatten(ring: MapPosition[], near: number): MapPosition[] {
  const flat: MapPosition[] = [];
  for (const point of ring) flat.push(unwrapLongitude(flat.at(-1)?.[0] ?? near, point));
  const first = flat[0];
  const last = flat.at(-1);
  return first && last && Math.abs(first[0] - last[0]) > 180 ? [...flat, [last[0], -90], [first[0], -90], first] : flat;
}

function flattenLand(rings: MapPosition[][]): MapPosition[][] {
  // Where Antarctica is given as the pole with the coast for a hole, the coast alone is kept.
  const [outer = [], ...lakes] = rings.filter((ring) => ring.some(([, latitude]) => latitude > -89));
  const coast = flatten(outer, 0);
  const middle = coast.reduce((sum, [longitude]) => sum + longitude, 0) / coast.length;
  return [coast, ...lakes.map((lake) => flatten(lake, middle))];
}

async function fetchLand(): Promise<MultiPolygon> {
  const atlas = await (await fetch(landUrl)).json();
  const { geometry } = feature(atlas, atlas.objects.land.geometries[0]) as unknown as { geometry: MultiPolygon };
  return { type: "MultiPolygon", coordinates: (geometry.coordinates as MapPosition[][][]).map(flattenLand) };
}

export async function outlineStyle(dark: boolean): Promise<StyleSpecification> {
  const [sea, land] = dark ? ["#18232b", "#2f2c28"] : ["#cfdfe6", "#efece4"];
  const data = await fetchLand().catch((): MultiPolygon => ({ type: "MultiPolygon", coordinates: [] }));
  return {
    version: 8,
    sources: { land: { type: "geojson", data, maxzoom: 8 } },
    layers: [
      // Close up, a coast this coarse would put hotels in the sea, so it fades away.
      {
        id: "sea",
        type: "background",
        paint: { "background-color": ["interpolate", ["linear"], ["zoom"], 8.5, sea, 10.5, land] },
      },
      { id: "land", type: "fill", source: "land", maxzoom: 10.5, paint: { "fill-color": land } },
    ],
  };
}
