import type { FeatureCollection } from "geojson";
import type { GeoJSONSource, LineLayerSpecification, Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect } from "react";
import type { DayLine } from "../../../schedule/places/day-shape.ts";
import { whenStyled } from "./map-canvas.tsx";
import { pathOf } from "./trip-shape.ts";

const SOURCE = "wendbook-day";
const ACCENT = "var(--accent)";
const CREDIT = '<a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">© OpenStreetMap</a>';

const ROUND = { "line-cap": "round", "line-join": "round" } as const;
const PAINT: LineLayerSpecification["paint"] = { "line-color": ["get", "color"], "line-opacity": ["get", "opacity"] };

/** From the bottom up. The casing sets a line off from the coloured roads under it. */
const LAYERS = (
  [
    { id: "casing", paint: { ...PAINT, "line-color": ["get", "casing"], "line-width": 6, "line-blur": 1 } },
    {
      id: "dashed",
      filter: ["!", ["get", "solid"]],
      paint: { ...PAINT, "line-width": 2.5, "line-dasharray": [1.5, 2] },
    },
    { id: "solid", filter: ["get", "solid"], paint: { ...PAINT, "line-width": 3 } },
  ] satisfies Partial<LineLayerSpecification>[]
).map(
  (layer): LineLayerSpecification => ({
    ...layer,
    id: `${SOURCE}-${layer.id}`,
    type: "line",
    source: SOURCE,
    layout: ROUND,
  }),
);

interface Line extends DayLine {
  /** Any CSS colour. Absent means the accent. */
  color?: string;
  opacity?: number;
}

/** The map cannot read variables or `light-dark()`, so the browser resolves them on its container. */
function resolveColor(container: HTMLElement, color: string): string {
  container.style.caretColor = color;
  return getComputedStyle(container).caretColor;
}

/** The day's routes: solid for a flight or a known path, dashed where only the ends are. Candidates' routes are paler. */
export function Lines({ map, lines }: { map: MapLibre; lines: Line[] }): ReactNode {
  useEffect(() => {
    const draw = (): void => {
      const colors = new Set(lines.map(({ color = ACCENT }) => color));
      const resolved = new Map([...colors].map((color) => [color, resolveColor(map.getContainer(), color)]));
      const casing = resolveColor(map.getContainer(), "var(--card)");
      const data: FeatureCollection = {
        type: "FeatureCollection",
        features: lines.map((line) => {
          const { routed, mode, candidate, color = ACCENT, opacity = candidate ? 0.5 : 1 } = line;
          return {
            type: "Feature",
            properties: { solid: routed || mode === "flight", color: resolved.get(color), casing, opacity },
            geometry: { type: "LineString", coordinates: pathOf(line) },
          };
        }),
      };
      const source = map.getSource<GeoJSONSource>(SOURCE);
      const attribution = lines.some(({ fetched }) => fetched) ? CREDIT : "";
      if (source && (source.attribution ?? "") === attribution) return void source.setData(data);
      // A source's attribution cannot be changed, so the source is recreated.
      if (source) {
        for (const { id } of LAYERS) map.removeLayer(id);
        map.removeSource(SOURCE);
      }
      map.addSource(SOURCE, { type: "geojson", data, attribution });
      // Under the base map's labels.
      const before = map.getLayersOrder().findLast((id, i, ids) => isLabel(id) && !isLabel(ids[i - 1]));
      for (const layer of LAYERS) map.addLayer(layer, before);
    };
    const isLabel = (id = ""): boolean => map.getLayer(id)?.type === "symbol";
    return whenStyled(map, draw);
  }, [map, lines]);
  return undefined;
}
