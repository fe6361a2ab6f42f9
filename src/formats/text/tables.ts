// Reads the tables in a text: one day's timetable as entries, and a table of several days as a sheet.
import type { ImportedItems, Sourced } from "../../review/items/items.ts";
import type { ColumnRole } from "../../review/sheet-columns.ts";
import type { ReadOptions } from "../format.ts";
import { dayCellOf } from "../sheet/dates.ts";
import { likelyRoleOf, roleOf } from "../sheet/headers.ts";
import { readTabs } from "../sheet/read.ts";
import { isBlank, isTotal } from "../sheet/words.ts";
import { type DayLine, entryOf } from "./entry.ts";
import { labelOf } from "./labels.ts";
import { type ParsedText, ruleLinesOf, type TextLine } from "./markdown.ts";
import { titleLineOf } from "./titles.ts";

/** Each run of rows as one list, and every other line as a list of its own. */
function runsOf(lines: readonly TextLine[]): TextLine[][] {
  const runs: TextLine[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (line.cells && run?.[0]?.cells && !line.followsGap) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

const saysWhen = (cell = ""): boolean => {
  const { time, part } = entryOf(cell);
  return cell.length < 40 && Boolean(time ?? part);
};

function timetableOf(rows: readonly TextLine[]): { lines: DayLine[]; header?: number } {
  const [first] = rows;
  const hasHeader = !first?.cells?.some(saysWhen) && rows.length > 1;
  const headers = (hasHeader && first?.cells) || [];
  const body = rows.slice(hasHeader ? 1 : 0);
  const roles = headers.map((header) => roleOf(header) ?? likelyRoleOf(header));
  const columns = first?.cells?.map((_, i) => i) ?? [];
  const when = columns.find((i) => body.filter(({ cells }) => saysWhen(cells?.[i])).length * 2 >= body.length);
  const naming: ColumnRole[] =
    when === undefined && !roles.includes("from") ? ["title", "place", "to"] : ["title", "place"];
  const named = naming.map((role) => roles.indexOf(role)).find((i) => i >= 0 && i !== when);
  const isCosts = when === undefined && roles.includes("cost") && columns.length < 4;
  const what = isCosts
    ? undefined
    : (named ??
      (when === undefined
        ? undefined
        : columns.find((i) => i > when && roles[i] !== "end" && roles[i] !== "duration")));
  const until = roles.indexOf("end");
  const lines = body.map((row): DayLine => {
    const cells = row.cells?.map((cell) => (isBlank(cell) ? "" : cell)) ?? [];
    const [name = "", ...more] = cells[what ?? -1]?.split("\n") ?? [];
    if (!name || cells.some((cell) => isTotal(cell.split("\n")[0] ?? ""))) {
      const isStay = cells.length === 2 && labelOf(cells[0] ?? "") === "stay";
      return { ...row, entry: isStay ? { label: "stay", rest: cells[1] ?? "" } : { label: "remark", rest: row.text } };
    }
    const slot = cells[when ?? -1] ?? "";
    const timing = entryOf([slot, cells[until]].filter(Boolean).join(" - "));
    const own = labelOf(slot) === "stay" ? entryOf(`${slot}: ${name}`) : entryOf(name);
    const others = cells.flatMap((cell, i) => {
      if (!cell || i === what || (/^#?\d{1,2}$/.test(cell) && i === 0) || (i === when && !timing.rest)) return [];
      return headers[i] && roles[i] !== "notes" ? `${headers[i]}: ${cell}` : cell;
    });
    const entry = {
      ...own,
      rest: own.rest || (own.meal ? "" : name),
      time: timing.time ?? own.time,
      part: timing.part ?? own.part,
    };
    const place = roles.indexOf("place") === what ? undefined : cells[roles.indexOf("place")];
    return { ...row, entry, place, remarks: [...more, ...others] };
  });
  return { lines, header: hasHeader ? first?.index : undefined };
}

/** What each line of a day says, and the lines that are tables' headers. */
export function rowEntries(body: readonly TextLine[]): { lines: DayLine[]; headers: number[] } {
  const headers: number[] = [];
  const lines = runsOf(body).flatMap((run): DayLine[] => {
    if (!run[0]?.cells) return run.map((line) => ({ ...line, entry: entryOf(line.text, line.bold) }));
    const { lines: rows, header } = timetableOf(run);
    if (header !== undefined) headers.push(header);
    return rows;
  });
  return { lines, headers };
}

/** The rows of the largest table that has a column of days, with those of any tables that repeat its header. */
export function dayTableOf(lines: readonly TextLine[]): TextLine[] {
  const tables = runsOf(lines).filter(([header, ...rows]) =>
    header?.cells?.some((cell, i) => {
      const role = roleOf(cell) ?? likelyRoleOf(cell);
      const days = rows.filter(
        ({ cells }) =>
          (role === "date" || role === "day" || /\D/.test(cells?.[i] ?? "")) && dayCellOf(cells?.[i] ?? ""),
      );
      return i < 3 && days.length > (role === "date" || role === "day" ? 0 : Math.max(1, rows.length / 2));
    }),
  );
  const size = (rows: TextLine[]): number => rows.reduce((sum, { text }) => sum + text.length, 0);
  const [header] = tables.toSorted((a, b) => size(b) - size(a))[0] ?? [];
  const alike = tables.filter(([first]) => first?.text === header?.text);
  // A table that covers the first one's days again is another plan.
  const spanOf = (rows: TextLine[] = []): string => `${rows[1]?.cells?.[0]} ${rows.at(-1)?.cells?.[0]}`;
  const isAgain = (rows: TextLine[]): boolean =>
    rows[1]?.cells?.[0] !== rows.at(-1)?.cells?.[0] &&
    spanOf(rows) === spanOf(alike[0]) &&
    dayCellOf(rows[1]?.cells?.[0] ?? "")?.date !== undefined;
  return alike.flatMap((rows, i) => (i === 0 ? rows : isAgain(rows) ? [] : rows.slice(1)));
}

/** A table with a column of places, if that is most of the text. */
export function placeTableOf(lines: readonly TextLine[]): TextLine[] | undefined {
  return runsOf(lines)
    .filter((run) => run.length * 2 > lines.length)
    .find(([header, row]) => row && header?.cells?.some((cell) => roleOf(cell) === "place"));
}

/** Reads the rows as a sheet, and ties its items to the lines of the whole text. The title may give the year. */
export function readTable(
  rows: readonly TextLine[],
  { source, lines }: ParsedText,
  options: ReadOptions,
): ImportedItems {
  const title = titleLineOf(lines.filter(({ index, text }) => text && index < (rows[0]?.index ?? 0)));
  const items = readTabs(
    [{ name: title?.text, rows: rows.map(({ index, cells = [] }) => ({ number: index + 1, cells })) }],
    options,
  );
  const inText = (indexes: number[] = []): number[] => indexes.flatMap((i) => rows[i]?.index ?? []);
  const moved = <Item extends Sourced>(item: Item): Item => ({ ...item, lines: inText(item.lines) });
  return {
    ...items,
    title: title?.text,
    events: items.events?.map(moved),
    days: items.days?.map(moved),
    places: items.places?.map(moved),
    expenses: items.expenses?.map(moved),
    source: items.source && {
      lines: source,
      structure: [...inText(items.source.structure), ...ruleLinesOf(source), ...(title ? [title.index] : [])],
    },
  };
}
