import type { Format } from "../format.ts";
import { isMarker } from "../input/detect.ts";
import { TPNOTE } from "../names.ts";

export const tpnote: Format = {
  name: TPNOTE,
  extension: ".tpnote",
  detect: ({ format, plan, items }) =>
    typeof format === "string" ? isMarker(format, "tpnote-plan") : plan !== undefined && Array.isArray(items),
  reader: async () => (await import("./read.ts")).read,
  writer: async () => (await import("./write.ts")).write,
};

export const tpnoteForAgent: Format = {
  name: "tpnote-agent",
  extension: ".agent.tpnote",
  partOf: tpnote.name,
  writer: async () => (await import("./write.ts")).writeForAgent,
};
