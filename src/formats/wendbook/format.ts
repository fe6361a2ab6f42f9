import type { Format } from "../format.ts";
import { isMarker } from "../input/detect.ts";
import { NAME } from "./name.ts";

/** Our own file: one whole trip, without its history or the files of its tickets and photos. */
export const wendbook: Format = {
  name: NAME,
  extension: ".wendbook",
  namesAttachments: true,
  detect: ({ format }) => isMarker(format, NAME),
  reader: async () => (await import("./read.ts")).read,
  writer: async () => (await import("./write.ts")).write,
};
