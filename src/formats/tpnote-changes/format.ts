import type { Format } from "../format.ts";

export const tpnoteChanges: Format = {
  name: "tpnote-changes",
  extension: ".tpnotechanges",
  detect: ({ planID, version, changes }) => planID !== undefined || (version !== undefined && changes !== undefined),
  reader: async () => (await import("./read.ts")).read,
  against: "tpnote",
};
