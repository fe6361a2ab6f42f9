// Converts HTML to Markdown-like text: headings, bullets and table rows, without inline formatting.

import { Parser } from "htmlparser2";
import { checkHtmlDepth, checkMatches, elementCounter } from "./limits.ts";

const HIDDEN_TAGS = /^(script|style|title|template|svg|select)$/;
const BLOCK_TAGS =
  /^(br|hr|p|div|h[1-6]|[uod]l|li|d[td]|t[rdh]|table|caption|section|article|header|footer|main|nav|aside|address|blockquote|pre|center|summary|figure)$/;

interface Table {
  hasHeader: boolean;
  hasInnerTable: boolean;
  rowCount: number;
  /** For each cell of the open row, the index of its first line. */
  cellStarts: number[];
}

/** Replaces the lines of the row that just ended with one table row, unless the table only lays out a page. */
function joinRow(lines: string[], table: Table): void {
  const starts = table.cellStarts.splice(0);
  if (table.hasInnerTable || starts.length < 2) return;
  const cells = starts.map((start, i) => lines.slice(start, starts[i + 1]).filter(Boolean));
  const filled = cells.filter((cell) => cell.length > 0);
  if (!table.hasHeader && (filled.length < 2 || filled.some((cell) => cell.length > 1))) return;
  lines.length = starts[0] ?? 0;
  lines.push(`| ${cells.map((cell) => cell.join("<br>").replaceAll("|", "\\|")).join(" | ")} |`);
  if (table.rowCount++ === 0 && table.hasHeader) lines.push(`|${" --- |".repeat(cells.length)}`);
}

/** A table row is `| a | b |`, with `<br>` between a cell's lines. The pages of one email share a `count`. */
export function htmlText(html: string, count = elementCounter("html")): string {
  const lines: string[] = [];
  const tables: Table[] = [];
  const depth = { all: 0, hidden: 0, list: 0, pre: 0 };
  let line = "";
  let marker = "";
  const endLine = (): void => {
    const text = line.replace(/[\s\u200b\u200c]+/g, " ").trim();
    line = "";
    if (!text) return;
    lines.push(marker + text);
    marker = "";
  };
  const step = (tag: string, by: 1 | -1): void => {
    depth.all += by;
    if (HIDDEN_TAGS.test(tag)) depth.hidden += by;
    if (tag === "ul" || tag === "ol") depth.list += by;
    if (tag === "pre") depth.pre += by;
    if (BLOCK_TAGS.test(tag)) endLine();
  };
  const onopentagname = (tag: string): void => {
    count();
    checkHtmlDepth(depth.all);
    step(tag, 1);
    const table = tables.at(-1);
    if (/^h[1-6]$/.test(tag)) marker = `${"#".repeat(Number(tag[1]))} `;
    if (tag === "li") marker = `${"  ".repeat(Math.min(Math.max(depth.list - 1, 0), 8))}- `;
    if (tag === "table") tables.push({ hasHeader: false, hasInnerTable: false, rowCount: 0, cellStarts: [] });
    if (!table) return;
    if (tag === "table") table.hasInnerTable = true;
    if (tag === "tr") table.hasInnerTable = false;
    if (tag === "th" || tag === "thead") table.hasHeader = true;
    if (tag === "td" || tag === "th") table.cellStarts.push(lines.length);
  };
  const onclosetag = (tag: string): void => {
    step(tag, -1);
    const table = tables.at(-1);
    if (/^(h[1-6]|li)$/.test(tag)) marker = "";
    if (tag === "tr" && table) joinRow(lines, table);
    if (tag === "table") tables.pop();
    if (/^(p|h[1-6]|[uo]l|table)$/.test(tag) && depth.list === 0 && lines.at(-1)) lines.push("");
  };
  const ontext = (text: string): void => {
    if (depth.hidden > 0) return;
    for (const [i, part] of (depth.pre > 0 ? text.split("\n") : [text]).entries()) {
      if (i > 0) endLine();
      line += part;
    }
  };
  // The parser reports no closing tag that matches nothing, but searches every open element for it.
  checkMatches("html", html, /<\//g);
  const handlers = { onopentagname, onattribute: () => count(), onclosetag, ontext };
  new Parser(handlers, { recognizeSelfClosing: true }).end(html);
  endLine();
  return lines.join("\n").trim();
}
