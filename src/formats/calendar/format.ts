import type { Format } from "../format.ts";
import { binaryOf, bytesOf } from "../input/bytes.ts";

export const calendar: Format = {
  name: "ics",
  extension: ".ics",
  sniff: ({ text }) => /^\s*BEGIN ?: ?V(CALENDAR|EVENT)\s*$/im.test(text.slice(0, 1000)),
  unfold: (bytes) => bytesOf(binaryOf(bytes).replace(/\r?\n[ \t]/g, "")),
  importer: async () => (await import("./read.ts")).read,
  writer: async () => (await import("./write.ts")).write,
};
