import type { Format } from "../format.ts";
import { isMarker } from "../input/detect.ts";
import { AGENT_ITEMS } from "../names.ts";

/** An agent's reading of a text that the rules could not read. */
export const agentItems: Format = {
  name: AGENT_ITEMS,
  extension: ".json",
  detect: ({ format }) => isMarker(format, AGENT_ITEMS),
  importer: async () => (await import("./read.ts")).read,
};
