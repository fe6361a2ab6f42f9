import type { Format } from "../format.ts";

export const calendar: Format = {
  name: "ics",
  extension: ".ics",
  sniff: ({ text }) => /^\s*BEGIN ?: ?V(CALENDAR|EVENT)\s*$/im.test(text.slice(0, 1000)),
  bringer: async () => (await import("./read.ts")).read,
  writer: async () => (await import("./write.ts")).write,
};
