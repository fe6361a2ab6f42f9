import type { Format, Importer } from "../format.ts";
import { isPassFile, startsWithBarcode } from "./detect.ts";

const importer = async (): Promise<Importer> => (await import("./read.ts")).readTicket;

export const TICKET_FORMATS: readonly Format[] = [
  { name: "pdf", extension: ".pdf", sniff: ({ media }) => media === "pdf", importer },
  { name: "picture", extension: ".png", sniff: ({ media }) => media === "picture", importer },
  { name: "pkpass", extension: ".pkpass", sniff: ({ entries }) => entries?.some(isPassFile) ?? false, importer },
  { name: "boarding-barcode", extension: ".txt", sniff: startsWithBarcode, importer },
];
