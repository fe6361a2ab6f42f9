import type { ImportedPlace } from "../../review/items/items.ts";
import { type Airport, airportLabel } from "../../schedule/places/airports.ts";

export function airportPlace(airport: Airport): ImportedPlace {
  const { latitude, longitude } = airport;
  return { name: airportLabel(airport), kind: "travel", category: "airport", latitude, longitude };
}
