import type { Format } from "../format.ts";
import { isCopiedMail, isHtml, isJsonLd, isMail } from "./detect.ts";

const readers = (): Promise<typeof import("./read.ts")> => import("./read.ts");

export const CONFIRMATION_FORMATS: readonly Format[] = [
  { name: "eml", extension: ".eml", sniff: isMail, guess: isCopiedMail, importer: async () => (await readers()).read },
  { name: "html", extension: ".html", sniff: isHtml, importer: async () => (await readers()).read },
  { name: "json-ld", extension: ".jsonld", sniff: isJsonLd, importer: async () => (await readers()).readData },
];
