// The formats that travellers' other tools speak.
import type { Format } from "./format.ts";
import { MAP_FORMATS } from "./maps/format.ts";
import { SHEET_FORMATS } from "./sheet/format.ts";

export const TRAVELLER_FORMATS: readonly Format[] = [
  {
    name: "ics",
    extension: ".ics",
    sniff: ({ text }) => /^\s*BEGIN ?: ?V(CALENDAR|EVENT)\s*$/im.test(text.slice(0, 1000)),
    bringer: async () => (await import("./calendar/read.ts")).read,
    writer: async () => (await import("./calendar/write.ts")).write,
  },
  ...MAP_FORMATS,
  ...SHEET_FORMATS,
];
