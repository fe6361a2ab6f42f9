import { folderText } from "../../../formats/palace/document.ts";

export const name = "utah-canyons";

const texts = import.meta.glob<string>("../../../../examples/utah-canyons/**/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The example folder, as one document. */
export const text = folderText({
  name,
  files: Object.fromEntries(Object.entries(texts).map(([path, saved]) => [path.split(`/${name}/`)[1], saved])),
});
