import type { Format, Given } from "../format.ts";

/** At least two lines, and a separator in most of the first. Prose has a space after each of its commas. */
function isTable({ text }: Given): boolean {
  const lines = text
    .slice(0, 20_000)
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .slice(0, 40);
  const parted = lines.filter((line) => /[\t|]|[,;](?! )|[,;] .*[^.!?:\s]\s*$/.test(line));
  const isList = /^"?(?:places?|locations?|景點|景点|地點|地点|場所|장소|orte?|lieux?|lugar(?:es)?)"?$/i.test(
    lines[0]?.trim() ?? "",
  );
  return (
    isList ||
    (parted.length > 1 && !/^\s*</.test(text)) ||
    (lines.length === 1 && /^(?:[^,;\t]{1,30}[,;\t](?! )){2}/.test(text))
  );
}

/** Also the workbooks that are not read, so that they can be refused by name: XLS, any with a password, ODS and Numbers. */
function isWorkbook({ bytes, entries }: Given): boolean {
  if (entries) return entries.some(({ path }) => /^(?:xl\/workbook\.|content\.xml$|Index\/Document\.iwa$)/i.test(path));
  return [0xd0, 0xcf, 0x11, 0xe0].every((byte, index) => bytes?.[index] === byte);
}

export const SHEET_FORMATS: readonly Format[] = [
  {
    name: "xlsx",
    extension: ".xlsx",
    sniff: isWorkbook,
    bringer: async () => (await import("./read-workbook.ts")).bringWorkbook,
  },
  {
    name: "csv",
    extension: ".csv",
    guess: isTable,
    bringer: async () => (await import("./read.ts")).bringText,
    writer: async () => (await import("./write.ts")).write,
  },
];
