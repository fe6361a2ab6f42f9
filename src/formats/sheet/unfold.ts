// Rewrites sheets whose days run across the page, so that they run down it.
import { filledOf, HEADER_WITHIN, isDay, mostly } from "./cells.ts";
import { dayMarkOf } from "./dates.ts";
import { roleOf } from "./headers.ts";
import type { SheetRow } from "./table.ts";
import { isBlank } from "./words.ts";

function dayColumnsOf(row: SheetRow | undefined): number[] {
  return row?.cells.flatMap((cell, index) => (isDay(cell) && !roleOf(cell) ? [index] : [])) ?? [];
}

/** Stacks days that stand side by side, each with several columns of its own, such as a time and an activity. */
function stackBlocks(rows: readonly SheetRow[]): SheetRow[] | undefined {
  const at = rows.slice(0, HEADER_WITHIN).findIndex((row) => filledOf(row).length > 1);
  const head = rows[at];
  const starts = dayColumnsOf(head);
  if (!head || starts.length < 2 || starts.length < filledOf(head).length) return undefined;
  const body = rows.slice(at);
  const hasSecondColumn = (start: number): boolean =>
    !starts.includes(start + 1) && body.some(({ cells }) => cells[start + 1]);
  const hasLabels = body.some(({ cells }) => cells.slice(0, starts[0]).some(Boolean));
  if (hasLabels || !starts.slice(0, -1).every(hasSecondColumn)) return undefined;
  const blocks = starts.flatMap((start, i) =>
    body.map((row) => {
      const cut = (cells?: string[]): string[] | undefined => cells?.slice(start, starts[i + 1]);
      return { ...row, cells: cut(row.cells) ?? [], links: cut(row.links), merged: cut(row.merged) };
    }),
  );
  return [...rows.slice(0, at), ...blocks.filter(({ cells }) => cells.some(Boolean))];
}

/** Rewrites a timetable that has a column for each day as one row for each cell. */
function unfoldTimetable(rows: readonly SheetRow[]): readonly SheetRow[] {
  const at = rows.slice(0, HEADER_WITHIN).findIndex((row) => filledOf(row).length > (row.cells[0] ? 2 : 1));
  const head = rows[at];
  const days = dayColumnsOf(head);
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
      if (dayMarkOf(text)?.rest === "") {
        // It adds to the day above it, as a date does to `Day 1`, or else starts the next week's day.
        const whole = [head.cells[index], text].join(" ");
        const addsToHead =
          row.number <= head.number + 2 && dayMarkOf(whole)?.rest === dayMarkOf(head.cells[index] ?? "")?.rest;
        return [{ number: row.number, tab: row.tab, cells: [addsToHead ? whole : text] }];
      }
      const cells = roleOf(label) === "stay" ? ["", "", "", text] : ["", label, text];
      return [{ number: row.number, tab: row.tab, cells, links: ["", "", row.links?.[index] ?? ""] }];
    }),
  ]);
  return [...rows.slice(0, at), { ...head, cells: ["Day", "Time", "Title", "Stay"] }, ...cells];
}

/** Other sheets are returned unchanged. */
export function unfolded(rows: readonly SheetRow[]): readonly SheetRow[] {
  return stackBlocks(rows) ?? unfoldTimetable(rows);
}
