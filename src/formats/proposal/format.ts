import type { Format } from "../format.ts";
import { isMarker } from "../input/detect.ts";
import { PROPOSAL } from "../names.ts";

/** Our own list of changes, which is what an agent files over MCP. */
export const proposal: Format = {
  name: PROPOSAL,
  extension: ".json",
  detect: ({ format }) => isMarker(format, PROPOSAL),
  reader: async () => (await import("./read.ts")).read,
};
