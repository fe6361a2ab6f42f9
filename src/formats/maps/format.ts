import type { Format, Importer } from "../format.ts";
import { xmlRootName } from "../input/detect.ts";
import { isGeoJson, isLinks, isMapFile } from "./detect.ts";

const writers = (): Promise<typeof import("./write.ts")> => import("./write.ts");
const xml = async (): Promise<Importer> => (await import("./read-xml.ts")).readXmlMap;

export const MAP_FORMATS: readonly Format[] = [
  {
    name: "gpx",
    extension: ".gpx",
    sniff: (file) => xmlRootName(file) === "gpx",
    importer: xml,
    writer: async () => (await writers()).writeGpx,
  },
  {
    name: "kml",
    extension: ".kml",
    sniff: (file) => ["kml", "document", "folder", "placemark"].includes(xmlRootName(file)),
    importer: xml,
    writer: async () => (await writers()).writeKml,
  },
  {
    name: "geojson",
    extension: ".geojson",
    detect: isGeoJson,
    importer: async () => (await import("./read-geojson.ts")).readGeoJson,
    writer: async () => (await writers()).writeGeoJson,
  },
  {
    name: "kmz",
    extension: ".kmz",
    sniff: ({ entries }) => entries?.some(isMapFile) ?? false,
    importer: async () => (await import("./read-zip.ts")).readMapZip,
  },
  {
    name: "map-link",
    extension: ".txt",
    sniff: isLinks,
    importer: async () => (await import("./read-link.ts")).readLinks,
  },
];
