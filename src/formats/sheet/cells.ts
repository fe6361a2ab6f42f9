// Tests of what a cell or a row holds.
import { parseCoordinates } from "../../trip/text/coordinates.ts";
import { dayMarkOf } from "./dates.ts";
import type { SheetRow } from "./table.ts";
import { timesOf } from "./times.ts";
import { isBlank } from "./words.ts";

/** A header is looked for in this many rows. */
export const HEADER_WITHIN = 30;

export const filledOf = ({ cells }: SheetRow): string[] => cells.filter((cell) => !isBlank(cell));
export const isTime = (cell: string): boolean => timesOf(cell, false) !== undefined;
export const isLink = (cell: string): boolean => /^(?:https?|geo):\S+$/i.test(cell);
export const isAmount = (cell: string): boolean =>
  /^\p{Sc}?\s?\d[\d\s.,–-]{0,20}(?:\p{Sc}|\p{L}{1,3}\.?)?$/u.test(cell);
export const isPoint = (cell: string): boolean =>
  /\d[.°]\d+.*\d[.°]\d/.test(cell) && parseCoordinates(cell) !== undefined;

/** `9.30`, `-12.05` and `2-4` are too ambiguous to count as days. */
export function isDay(cell: string): boolean {
  return !/^[^\p{L}\d]{0,2}\d+[.-]\d+(?![-.\d])/u.test(cell) && !isTime(cell) && dayMarkOf(cell) !== undefined;
}

export function mostly(cells: readonly string[], test: (cell: string) => unknown, share = 0.6): boolean {
  return cells.length > 0 && cells.filter(test).length >= cells.length * share;
}

/** A row such as `Day 2 · Sat 3 April`, and nothing else. */
export function isBanner(row: SheetRow): boolean {
  const filled = filledOf(row);
  return filled.length === 1 && isDay(filled[0] ?? "");
}

/** The two numbers of a point that a program wrote with their names, as `{'lat': 48.86, 'lng': 2.33}`. */
export function unlabelledPoint(cell: string): string {
  const [, north, east] =
    /^\W{0,3}lat\w*["']? ?[:=] ?(-?[\d.]+), ?["']?l(?:on|ng)\w*["']? ?[:=] ?(-?[\d.]+)\W?$/i.exec(cell) ?? [];
  return north ? `${north}, ${east}` : cell;
}
