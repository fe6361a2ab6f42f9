// Finds the header row and each column's role, from its header checked against its cells.
import { type ColumnRole, letterOf } from "../../review/sheet-columns.ts";
import { filledOf, HEADER_WITHIN, isBanner, isDay, isLink, isTime } from "./cells.ts";
import { dayMarkOf } from "./dates.ts";
import { withExpenseRoles } from "./expense-columns.ts";
import { roleOf } from "./headers.ts";
import { isExpenseList } from "./purpose.ts";
import { inferRoles, REPEATABLE, roleByCells, type SheetColumn } from "./roles.ts";
import type { SheetRow } from "./table.ts";
import { unfolded } from "./unfold.ts";
import { isBlank, isTotal } from "./words.ts";

export interface SheetLayout {
  /** The rows above the header that name no day. */
  preamble: SheetRow[];
  /** The header and its repeats. */
  headers: SheetRow[];
  columns: SheetColumn[];
  rows: SheetRow[];
}

const SAMPLE_ROWS = 200;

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
  const isBody = (row: SheetRow): boolean => !isBanner(row) && !filledOf(row).slice(0, 2).some(isTotal);
  const sample = rows.slice(above.filter(opens).length, SAMPLE_ROWS).filter(isBody);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);

  const found = Array.from({ length: width }, (_, index): SheetColumn[] => {
    const name = header?.cells[index] ?? "";
    const cells = sample.map((row) => row.cells[index]?.slice(0, 2000) ?? "").filter((cell) => !isBlank(cell));
    if (!name && rows.every((row) => isBlank(row.cells[index] ?? ""))) return [];
    const role = roleByCells(name, cells);
    return [{ index, letter: letterOf(index), header: name, role, cells }];
  }).flat();
  inferRoles(found, header !== undefined, rows.some(isBanner));
  const spending = withExpenseRoles(found, sample);
  const isSpent = spending && isExpenseList(found, spending, rows);
  const columns = isSpent || Object.values(chosen).includes("amount") ? (spending ?? found) : found;

  for (const [letter, role] of Object.entries(chosen)) {
    for (const column of columns) {
      if (column.letter === letter) column.role = role;
      else if (column.role === role && !REPEATABLE.has(role)) column.role = "details";
    }
  }
  const preamble = above.filter((row) => !opens(row) && filledOf(row).length > 0);
  return { preamble, headers: all.slice(at).filter(isRepeat), columns, rows };
}
