import type { Format } from "../format.ts";
import { isMarker } from "../input/detect.ts";
import { WENDBOOK } from "../names.ts";

/** Our own file: one whole trip, without its history or the files of its tickets and photos. */
export const wendbook: Format = {
  name: WENDBOOK,
  extension: ".wendbook",
  namesAttachments: true,
  detect: ({ format }) => isMarker(format, WENDBOOK),
  reader: async () => (await import("./read.ts")).read,
  writer: async () => (await import("./write.ts")).write,
};
