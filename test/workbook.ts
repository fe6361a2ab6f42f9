// The files of a small XLSX workbook.
import type { Files } from "./fuzz/damage.ts";

const textCell = (at: string, value: string): string => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;

/** A tab of text, in up to three columns. */
export const rows = (...lines: string[][]): string =>
  `<sheetData>${lines.map((cells, r) => `<row>${cells.map((cell, c) => textCell(`${"ABC"[c]}${r + 1}`, cell)).join("")}</row>`).join("")}</sheetData>`;

export function workbookOf(tabs: Files, more: Files = {}): Files {
  const names = Object.keys(tabs);
  return {
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, i) => `<sheet name="${name}" r:id="r${i}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, i) => `<Relationship Id="r${i}" Target="worksheets/s${i}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(names.map((name, i) => [`xl/worksheets/s${i}.xml`, `<worksheet>${tabs[name]}</worksheet>`])),
    ...more,
  };
}

/** A packing list, and a plan with formatted dates and times, a shared string, merged cells and a link. */
export const KYOTO_WORKBOOK = workbookOf(
  {
    Packing: rows(["Item", "Quantity"], ["Socks", "4"]),
    Plan: `<sheetData><row r="1">${textCell("A1", "Date")}${textCell("B1", "Time")}${textCell("C1", "Place")}${textCell("D1", "Hotel")}</row>
      <row r="2"><c r="A2" s="1"><v>46521</v></c><c r="B2" s="2"><v>0.39583333333333331</v></c><c r="C2" t="s"><v>0</v></c>${textCell("D2", "Inn")}</row>
      <row r="3"><c r="A3" s="1"><v>46522</v></c>${textCell("C3", "Tea &amp; cake")}</row></sheetData>
      <mergeCells><mergeCell ref="D2:D3"/></mergeCells><hyperlinks><hyperlink ref="C2" r:id="h"/></hyperlinks>`,
  },
  {
    "xl/sharedStrings.xml": "<sst><si><r><t>清水</t></r><r><t>寺</t></r><rPh><t>キヨミズ</t></rPh></si></sst>",
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="170" formatCode="m&quot;月&quot;d"/></numFmts><cellXfs><xf/><xf numFmtId="170"/><xf numFmtId="20"/></cellXfs></styleSheet>',
    "xl/worksheets/_rels/s1.xml.rels":
      '<Relationships><Relationship Id="h" Target="https://maps.google.com/?q=34.9949,135.785"/></Relationships>',
  },
);
