// Finds the header row and each column's role, from its header checked against its cells.
import { type ColumnRole, letterOf } from "../../review/sheet-columns.ts";
import { parseCoordinates } from "../../trip/text/coordinates.ts";
import { dayCellOf, dayMarkOf } from "./dates.ts";
import { likelyRoleOf, roleOf } from "./headers.ts";
import type { SheetRow } from "./table.ts";
import { timesOf } from "./times.ts";
import { isBlank, isTotal } from "./words.ts";

export interface SheetColumn {
  index: number;
  letter: string;
  header: string;
  role: ColumnRole;
  /** A sample of its first non-blank cells. */
  cells: string[];
}

export interface SheetLayout {
  /** The lines above the header that name no day. */
  preamble: string[];
  columns: SheetColumn[];
  /** Without the header and its repeats. */
  rows: SheetRow[];
}

const HEADER_WITHIN = 30;
const SAMPLE_ROWS = 200;
const REPEATABLE = new Set<ColumnRole>(["date", "day", "slot", "link", "notes", "details", "ignore"]);
export const NAMING: readonly ColumnRole[] = ["title", "slot", "place", "from", "to", "stay", "dayTitle", "city"];

export const filledOf = ({ cells }: SheetRow): string[] => cells.filter((cell) => !isBlank(cell));
const isTime = (cell: string): boolean => timesOf(cell, false) !== undefined;
const isLink = (cell: string): boolean => /^(?:https?|geo):\S+$/i.test(cell);
const isAmount = (cell: string): boolean => /^\p{Sc}?\s?\d[\d\s.,–-]{0,20}(?:\p{Sc}|\p{L}{1,3}\.?)?$/u.test(cell);
export const isPoint = (cell: string): boolean =>
  /\d[.°]\d+.*\d[.°]\d/.test(cell) && parseCoordinates(cell) !== undefined;

/** `9.30` and `2-4` are too ambiguous to count as days. */
function isDay(cell: string): boolean {
  return !/^\d+[.-]\d+(?![-.\d])/.test(cell) && !isTime(cell) && dayMarkOf(cell) !== undefined;
}

export function mostly(cells: readonly string[], test: (cell: string) => unknown, share = 0.6): boolean {
  return cells.length > 0 && cells.filter(test).length >= cells.length * share;
}

/** A row such as `Day 2 · Sat 3 April`, and nothing else. */
export function isBanner(row: SheetRow): boolean {
  const filled = filledOf(row);
  return filled.length === 1 && isDay(filled[0] ?? "");
}

const hasValues = (row: SheetRow): boolean =>
  filledOf(row).some((cell) => /\d/.test(cell) && (isDay(cell) || isTime(cell) || isLink(cell)));

function headerOf(rows: readonly SheetRow[]): SheetRow | undefined {
  const top = rows.slice(0, HEADER_WITHIN);
  const firstData = top.findIndex((row) => filledOf(row).length > 2 && hasValues(row));
  const known = top.map((row) => (hasValues(row) ? 0 : new Set(row.cells.map(roleOf).filter(Boolean)).size));
  const most = Math.max(...known);
  const best = known.indexOf(most);
  if (most > 2 || (most === 2 && (firstData < 0 || best < firstData))) return top[best];
  // In another language, it is the last row of words before the dates and times begin.
  const first = top.findIndex((row) => filledOf(row).length > 1 && hasValues(row));
  const wide = (row: SheetRow): boolean => filledOf(row).length > 1;
  return first < 0
    ? top.find((row, index) => known[index] && (wide(row) || !top.some(wide)))
    : top.slice(0, first).findLast(wide);
}

/** Rewrites a timetable that has a column for each day as one row for each cell. Other sheets are unchanged. */
function unfolded(rows: readonly SheetRow[]): readonly SheetRow[] {
  const at = rows.slice(0, HEADER_WITHIN).findIndex((row) => filledOf(row).length > (row.cells[0] ? 2 : 1));
  const head = rows[at];
  const days = head?.cells.flatMap((cell, index) => (isDay(cell) && !roleOf(cell) ? [index] : [])) ?? [];
  if (!head || days.length < 2 || days.length < filledOf(head).length - 1) return rows;
  const body = rows.slice(at + 1);
  const [first = 0] = days;
  // Two dates side by side may also be a row's start and end.
  if (
    mostly(
      body.slice(1).map(({ cells }) => cells[first] ?? ""),
      isDay,
    )
  )
    return rows;
  const cells = days.flatMap((index) => [
    { ...head, cells: [head.cells[index] ?? ""] },
    ...body.flatMap((row) => {
      const label = row.cells[first - 1] ?? "";
      const text = row.cells[index] ?? "";
      if (isBlank(text)) return [];
      if (dayMarkOf(text)?.rest === "") return [{ number: row.number, cells: [[head.cells[index], text].join(" ")] }];
      const cells = roleOf(label) === "stay" ? ["", "", "", text] : ["", label, text];
      return [{ number: row.number, cells, links: ["", "", row.links?.[index] ?? ""] }];
    }),
  ]);
  return [...rows.slice(0, at), { ...head, cells: ["Day", "Time", "Title", "Stay"] }, ...cells];
}

/** Corrects the role that a header suggests when the column's cells contradict it. */
function checked(role: ColumnRole | undefined, cells: readonly string[], isLoose: boolean): ColumnRole | undefined {
  if (cells.length === 0) return role;
  const hasTimes = mostly(cells, isTime, 0.5);
  const hasDays = mostly(cells, isDay);
  const hasDates = hasDays && cells.some((cell) => dayMarkOf(cell)?.date);
  if (mostly(cells, (cell) => isLink(cell) || isPoint(cell)) && (!role || role === "place" || role === "address"))
    return "link";
  if (role === "end" || role === "to") {
    if (hasDays) return mostly(cells, (cell) => dayMarkOf(cell)?.rest) ? "end" : "endDate";
    return hasTimes ? "end" : role;
  }
  // `Cena` is dinner in Spanish and price in Polish, and a budget may have a column for each meal.
  if (role === "slot" && !hasTimes && mostly(cells, isAmount)) return "cost";
  if (role === "start" && hasDays) return "date";
  if (hasTimes && (!role || role === "from" || role === "date" || role === "day")) return "start";
  if (role === "duration" && mostly(cells, (cell) => isTime(cell) && timesOf(cell)?.end)) return "start";
  if (hasDays && (!role || role === "from" || (role === "title" && mostly(cells, (cell) => !dayMarkOf(cell)?.rest))))
    return hasDates ? "date" : "day";
  if (role === "date" || role === "day") return cells.some(dayCellOf) || !isLoose ? role : undefined;
  return isLoose && role === "start" && !hasTimes ? undefined : role;
}

function inferMissing(columns: SheetColumn[], hasHeader: boolean): void {
  const withRole = (...roles: ColumnRole[]): SheetColumn | undefined =>
    columns.find(({ role }) => roles.includes(role));
  const start = withRole("start");
  const end = withRole("end");
  const isWords = ({ cells }: SheetColumn): boolean => mostly(cells, (cell) => /\p{L}/u.test(cell) && !timesOf(cell));
  if (start && end && isWords(start) && isWords(end) && !withRole("from", "to")) {
    start.role = "from";
    end.role = "to";
  }
  const to = withRole("to");
  if (to && !withRole("from", "place")) to.role = "place";

  const taken = new Set<ColumnRole>();
  for (const column of columns) {
    if (column.role === "start" && taken.has("start") && !withRole("end")) column.role = "end";
    else if (column.role === "date" && taken.has("date") && !roleOf(column.header)) column.role = "details";
    else if (taken.has(column.role) && !REPEATABLE.has(column.role)) column.role = "details";
    taken.add(column.role);
  }

  const unknown = columns.filter(({ role }) => role === "details");
  const [north, east] = unknown.filter(({ cells }) => mostly(cells, (cell) => /^-?\d{1,3}[.,]\d{4,}$/.test(cell)));
  if (north && east && !withRole("latitude", "longitude")) {
    const isSwapped = /^x$/i.test(north.header) || north.cells.some((cell) => Math.abs(Number.parseFloat(cell)) > 90);
    north.role = isSwapped ? "longitude" : "latitude";
    east.role = isSwapped ? "latitude" : "longitude";
  }
  if (withRole("title", "slot", "place", "from", "to")) return;
  const worded = columns.filter((column) => (column.role === "details" || column.role === "notes") && isWords(column));
  const fullest = Math.max(...worded.map(({ cells }) => cells.length));
  const title = worded.find(({ cells }) => cells.length >= fullest * 0.8);
  if (title) title.role = "title";
  const notes = hasHeader ? undefined : worded.find((column) => column !== title);
  if (notes) notes.role = "notes";
}

export function layoutOf(given: readonly SheetRow[], chosen: Readonly<Record<string, ColumnRole>> = {}): SheetLayout {
  const all = unfolded(given);
  const header = headerOf(all);
  const firstWide = all.find((row) => filledOf(row).length > 1);
  const at = Math.max(0, all.indexOf(header ?? firstWide ?? (all[0] as SheetRow)));
  const isRepeat = ({ cells }: SheetRow): boolean => {
    const same = cells.filter((cell, index) => cell && cell === header?.cells[index]).length;
    return same > 1 || (same === 1 && cells.filter(Boolean).length === 1);
  };
  const above = all.slice(0, at);
  const opens = (row: SheetRow): boolean =>
    isDay(filledOf(row)[0] ?? "") && !/^\d/.test(dayMarkOf(filledOf(row)[0] ?? "")?.rest ?? "");
  const rows = [...above.filter(opens), ...all.slice(at).filter((row) => !isRepeat(row))];
  const isBody = (row: SheetRow): boolean => !isBanner(row) && !isTotal(filledOf(row)[0] ?? "");
  const sample = rows.slice(above.filter(opens).length, SAMPLE_ROWS).filter(isBody);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);

  const columns = Array.from({ length: width }, (_, index): SheetColumn[] => {
    const name = header?.cells[index] ?? "";
    const cells = sample.map((row) => row.cells[index]?.slice(0, 2000) ?? "").filter((cell) => !isBlank(cell));
    if (!name && rows.every((row) => isBlank(row.cells[index] ?? ""))) return [];
    const exact = roleOf(name);
    const role = checked(exact ?? likelyRoleOf(name), cells, !exact) ?? "details";
    return [{ index, letter: letterOf(index), header: name, role, cells }];
  }).flat();
  inferMissing(columns, header !== undefined);

  for (const [letter, role] of Object.entries(chosen)) {
    for (const column of columns) {
      if (column.letter === letter) column.role = role;
      else if (column.role === role && !REPEATABLE.has(role)) column.role = "details";
    }
  }
  const preamble = above.filter((row) => !opens(row)).map((row) => filledOf(row).join(" "));
  return { preamble: preamble.filter(Boolean), columns, rows };
}
