// Reads a sheet: chooses the tab, finds the columns and dates, then reads the rows as an itinerary or as expenses.

import type { ImportedItems } from "../../review/items/items.ts";
import { type SheetPreview, sheetRefusal } from "../../review/sheet-columns.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { Problems } from "../../trip/problems.ts";
import { isDate } from "../../trip/time/dates.ts";
import type { ReadOptions } from "../format.ts";
import { type OpenedFile, requireText } from "../input/open.ts";
import { filledOf } from "./cells.ts";
import { dayMarkOf } from "./dates.ts";
import { datingOf } from "./days.ts";
import { readExpenses } from "./expenses.ts";
import { readItinerary, SAMPLE_LENGTH } from "./itinerary.ts";
import { layoutOf, type SheetLayout } from "./layout.ts";
import { Cells, linesOf } from "./lines.ts";
import { purposeOf } from "./purpose.ts";
import { NAMING } from "./roles.ts";
import { rowLabel, type SheetRow, type SheetTab, tabOfText } from "./table.ts";

const SAMPLES = 3;

/** A workbook with a tab for each day, as one tab with banners. */
function joined(tabs: readonly SheetTab[]): SheetTab[] {
  const days = tabs.filter(({ name = "" }) => /\d/.test(name) && dayMarkOf(name));
  if (days.length < 2) return [];
  const rows = days.flatMap(({ name = "", rows }) =>
    [{ number: 0, cells: [name], isDayTab: true }, ...rows].map((row) => ({ ...row, tab: name })),
  );
  return [{ rows }];
}

/** The tab that was asked for, else the one that is most like an itinerary. */
function choose(
  tabs: readonly SheetTab[],
  { tab: name, columns }: ReadOptions,
): { tab: SheetTab; layout: SheetLayout } {
  const named = tabs.filter((tab) => tab.name?.toLowerCase() === name?.toLowerCase());
  if (name !== undefined && named.length === 0)
    throw new Refusal(message("error.no-such-tab", { name, tabs: tabs.flatMap((tab) => tab.name ?? []) }));
  const score = (layout: SheetLayout): number => {
    const { columns, rows } = layout;
    const isDated = columns.some(({ role }) => role === "date" || role === "day") || rows.some(({ tab }) => tab);
    const roles = new Set(columns.flatMap(({ role }) => (role === "start" || NAMING.includes(role) ? role : [])));
    const purpose = purposeOf(columns, rows);
    if (purpose !== "itinerary") return purpose === "expenses" ? 0.5 : 0;
    return (isDated ? 10 : 1) + Math.min(roles.size, 2) + Math.log10(rows.length);
  };
  const candidates = name === undefined ? [...joined(tabs), ...tabs] : named;
  const [best] = candidates
    .map((tab) => ({ tab, layout: layoutOf(tab.rows) }))
    .sort((a, b) => score(b.layout) - score(a.layout));
  if (!best?.layout.rows.length) throw new Refusal(message("error.empty-sheet"));
  if (!columns) return best;
  const letters = best.layout.columns.map(({ letter }) => letter);
  const unknown = Object.keys(columns).filter((letter) => !letters.includes(letter));
  if (unknown.length > 0)
    throw new Refusal(
      message("error.invalid-request"),
      unknown.map((letter) => problem(letter, "problem.no-such-column", { letters })),
    );
  return { tab: best.tab, layout: layoutOf(best.tab.rows, columns) };
}

export function readTabs(tabs: readonly SheetTab[], options: ReadOptions, problems = new Problems()): ImportedItems {
  const { startDate, columns: chosen, mayAsk } = options;
  if (startDate !== undefined && !isDate(startDate))
    throw new Refusal(message("error.invalid-request"), [
      problem("startDate", "problem.start-date", { value: startDate }),
    ]);
  const { tab, layout } = choose(tabs, options);
  const { columns } = layout;
  const preamble = layout.preamble.map((row) => filledOf(row).join(" "));
  const purpose = purposeOf(columns, layout.rows);
  if (purpose === "other" && !chosen && options.tab === undefined) throw new Refusal(message("error.no-itinerary"));
  const cells = new Cells(columns);
  const { lines, totals } = linesOf(layout, cells);
  for (const row of totals) problems.warn("", "sheet.totals", { row: rowLabel(row) });
  const hasDays = lines.some(({ mark }) => mark) || cells.columns("date").length > 0;
  const isTimetable = purpose !== "expenses" && !hasDays && lines.some(({ time }) => time);
  const onlyDay = { number: 1, rest: "" };
  if (isTimetable) for (const line of lines) line.mark = onlyDay;

  const above = [...preamble, tab.name].join(" ");
  const dating = datingOf([...new Set(lines.flatMap(({ mark }) => mark ?? []))], {
    ...options,
    year: Number(/(?<!\d)20\d\d(?!\d)/.exec(above)?.[0]) || undefined,
    isEastAsian: /[\u3040-\ud7af]/.test(columns.map(({ header }) => header).join("")),
  });
  const names = tabs.flatMap(({ name }) => name ?? []);
  const sheet: SheetPreview = {
    columns: columns.map(({ letter, header, role, cells }) => {
      return {
        letter,
        header,
        role,
        samples: [...new Set(cells)].slice(0, SAMPLES).map((cell) => cell.slice(0, SAMPLE_LENGTH)),
      };
    }),
    ...(names.length > 1 && { tabs: names, tab: tab.name }),
    usesStartDate: dating.usesStartDate,
    ambiguous: dating.ambiguous,
    asks: dating.asks,
  };
  const indexes = new Map(tab.rows.map((row, index) => [rowLabel(row), index]));
  const lineOf = (row: SheetRow): number[] => [indexes.get(rowLabel(row)) ?? []].flat();
  const context = { cells, dating, problems, lineOf };
  const readRows = (): ImportedItems =>
    purpose === "expenses"
      ? { expenses: readExpenses(lines, context) }
      : readItinerary(lines, !hasDays && !isTimetable, context);
  const items = sheet.asks ? {} : readRows();
  const isEmpty = !items.events?.length && !items.places?.length && !items.days?.length;
  if (
    !sheet.asks &&
    purpose !== "expenses" &&
    (isEmpty || !columns.some(({ role }) => NAMING.includes(role) || role === "address"))
  )
    sheet.asks = "columns";
  if (sheet.asks && !mayAsk) throw sheetRefusal(sheet);

  const read = new Set([tab.name, ...tab.rows.map((row) => row.tab)]);
  const others = names.filter((name) => !read.has(name));
  if (others.length > 0) problems.warn("", "sheet.other-tabs", { count: others.length, tabs: others });
  const [title, ...more] = preamble;
  if (more.length > 0) problems.warn("", "sheet.above", { text: more.join(" · ").slice(0, 300) });
  const source = {
    lines: tab.rows.map((row) => row.cells.filter(Boolean).join(" · ")),
    structure: [
      ...layout.preamble.slice(0, 1),
      ...layout.headers,
      ...totals,
      ...tab.rows.filter((row) => filledOf(row).length === 0),
    ].flatMap(lineOf),
  };
  return {
    ...items,
    title: title?.slice(0, 200),
    sheet,
    source: sheet.asks ? undefined : source,
    warnings: problems.warnings,
  };
}

export function readCsv(file: OpenedFile, options: ReadOptions): ImportedItems {
  const problems = new Problems();
  return readTabs([tabOfText(requireText(file), problems)], options, problems);
}
