import type { Format } from "../format.ts";
import { HELD, NAME } from "./name.ts";

export const PALACE_FORMATS: Format[] = [
  {
    name: NAME,
    extension: ".palace.json",
    namesAttachments: true,
    detect: ({ format }) => format === NAME,
    reader: async () => (await import("./read.ts")).read,
    writer: async () => (await import("./write.ts")).write,
  },
  {
    name: HELD,
    extension: ".json",
    detect: ({ format }) => format === HELD,
    reader: async () => (await import("./held.ts")).read,
  },
];
