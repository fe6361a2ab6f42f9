import type { Format } from "../format.ts";

import { NAME } from "./name.ts";

/** Our own file: one whole trip, without loss and without its history. */
export const wendbook: Format = {
  name: NAME,
  extension: ".wendbook",
  detect: ({ format }) => typeof format === "string" && format.trim().toLowerCase() === NAME,
  reader: async () => (await import("./read.ts")).read,
  writer: async () => (await import("./write.ts")).write,
};
