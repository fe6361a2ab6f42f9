import type { FeatureCollection } from "geojson";
import type { GeoJSONSource, LineLayerSpecification, Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect } from "react";
import type { DayLine } from "../../../schedule/places/day-shape.ts";

const SOURCE = "wendbook-day";
const ACCENT = "var(--accent)";
const CREDIT = '<a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">© OpenStreetMap</a>';

function layerFor(routed: boolean): LineLayerSpecification {
  return {
    id: `${SOURCE}-${routed ? "routed" : "straight"}`,
    type: "line",
    source: SOURCE,
    filter: ["==", ["get", "routed"], routed],
    layout: { "line-cap": "round", "line-join": "round" },
    paint: {
      "line-color": ["get", "color"],
      "line-opacity": ["get", "opacity"],
      "line-width": routed ? 3.5 : 2.5,
      ...(!routed && { "line-dasharray": [1.5, 2] }),
    },
  };
}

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

/** The day's routes: solid where the path is known, dashed where only the ends are. Candidates' routes are paler. */
export function Lines({ map, lines }: { map: MapLibre; lines: Line[] }): ReactNode {
  useEffect(() => {
    const draw = (): void => {
      const colors = new Set(lines.map(({ color = ACCENT }) => color));
      const resolved = new Map([...colors].map((color) => [color, resolveColor(map.getContainer(), color)]));
      const data: FeatureCollection = {
        type: "FeatureCollection",
        features: lines.map(({ points, routed, candidate, color = ACCENT, opacity = candidate ? 0.5 : 1 }) => ({
          type: "Feature",
          properties: { routed, color: resolved.get(color), opacity },
          geometry: { type: "LineString", coordinates: points },
        })),
      };
      const source = map.getSource<GeoJSONSource>(SOURCE);
      const attribution = lines.some(({ fetched }) => fetched) ? CREDIT : "";
      if (source && (source.attribution ?? "") === attribution) return void source.setData(data);
      // A source's attribution cannot be changed, so the source is recreated.
      if (source) {
        for (const routed of [false, true]) map.removeLayer(layerFor(routed).id);
        map.removeSource(SOURCE);
      }
      map.addSource(SOURCE, { type: "geojson", data, attribution });
      for (const routed of [false, true]) map.addLayer(layerFor(routed));
    };
    // A style is ready once it has layers. Loading a new style removes ours, so draw again then.
    if (map.getLayersOrder().length > 0) draw();
    return map.on("style.load", draw).unsubscribe;
  }, [map, lines]);
  return undefined;
}
