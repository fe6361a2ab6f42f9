import type { Format } from "../format.ts";

import { TRAVELPAGES } from "../names.ts";

/** A Travelpages trip source. Older packets have another version, or none. */
export const travelpages: Format = {
  name: TRAVELPAGES,
  extension: ".json",
  detect: ({ schemaVersion, phases }) =>
    typeof schemaVersion === "string" ? /^\s*travelpages-trip/i.test(schemaVersion) : Array.isArray(phases),
  reader: async () => (await import("./read.ts")).read,
  writer: async () => (await import("./export.ts")).write,
};
