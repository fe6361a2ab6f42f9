// The formats that travellers' other tools speak.
import type { Format } from "./format.ts";

const maps = (): Promise<typeof import("./maps/write.ts")> => import("./maps/write.ts");

export const TRAVELLER_FORMATS: readonly Format[] = [
  { name: "ics", extension: ".ics", writer: async () => (await import("./calendar/write.ts")).write },
  { name: "gpx", extension: ".gpx", writer: async () => (await maps()).writeGpx },
  { name: "kml", extension: ".kml", writer: async () => (await maps()).writeKml },
  { name: "geojson", extension: ".geojson", writer: async () => (await maps()).writeGeoJson },
  { name: "csv", extension: ".csv", writer: async () => (await import("./sheet/write.ts")).write },
];
