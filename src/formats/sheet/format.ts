import type { Format } from "../format.ts";
import type { OpenedFile } from "../input/open.ts";

const PLACES = /^"?(?:places?|locations?|景點|景点|地點|地点|場所|장소|orte?|lieux?|lugar(?:es)?)"?$/i;

/** Lines with separators, or a list headed as one of places. Prose has a space after its commas, and a stop at its end. */
function isTable({ text }: OpenedFile): boolean {
  const lines = text
    .slice(0, 20_000)
    .split(/[\r\n]+/)
    .map((line) => line.slice(0, 500))
    .filter((line) => line.trim());
  const [first = ""] = lines;
  if (first.trimStart().startsWith("<")) return false;
  const parted = lines.filter((line) => /[\t|]|[,;](?! )|[,;] .*[^.!?:\s]\s*$/.test(line));
  return parted.length > 1 || PLACES.test(first.trim()) || /^(?:[^,;\t.!?]{1,20}[,;\t]){2,}[^.!?]{0,20}$/.test(first);
}

/** Also the workbooks that are not read, so that they can be refused by name: XLS, any with a password, ODS and Numbers. */
function isWorkbook({ bytes, entries }: OpenedFile): boolean {
  if (entries) return entries.some(({ path }) => /^(?:xl\/workbook\.|content\.xml$|Index\/Document\.iwa$)/i.test(path));
  return [0xd0, 0xcf, 0x11, 0xe0].every((byte, index) => bytes?.[index] === byte);
}

export const SHEET_FORMATS: readonly Format[] = [
  {
    name: "xlsx",
    extension: ".xlsx",
    sniff: isWorkbook,
    importer: async () => (await import("./xlsx.ts")).readWorkbook,
  },
  {
    name: "csv",
    extension: ".csv",
    guess: isTable,
    importer: async () => (await import("./read.ts")).readCsv,
    writer: async () => (await import("./write.ts")).write,
  },
];
