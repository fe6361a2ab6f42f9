import Papa from "papaparse";
import { checkCounts, type Problems } from "../../trip/problems.ts";
import { checkMatches } from "../input/limits.ts";
import { roleOf } from "./headers.ts";

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** By column: where a cell links to, and the text of a merged cell that reaches down into this row. */
  links?: string[];
  merged?: string[];
  /** For a row of one of several tabs that are read together. */
  tab?: string;
  /** It stands for the name of a tab that is one day. */
  isDayTab?: boolean;
}

/** Its rows are those that have something in them. */
export interface Tab {
  name?: string;
  rows: Row[];
}

/** More than any itinerary has. It keeps a stray cell far to the right from costing anything. */
export const MOST_COLUMNS = 256;
const SEPARATORS = [",", ";", "\t", "|"];
const MOST_STRAY_QUOTES = 200;

export const whereIs = ({ number, tab }: Row): string => (tab ? `${tab}!${number}` : String(number));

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

/** Without the marks that keep a spreadsheet from running a cell or reformatting it. */
const textOf = (cell: string): string =>
  cell
    .replace(/^'(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "")
    .replace(/^="(.*)"$/, "$1")
    .trim();

/** A map's link that was typed without quotes is cut at the commas of its coordinates. */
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

export function tabOfText(saved: string, problems: Problems): Tab {
  checkMatches("cells", saved, /\r\n|[\r\n,;\t|]/g);
  const whole = saved
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "");
  const [hint = "", declared] = /^"?sep=(.)"?\n/i.exec(whole) ?? [];
  const delimiter = declared ?? separatorOf(whole);
  const rows: Row[] = [];
  let [text, number, strays] = [whole.slice(hint.length), 0, 0];
  const add = (cells: string[]): void => {
    const texts = cells.slice(0, MOST_COLUMNS).map(textOf);
    const row = { number: ++number, cells: delimiter === "," ? withWholeLinks(texts) : texts };
    if (row.cells.some(Boolean)) checkCounts(rows.push(row), 0);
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
    let [read, isBroken] = [0, false];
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
    if (++strays > MOST_STRAY_QUOTES) problems.add("", "sheet.stray-quote", { row: number });
    problems.throwIfAny();
    text = text.slice(end);
  }
  return { rows };
}
