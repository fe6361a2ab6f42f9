// A workbook's visible tabs as text. Dates and times are numbers there, and only a cell's format tells them apart.

import type { ImportedItems } from "../../review/items/items.ts";
import { message, Refusal } from "../../trip/message.ts";
import { checkCounts } from "../../trip/problems.ts";
import { DAY_MINUTES, formatClock } from "../../trip/time/dates.ts";
import type { ReadOptions } from "../format.ts";
import { decodeText } from "../input/decode.ts";
import { elementCounter } from "../input/limits.ts";
import type { OpenedFile } from "../input/open.ts";
import { allOf, childOf, childrenOf, parseXml, type XmlElement } from "../input/xml.ts";
import { unpack } from "../input/zip.ts";
import { dateOfSerial } from "./dates.ts";
import { readTabs } from "./read.ts";
import { MOST_COLUMNS, type SheetRow, type SheetTab } from "./table.ts";

/** Pictures and the like stay packed. */
const WANTED = /^xl\/(?:_rels\/)?(?:workbook|sharedStrings|styles)\.xml|^xl\/worksheets\/.*\.(?:xml|rels)$/i;

export function readWorkbook({ bytes, entries = [] }: OpenedFile, options: ReadOptions): ImportedItems {
  const wanted = entries.filter(({ path }) => WANTED.test(path));
  if (!bytes || wanted.length === 0) throw new Refusal(message("error.other-workbook"));
  const parts = new Map([...unpack(bytes, wanted)].map(([path, part]) => [path.toLowerCase(), part]));
  const tabs = tabsOfWorkbook((path) => {
    const part = parts.get(path.toLowerCase());
    return part && decodeText(part)?.text;
  });
  return readTabs(tabs, options);
}

/** The text of a file in the workbook's zip. */
export type ReadPart = (path: string) => string | undefined;
type DateFormat = "date" | "time" | "both" | undefined;

const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 2_500_000;

function dateFormatOf(id: number, code: string | undefined): DateFormat {
  if (code === undefined) {
    if (id === 22) return "both";
    if ([18, 19, 20, 21, 32, 33, 34, 35, 45, 46, 47, 55, 56].includes(id)) return "time";
    return (id >= 14 && id <= 36) || (id >= 50 && id <= 58) ? "date" : undefined;
  }
  const fields = code.replace(/"[^"]*"|[\\_*].|\[(?!h+\])[^\]]*\]|general|am\/pm/gi, "");
  const hasTime = /[hs]/i.test(fields);
  if (/[dy]|mmm|aaa/i.test(fields)) return hasTime ? "both" : "date";
  return hasTime ? "time" : undefined;
}

function formatsOf(styles: XmlElement | undefined): DateFormat[] {
  const own = childrenOf(childOf(styles, "numfmts"), "numfmt");
  const codes = new Map(own.map(({ attributes }) => [attributes.numfmtid, attributes.formatcode]));
  return childrenOf(childOf(styles, "cellxfs"), "xf").map(({ attributes: { numfmtid } }) =>
    dateFormatOf(Number(numfmtid), codes.get(numfmtid)),
  );
}

/** Without its phonetic guide, which Japanese Excel keeps beside the text. */
function stringOf(item: XmlElement | undefined): string {
  const runs = [childOf(item, "t"), ...childrenOf(item, "r").map((run) => childOf(run, "t"))];
  return runs
    .map((run) => run?.text ?? "")
    .join("")
    .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n");
}

function numberOf(value: number, shown: DateFormat, epoch: number): string {
  if (!shown || !(value >= 0 && value < LAST_SERIAL)) return String(Number(value.toPrecision(15)));
  const minutes = Math.round(value * DAY_MINUTES);
  const clock = formatClock(minutes);
  if (value < 1 || (shown === "time" && value < 1000))
    return `${String(Math.floor(minutes / 60)).padStart(2, "0")}${clock.slice(2)}`;
  const date = dateOfSerial(minutes / DAY_MINUTES + epoch);
  return shown === "date" || (shown === "both" && clock === "00:00") ? date : `${date} ${clock}`;
}

function positionOf(reference = ""): { column: number; row: number } {
  const [, letters = "", row] = /^([A-Z]*)(\d*)/.exec(reference) ?? [];
  return {
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    row: Number(row),
  };
}

function rowsOf(
  sheet: XmlElement,
  textOf: (cell: XmlElement) => string,
  links: Map<string, string>,
  countCells: (more: number) => void,
): SheetRow[] {
  const rows = new Map<number, SheetRow>();
  let number = 0;
  for (const { attributes, children } of childrenOf(childOf(sheet, "sheetdata"), "row")) {
    number = Number(attributes.r) || number + 1;
    const row: SheetRow = { number, cells: [] };
    let column = -1;
    for (const cell of children) {
      column = cell.attributes.r ? positionOf(cell.attributes.r).column : column + 1;
      const text = column < MOST_COLUMNS ? textOf(cell).trim() : "";
      if (!text) continue;
      countCells(Math.max(1, column + 1 - row.cells.length));
      while (row.cells.length < column) row.cells.push("");
      row.cells[column] = text;
      const [, link] = /^HYPERLINK\("([^"]+)"/i.exec(childOf(cell, "f")?.text ?? "") ?? [];
      if (link) row.links = Object.assign(row.links ?? [], { [column]: link });
    }
    if (row.cells.length > 0) rows.set(number, row);
    checkCounts(rows.size, 0);
  }
  for (const { attributes } of childrenOf(childOf(sheet, "hyperlinks"), "hyperlink")) {
    const { column, row: at } = positionOf(attributes.ref);
    const row = rows.get(at);
    const link = links.get(attributes.id ?? "");
    if (row?.cells[column] && link) row.links = Object.assign(row.links ?? [], { [column]: link });
  }
  for (const { attributes } of childrenOf(childOf(sheet, "mergecells"), "mergecell")) {
    const [first, last] = (attributes.ref ?? "").split(":").map(positionOf);
    const text = first && rows.get(first.row)?.cells[first.column];
    if (!text || !last) continue;
    for (let at = first.row + 1; at <= Math.min(last.row, first.row + 500); at++) {
      const row = rows.get(at);
      countCells(1);
      if (row) row.merged = Object.assign(row.merged ?? [], { [first.column]: text });
    }
  }
  return [...rows.values()];
}

function tabsOfWorkbook(part: ReadPart): SheetTab[] {
  const xml = (path: string): XmlElement | undefined => {
    const text = part(path);
    return text ? parseXml(text) : undefined;
  };
  const targets = (path: string): Map<string, string> => {
    const listed = childrenOf(xml(path.replace(/[^/]*$/, "_rels/$&.rels")), "relationship");
    return new Map(listed.map(({ attributes: { id = "", target = "" } }) => [id, target]));
  };
  const workbook = xml("xl/workbook.xml");
  const epoch = /^(1|true)$/.test(childOf(workbook, "workbookpr")?.attributes.date1904 ?? "")
    ? DAYS_FROM_1900_TO_1904
    : 0;
  const strings = childrenOf(xml("xl/sharedStrings.xml"), "si").map(stringOf);
  const formats = formatsOf(xml("xl/styles.xml"));
  const textOf = (cell: XmlElement): string => {
    const { t: type = "n", s: style = 0 } = cell.attributes;
    const value = childOf(cell, "v")?.text ?? "";
    if (type === "inlineStr") return stringOf(childOf(cell, "is"));
    if (value === "" || type === "e") return "";
    if (type === "s") return strings[Number(value)] ?? "";
    if (type === "b") return value === "1" ? "TRUE" : "FALSE";
    if (type === "d") return value.replace(/T00:00:00.*|(?<=T\d\d:\d\d):.*/, "");
    return type === "n" ? numberOf(Number(value), formats[Number(style)], epoch) : value;
  };
  const countCells = elementCounter("cells");
  let rowCount = 0;
  const paths = targets("xl/workbook.xml");
  return (workbook ? allOf(workbook, "sheet") : []).flatMap(({ attributes: { name, state, id = "" } }) => {
    const path = (paths.get(id) ?? "").replace(/^\/|^/, (root) => (root ? "" : "xl/"));
    // A part is read once, however many tabs name it.
    paths.delete(id);
    const sheet = /hidden/i.test(state ?? "") ? undefined : xml(path);
    const rows = sheet ? rowsOf(sheet, textOf, targets(path), countCells) : [];
    rowCount += rows.length;
    checkCounts(rowCount, 0);
    return rows.length > 0 ? [{ name, rows }] : [];
  });
}
