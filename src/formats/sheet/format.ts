import type { Format } from "../format.ts";
import type { OpenedFile } from "../input/open.ts";

const PLACES = /^"?(?:places?|locations?|景點|景点|地點|地点|場所|장소|orte?|lieux?|lugar(?:es)?)"?$/i;

/** Separators as programs write them. Prose has a space after its commas, except in a number or an address on the web. */
const SEPARATED = /\S\t|^\t+[^\t]+\t|[,;](?! |\d{3}(?![\d/.:-])|\s*$)|[,;]{2}/;
const HEADER = /^(?:[^,;\t|.!?:]{1,24}[,;\t|]){1,40}[^.!?:]{0,24}$/;
const DATED_HEADER = /^(?:dates?|days?|time|datum|fecha|data|jour|日期|日付|날짜|дата)[,;\t]\S/i;
const MARKDOWN = /^\s*(?:#{1,6} |[-*•]\s|\d+\.\t|\*\*|>)/;

/** Most lines are rows, or have the first line's columns. Tables amid other text are left to the reader of text. */
function isTable({ text }: OpenedFile): boolean {
  const lines = text
    .slice(0, 20_000)
    // A quoted cell may hold lines of prose.
    .replace(/(?<=^|[,;\t])"[^"]*"/gm, "cell")
    .split(/[\r\n]+/)
    .map((line) => line.slice(0, 500).replace(/https?:\/\/[^\s,;]*(?:,-?\d[^\s,;]*)*/g, "link"))
    .filter((line) => line.trim() && !line.startsWith("```"));
  const [first = ""] = lines;
  if (first.trimStart().startsWith("<")) return false;
  // A message that was pasted as one line has commas too.
  if (lines.length === 1 && /^【|(?: [^ ,;\t]+){8}/.test(first)) return false;
  if (
    PLACES.test(
      text
        .trimStart()
        .split(/[\r\n]/, 1)[0]
        ?.trim() ?? "",
    )
  )
    return true;
  if (lines.every((line) => line.includes("|")))
    return HEADER.test(first.replace(/^\s*\|/, "")) || first.startsWith("|");
  // A header without rows may stand under a title.
  if (lines.length <= 3 && DATED_HEADER.test(lines.at(-1) ?? "")) return true;
  const rows = lines.filter((line) => !MARKDOWN.test(line));
  if (rows.filter((line) => SEPARATED.test(line)).length * 2 > lines.length) return true;
  const widthOf = (line: string): number => line.split(/[,;\t]/).length;
  const alike = rows.filter((line) => widthOf(line) === widthOf(first));
  const isSpaced = HEADER.test(first) && !/\d/.test(first) && lines.slice(1).some((line) => /^\d|, \d/.test(line));
  return isSpaced && alike.length > lines.length * 0.7;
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
