import type { Format } from "../format.ts";

export const tpnote: Format = {
  name: "tpnote",
  extension: ".tpnote",
  detect: ({ format, plan, items }) =>
    typeof format === "string" ? /^\s*tpnote-plan\s*$/i.test(format) : plan !== undefined && Array.isArray(items),
  reader: async () => (await import("./read.ts")).read,
  writer: async () => (await import("./write.ts")).write,
};
