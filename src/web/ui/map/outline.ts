// The offline base map: Natural Earth's land and borders, which are in the public domain, and the table of towns.
import type { Feature, GeoJSON, MultiPolygon } from "geojson";
import type { SourceSpecification, StyleSpecification } from "maplibre-gl";
import { feature, mesh } from "topojson-client";
import { unbroken } from "../../../pages/route-map/world.ts";
import { loadCities } from "../../../schedule/places/cities.ts";
import { type MapPosition, positionOf, unwrapLongitude } from "../../../schedule/places/day-shape.ts";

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

/** Land, borders and towns. A part that cannot be fetched is left out. */
async function loadSources(): Promise<StyleSpecification["sources"]> {
  const [atlas, cities] = await Promise.all([
    import("world-atlas/countries-50m.json?raw").then(
      (text) => JSON.parse(text.default),
      () => undefined,
    ),
    loadCities().catch(() => []),
  ]);
  const land = atlas && (feature(atlas, atlas.objects.land.geometries[0]) as unknown as { geometry: MultiPolygon });
  const polygons: MapPosition[][][] = land?.geometry.coordinates ?? [];
  const borders = atlas ? mesh(atlas, atlas.objects.countries, (a, b) => a !== b).coordinates : [];
  const towns = cities.flatMap(({ name, point }, rank): Feature[] =>
    point
      ? [{ type: "Feature", properties: { name, rank }, geometry: { type: "Point", coordinates: positionOf(point) } }]
      : [],
  );
  const source = (data: GeoJSON): SourceSpecification => ({ type: "geojson", data, maxzoom: 8 });
  return {
    land: source({ type: "MultiPolygon", coordinates: polygons.map(flattenLand) }),
    borders: source({ type: "MultiLineString", coordinates: (borders as MapPosition[][]).map(unbroken) }),
    towns: source({ type: "FeatureCollection", features: towns }),
  };
}

const LIGHT = { sea: "#c3dcea", land: "#f3efe4", border: "#b3ab9a", town: "#635e55" };
const DARK = { sea: "#172838", land: "#2b2925", border: "#635e55", town: "#b0aa9e" };

export async function outlineStyle(dark: boolean): Promise<StyleSpecification> {
  const { sea, land, border, town } = dark ? DARK : LIGHT;
  return {
    version: 8,
    sources: await loadSources(),
    layers: [
      // Close up, a coast this coarse would put hotels in the sea, so it fades away.
      {
        id: "sea",
        type: "background",
        paint: { "background-color": ["interpolate", ["linear"], ["zoom"], 8.5, sea, 10.5, land] },
      },
      { id: "land", type: "fill", source: "land", maxzoom: 10.5, paint: { "fill-color": land } },
      {
        id: "borders",
        type: "line",
        source: "borders",
        maxzoom: 10.5,
        paint: { "line-color": border, "line-width": ["interpolate", ["linear"], ["zoom"], 1, 0.5, 6, 1.2] },
      },
      // A town's position is only good to about 10 km, so it has a name but no dot.
      {
        id: "towns",
        type: "symbol",
        source: "towns",
        maxzoom: 12,
        filter: ["<", ["get", "rank"], ["*", 10, ["^", 3, ["zoom"]]]],
        layout: {
          "text-field": ["get", "name"],
          // A style without glyphs draws with the page's own fonts.
          "text-font": ["Inter Variable"],
          "text-size": ["step", ["get", "rank"], 13, 300, 11.5],
          "text-padding": 14,
          "symbol-sort-key": ["get", "rank"],
        },
        paint: { "text-color": town, "text-halo-color": land, "text-halo-width": 1 },
      },
    ],
  };
}
