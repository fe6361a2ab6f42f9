import type { Format } from "../format.ts";

/** The last guess: any text that is nothing else. */
export const text: Format = {
  name: "text",
  extension: ".txt",
  guess: ({ text, isBinary }) => !isBinary && text.trim() !== "",
  importer: async () => {
    const { readText } = await import("./read.ts");
    return (file, options) => readText(file.text, options);
  },
};
