// Adapts the colourful street style, whose layers follow the OpenMapTiles schema, to lie under a trip's pins.
import type { LayerSpecification, StyleSpecification } from "maplibre-gl";

/** Shops and sights would look like the trip's own places, and the map is never tilted. Stations stay. */
function isClutter(layer: LayerSpecification): boolean {
  return layer.type === "fill-extrusion" || /^poi_r\d|one_way/.test(layer.id);
}

/** The first that matches a layer's id gives its colour. */
const DARK_COLORS: [RegExp, string][] = [
  [/water/, "#1b3550"],
  [/park|wood|grass|pitch|cemetery/, "#27402c"],
  [/casing/, "#1b1a18"],
  [/motorway/, "#7d6540"],
  [/trunk|primary|secondary|link/, "#5f5643"],
  [/boundary/, "#7b756a"],
  [/path/, "#383632"],
  [/^(road|bridge|tunnel|aeroway)/, "#45423c"],
  [/building|sand/, "#302e2a"],
];
const DARK_LAND = "#252421";

function darkened(layer: LayerSpecification): LayerSpecification[] {
  const color = DARK_COLORS.find(([pattern]) => pattern.test(layer.id))?.[1] ?? DARK_LAND;
  switch (layer.type) {
    case "background":
      return [{ ...layer, paint: { "background-color": DARK_LAND } }];
    case "fill":
      if (layer.paint?.["fill-pattern"]) return [];
      return [{ ...layer, paint: { ...layer.paint, "fill-color": color, "fill-outline-color": color } }];
    case "line":
      return [{ ...layer, paint: { ...layer.paint, "line-color": color } }];
    case "symbol": {
      // A road's shield is a light picture, with dark text on it.
      if (layer.id.includes("shield")) return [];
      const text = layer.id.includes("water") ? "#8fb3d6" : "#b9b3a7";
      return [{ ...layer, paint: { "text-color": text, "text-halo-color": DARK_LAND, "text-halo-width": 1.2 } }];
    }
    default:
      return [];
  }
}

export function streetStyle(style: StyleSpecification, dark: boolean): StyleSpecification {
  const layers = style.layers
    .filter((layer) => !isClutter(layer))
    // Flat buildings carry on where the raised ones would have taken over.
    .map((layer) => (layer.id === "building" ? { ...layer, maxzoom: 24 } : layer));
  return { ...style, layers: dark ? layers.flatMap(darkened) : layers };
}
