import { isObject, listOf } from "../../trip/json.ts";
import type { Format } from "../format.ts";
import { isMarker } from "../input/detect.ts";
import { PROPOSAL } from "../names.ts";

/** Our own list of changes, which is what an agent files over MCP. */
export const proposal: Format = {
  name: PROPOSAL,
  extension: ".json",
  detect: ({ format, changes }) => {
    // A chat may leave the marker out. The reader then says what is missing.
    const [first] = listOf(changes);
    return format === undefined ? isObject(first) && "action" in first && "type" in first : isMarker(format, PROPOSAL);
  },
  reader: async () => (await import("./read.ts")).read,
};
