import type { Format } from "../format.ts";

/** A packet for a recommendation page. */
export const recommendations: Format = {
  name: "recommendations",
  extension: ".json",
  detect: ({ schemaVersion }) =>
    typeof schemaVersion === "string" && /^\s*travelpages-recommendations/i.test(schemaVersion),
  reader: async () => (await import("./read.ts")).read,
};
