// Assigns each row of a sheet to its day.
import type { ColumnRole } from "../../review/sheet-columns.ts";
import { pushTo } from "../../trip/groups.ts";
import { filledOf } from "./cells.ts";
import { type DayMark, dayCellOf, dayMarkOf, dayRangeOf, type WrittenDate } from "./dates.ts";
import type { SheetLayout } from "./layout.ts";
import { NAMING, type SheetColumn } from "./roles.ts";
import type { SheetRow } from "./table.ts";
import { timesOf } from "./times.ts";
import { isBlank, isDitto, isTotal } from "./words.ts";

const LONGEST_DATE_LIST = 200;

export interface DayRow {
  row: SheetRow;
  mark?: DayMark;
  /** The text that follows the day in a banner or a day cell. */
  dayTitle?: string;
  isBanner?: boolean;
  /** The cell that gives its time. */
  time?: string;
  /** A date cell that could not be parsed. */
  unread?: string;
  /** A cell that gives a range of days. The row goes to the first. */
  span?: string;
  /** The last day of that range. */
  lastMark?: DayMark;
}

/** Reads a row by the roles of its columns. */
export class Cells {
  readonly #byRole = new Map<ColumnRole, SheetColumn[]>();

  constructor(columns: readonly SheetColumn[]) {
    for (const column of columns) pushTo(this.#byRole, column.role, column);
  }

  columns(role: ColumnRole): SheetColumn[] {
    return this.#byRole.get(role) ?? [];
  }

  /** The row's non-blank cells in the columns with this role. */
  all(row: SheetRow, role: ColumnRole): { column: SheetColumn; text: string }[] {
    return this.columns(role).flatMap((column) => {
      const text = row.cells[column.index] || (role === "stay" && row.merged?.[column.index]) || "";
      return isBlank(text) ? [] : { column, text };
    });
  }

  text(row: SheetRow, role: ColumnRole): string | undefined {
    return this.#byRole.has(role) ? this.all(row, role)[0]?.text : undefined;
  }
}

function withoutDittos(rows: readonly SheetRow[]): SheetRow[] {
  const above: string[] = [];
  return rows.map((row) => {
    const cells = row.cells.map((cell, index) => (isDitto(cell) ? (above[index] ?? cell) : cell));
    for (const [index, cell] of cells.entries()) if (cell) above[index] = cell;
    return { ...row, cells };
  });
}

/** A banner is a row that starts a day: its first cell names one, and stands alone or is outside the day columns. */
function bannerOf(row: SheetRow, cells: Cells): DayRow | undefined {
  const [first = "", ...others] = filledOf(row);
  const isIn = (role: ColumnRole): boolean => cells.columns(role).some(({ index }) => row.cells[index] === first);
  if (others.length > 2 || (!row.isDayTab && (isIn("date") || isIn("day")))) return undefined;
  const mark = timesOf(first) ? undefined : dayMarkOf([first, ...others].join(" · "));
  if (!mark || timesOf(mark.rest.split(" · ")[0] ?? "", false)) return undefined;
  // A stop may be called `Friday, night market` or `7-11`.
  const isDoubtful =
    mark.number === undefined &&
    (mark.date ? /^\d+[-.]\d+(?![-.\d])/.test(first) && mark.weekday === undefined : mark.rest !== "");
  const isStop = others.length > 0 && NAMING.some(isIn) && dayMarkOf(first)?.rest !== "";
  if (isDoubtful || isStop) return undefined;
  const range = dayRangeOf([first, ...others].join(" · "), false);
  if (range)
    return { row, mark: range.first, lastMark: range.last, dayTitle: range.first.rest || undefined, isBanner: true };
  return { row, mark, dayTitle: mark.rest || undefined, isBanner: true };
}

/** The end of a range of days, from what follows its first date. In `May 3-5, 2027` it is a day of the same month. */
function rangeEndOf(rest: string, first: WrittenDate | undefined): DayMark | undefined {
  const text = rest.replace(/^(?:[~〜～至]|to |bis |au? ) */, "");
  const [, day, year] = /^(\d\d?)(?:st|nd|rd|th|日)?(?:,? (\d{4}))?$/.exec(text) ?? [];
  if (day && first?.isOrderKnown)
    return { date: { ...first, day: Number(day), year: Number(year) || first.year }, rest: "" };
  const last = dayCellOf(text);
  return last?.rest === "" ? { date: last.date, rest: "" } : undefined;
}

function lineOf(row: SheetRow, cells: Cells): DayRow {
  const line: DayRow = { row, time: cells.text(row, "start") };
  const take = ({ rest, ...parsed }: DayMark, cell: string): void => {
    line.mark = { ...parsed, ...line.mark, rest: "" };
    const last = rangeEndOf(rest, parsed.date);
    if (timesOf(rest, false)) line.time ??= rest;
    else if (last) {
      line.span = cell;
      line.lastMark = last;
      // A range may give its year only at its end.
      const { date } = line.mark;
      const year = last.date?.year;
      if (date && !date.year && year)
        line.mark.date = { ...date, year: date.isOrderKnown && date.month > (last.date?.month ?? 0) ? year - 1 : year };
    } else line.dayTitle ||= rest || undefined;
  };
  const unread = [...cells.all(row, "date"), ...cells.all(row, "day")].filter(({ column, text }) => {
    const holdsNumbers = column.role === "day" && !column.cells.some((cell) => /^0\d-|-0\d|\//.test(cell));
    const range = dayRangeOf(text, holdsNumbers);
    const mark = range?.first ?? dayCellOf(text);
    if (mark) take(mark, text);
    if (range) Object.assign(line, { span: text, lastMark: line.lastMark ?? range.last });
    return !mark;
  });
  const stamped = line.time && !timesOf(line.time) ? dayMarkOf(line.time) : undefined;
  if (stamped?.date) {
    const cell = line.time ?? "";
    line.time = undefined;
    take(stamped, cell);
  }
  const [fault] = unread;
  const isPlaced = line.mark?.date || line.mark?.number !== undefined;
  if (fault && !isPlaced) return { ...line, mark: undefined, unread: fault.text };
  // Beside a date, a day column may name the day, as `Arrival` does.
  if (fault && /^\p{L}.* /u.test(fault.text)) line.dayTitle ??= fault.text;
  return line;
}

/** A row whose date cell lists several dates happens on each. */
function oncePerDate(row: SheetRow, cells: Cells): SheetRow[] {
  const [{ column, text } = { text: "" }] = cells.all(row, "date");
  const parts = text.length > LONGEST_DATE_LIST ? [] : text.split(/[;,&+、\n]| and /).map((part) => part.trim());
  const isList = parts.length > 1 && parts.every((part) => dayMarkOf(part)?.date && dayMarkOf(part)?.rest === "");
  return column && isList ? parts.map((part) => ({ ...row, cells: row.cells.with(column.index, part) })) : [row];
}

const isSameDay = (a?: DayMark, b?: DayMark): boolean => a !== undefined && JSON.stringify(a) === JSON.stringify(b);

/** The rows with their days, and apart from them the rows that are totals. */
export function linesOf({ rows }: SheetLayout, cells: Cells): { lines: DayRow[]; totals: SheetRow[] } {
  const totals: SheetRow[] = [];
  const single = withoutDittos(rows).flatMap((row) => oncePerDate(row, cells));
  const lines = single.flatMap((row): DayRow | [] => {
    const filled = filledOf(row);
    if (filled.length === 0) return [];
    const line = bannerOf(row, cells) ?? lineOf(row, cells);
    const isBare =
      row.number === rows.at(-1)?.number &&
      !/\p{L}/u.test(filled.join("")) &&
      !NAMING.some((role) => cells.text(row, role));
    const isSum = !line.mark && !line.time && (isBare || filled.some((cell, index) => index < 2 && isTotal(cell)));
    // An export of expenses ends with everyone's balance, dated but without an amount.
    const isBalance =
      cells.columns("amount").length > 0 &&
      (isTotal(cells.text(row, "title") ?? "") ||
        (!cells.text(row, "amount") &&
          !cells.text(row, "kind") &&
          /balance|saldo|solde|bilan/i.test(cells.text(row, "title") ?? "")));
    if (!isSum && !isBalance && !isTotal(line.time ?? "")) return line;
    totals.push(row);
    return [];
  });
  // If the day is written on every row, a row without one is undated. Otherwise it belongs to the day above.
  const repeats = lines.filter((line, index) => !line.isBanner && isSameDay(line.mark, lines[index - 1]?.mark)).length;
  const lastDated = lines.findLastIndex(({ mark }) => mark);
  const gaps = lines.filter(({ mark, unread }, index) => !mark && !unread && index < lastDated).length;
  const isOwnExport = cells.columns("endZone").length > 0 && cells.columns("dayTitle").length > 0;
  const isOnEveryRow = isOwnExport || (repeats > gaps && !lines.some(({ isBanner }) => isBanner));
  let above: DayMark | undefined;
  for (const line of lines) {
    const { mark, unread, time, row } = line;
    // A merged cell may hold the day's number while the row below it holds only the weekday, or the reverse.
    const isPart =
      mark &&
      above &&
      !line.isBanner &&
      !mark.date &&
      above.date &&
      (mark.number === undefined ? mark.weekday === above.weekday : mark.number === above.number);
    if (isPart) line.mark = above;
    else if (mark || unread) above = mark;
    else if (!isOnEveryRow || time || row.merged) line.mark = above;
  }
  return { lines, totals };
}
