import Papa from "papaparse";
import { checkCounts, type Problems } from "../../trip/problems.ts";
import { checkMatches } from "../input/limits.ts";
import { roleOf } from "./headers.ts";

export interface SheetRow {
  /** Counted from 1, as in a spreadsheet. */
  number: number;
  cells: string[];
  /** By column: where a cell links to, and the text of a merged cell that reaches down into this row. */
  links?: string[];
  merged?: string[];
  /** For a row of one of several tabs that are read together. */
  tab?: string;
  /** A synthetic row that holds the name of a tab for one day. */
  isDayTab?: boolean;
}

/** Empty rows are left out. */
export interface SheetTab {
  name?: string;
  rows: SheetRow[];
}

/** More than any itinerary has. It keeps a stray cell far to the right from costing anything. */
export const MOST_COLUMNS = 256;
const SEPARATORS = [",", ";", "\t", "|"];
const MOST_STRAY_QUOTES = 200;

export const rowLabel = ({ number, tab }: SheetRow): string => (tab ? `${tab}!${number}` : String(number));

/** The separator that yields the most known headers, else the most rows of one width. */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 50_000), { delimiter, newline: "\n", preview: 60 });
    const wide = data.filter((cells) => cells.length > 1);
    const known = Math.max(0, ...wide.map((cells) => cells.slice(0, MOST_COLUMNS).filter(roleOf).length));
    const alike = Math.max(0, ...wide.map(({ length }) => wide.filter((cells) => cells.length === length).length));
    // Commas also turn up inside cells, so they lose a tie.
    return (known > 1 ? known * 100 : 0) + alike + (delimiter !== "," && alike > 0 ? 0.5 : 0);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** Removes the `'` or `="…"` that stops a spreadsheet from evaluating or reformatting a cell. */
const textOf = (cell: string): string =>
  cell
    .replace(/^'(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "")
    .replace(/^="(.*)"$/, "$1")
    .trim();

/** Rejoins an unquoted map link that was split at the commas of its coordinates. */
function withWholeLinks(cells: readonly string[]): string[] {
  const whole: string[] = [];
  for (const cell of cells) {
    const last = whole.at(-1) ?? "";
    const goesOn = /^-?\d+\.\d\S*$/.test(cell)
      ? /[@=/:]-?\d+\.\d+$/
      : /^[\d.]+[zmayht](?:$|[/?])/.test(cell) && /,[-\d.]+[ayh]?$/;
    if (goesOn && /^(?:https?|geo):/.test(last) && goesOn.test(last)) whole[whole.length - 1] = `${last},${cell}`;
    else whole.push(cell);
  }
  return whole;
}

export function tabOfText(saved: string, problems: Problems): SheetTab {
  checkMatches("cells", saved, /\r\n|[\r\n,;\t|]/g);
  const whole = saved
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "");
  const [hint = "", declared] = /^"?sep=(.)"?\n/i.exec(whole) ?? [];
  const delimiter = declared ?? separatorOf(whole);
  const rows: SheetRow[] = [];
  let text = whole.slice(hint.length);
  let number = 0;
  let strays = 0;
  const add = (cells: string[]): void => {
    const texts = cells.slice(0, MOST_COLUMNS).map(textOf);
    const row = { number: ++number, cells: delimiter === "," ? withWholeLinks(texts) : texts };
    if (row.cells.some(Boolean)) rows.push(row);
    checkCounts(rows.length, 0);
  };
  // With a space after each separator, a quote would not be seen to open a cell.
  const isSpaced = text.split("\n", 1).every(
    (first) =>
      first.includes(delimiter) &&
      first
        .split(delimiter)
        .slice(1)
        .every((cell) => cell.startsWith(" ")),
  );
  if (isSpaced) text = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  while (text) {
    let read = 0;
    let isBroken = false;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: "\n",
      step: ({ data, errors, meta }, parser) => {
        isBroken = errors.length > 0;
        if (isBroken) return parser.abort();
        add(data);
        read = meta.cursor;
      },
    });
    if (!isBroken) break;
    // A quote that never closes would swallow the rows after it, so its line is split as it stands.
    const end = text.indexOf("\n", read) + 1 || text.length;
    add(text.slice(read, end).split(delimiter));
    problems.warn("", "sheet.stray-quote", { row: number });
    strays++;
    if (strays > MOST_STRAY_QUOTES) problems.add("", "sheet.stray-quote", { row: number });
    problems.throwIfAny();
    text = text.slice(end);
  }
  return { rows };
}
