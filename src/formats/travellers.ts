// The formats that travellers' other tools speak.
import type { Format } from "./format.ts";
import { MAP_FORMATS } from "./maps/format.ts";
import { SHEET_FORMATS } from "./sheet/format.ts";

export const TRAVELLER_FORMATS: readonly Format[] = [
  { name: "ics", extension: ".ics", writer: async () => (await import("./calendar/write.ts")).write },
  ...MAP_FORMATS,
  ...SHEET_FORMATS,
];
