// Reads a confirmation's labelled values: its code, its price, and fields such as an address.

import type { Line } from "./scan.ts";
import { CODE_LABELS, TOTAL } from "./words.ts";

export interface Found {
  text: string;
  line: Line;
}

/** A code has a digit, or is in capitals. Dates, times and prices are none. */
const CODE =
  /^(?:\d{3,4}(?: \d{3,4}){2}|(?=[a-zA-Z-]{0,24}\d)[a-zA-Z\d][a-zA-Z\d-]{3,24}|[A-Z]{5,12}|\d{3,4}(?:\.\d{3}){2,3})(?![\w/]|[.,:]\d)/;
const NOT_CODE =
  /^(?:\d{4}-\d\d-\d\d|\d\d-\d\d-\d{4}|20\d\d|[A-Z]{4,}(?:TION|MENT|ED|ING)|NUMBER|DETAILS|STATUS|SUMMARY|RECEIPT|TICKET|FLIGHT|HOTEL|TOTAL|EMAIL)$/;
const BEFORE_CODE = /^(?:[\s:.#№°-]|\([^)]{0,20}\)|(?:is|ist|lautet|est|es|é|è)\b|[為为是は])*/;

function codeAt(text = ""): string | undefined {
  const code = CODE.exec(text.replace(BEFORE_CODE, ""))?.[0].replace(/-$/, "");
  return code && !NOT_CODE.test(code) ? code : undefined;
}

/** `isSure` is false if only a word such as `Order` stands before it. */
export function codeIn(lines: Line[]): (Found & { isSure: boolean }) | undefined {
  for (const [rank, label] of CODE_LABELS.entries()) {
    for (const [i, line] of lines.entries()) {
      const match = label.exec(line.text);
      if (!match) continue;
      const isSure = rank === 0;
      const rest = line.text.slice(match.index + match[0].length);
      const beside = codeAt(rest);
      if (beside && (isSure || /\d/.test(beside) || /^ ?:/.test(rest))) return { text: beside, line, isSure };
      const next = lines[i + 1];
      if (!next || (rest.split("\t")[0] ?? "").replace(BEFORE_CODE, "") !== "") continue;
      const below = codeAt(
        isSure && !/\s/.test(next.text)
          ? next.text
          : next.text.split("\t")[line.text.slice(0, match.index).split("\t").length - 1],
      );
      if (below && (isSure || /\d/.test(below))) return { text: below, line: next, isSure };
    }
  }
  return undefined;
}

/** Each code that has a sure label, where it first appears. */
export function sureCodesIn(lines: Line[]): Found[] {
  const codes = new Map<string, Found>();
  for (const [i, { text }] of lines.entries()) {
    const code = CODE_LABELS[0]?.test(text) ? codeIn(lines.slice(i, i + 2)) : undefined;
    if (code?.isSure && !codes.has(code.text)) codes.set(code.text, code);
  }
  return [...codes.values()];
}

/** The value beside or below the first label of this kind. */
export function fieldIn(lines: Line[], label: RegExp): Found | undefined {
  for (const [i, line] of lines.entries()) {
    const cells = line.isHeader ? [] : line.text.split("\t");
    for (const [column, cell] of cells.entries()) {
      const match = label.exec(cell);
      if (!match) continue;
      const next = lines[i + 1];
      const under = next?.text.split("\t") ?? [];
      const isHeaderRow = cells.length > 2 && under.length === cells.length && !cell.includes(":");
      const beside = match[1] || (isHeaderRow ? undefined : cells[column + 1]);
      if (beside) return { text: beside, line };
      if (next && under[column]) return { text: under[column], line: next };
    }
  }
  return undefined;
}

const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|\b(?:${Intl.supportedValuesOf("currency").join("|")})(?![A-Za-z])|[円元원]|руб)`;
const AMOUNT = String.raw`(?<!\d)(?:\d{1,3}(?:[., ]\d{3}){1,3}|\d{1,9})(?:[.,]\d\d?)?`;
const PRICE = new RegExp(`${CURRENCY} ?${AMOUNT}|${AMOUNT} ?${CURRENCY}`, "u");

export const hasPrice = (text: string): boolean => PRICE.test(text);

/** The total. A fare counts only where no total is given. */
export function priceIn(lines: Line[]): Found | undefined {
  const prices = lines.flatMap((line) => {
    const label = line.isProse ? null : TOTAL.exec(line.text);
    if (!label || /sub-?total|tax(?:es)? total|total (?:tax|fee|sav|disc)/i.test(line.text)) return [];
    const beside = PRICE.exec(line.text.slice(label.index));
    const next = lines[line.row + 1];
    const below = next && PRICE.exec(next.text);
    const isFare = /fare/i.test(label[0]);
    if (beside) return { text: beside[0], line, isFare };
    return below?.index === 0 && next ? { text: below[0], line: next, isFare } : [];
  });
  return prices.findLast(({ isFare }) => !isFare) ?? prices[0];
}
