import type { Format } from "../format.ts";
import { isCopiedMail, isHtml, isJsonLd, isMail } from "./signs.ts";

const readers = (): Promise<typeof import("./read.ts")> => import("./read.ts");

export const CONFIRMATION_FORMATS: readonly Format[] = [
  { name: "eml", extension: ".eml", sniff: isMail, guess: isCopiedMail, bringer: async () => (await readers()).read },
  { name: "html", extension: ".html", sniff: isHtml, bringer: async () => (await readers()).read },
  { name: "json-ld", extension: ".jsonld", sniff: isJsonLd, bringer: async () => (await readers()).readData },
];
