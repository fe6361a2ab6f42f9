import type { Format } from "../format.ts";
import { PALACE, PALACE_WAITING } from "../names.ts";

export const PALACE_FORMATS: Format[] = [
  {
    name: PALACE,
    extension: ".palace.json",
    namesAttachments: true,
    detect: ({ format }) => format === PALACE,
    reader: async () => (await import("./read.ts")).read,
    writer: async () => (await import("./write.ts")).write,
  },
  {
    name: PALACE_WAITING,
    extension: ".json",
    detect: ({ format }) => format === PALACE_WAITING,
    reader: async () => (await import("./waiting-changes.ts")).read,
  },
];
