// Tells an itinerary from other sheets, such as a list of expenses.
import type { ColumnRole } from "../../review/sheet-columns.ts";
import { priceOf } from "../../trip/money/prices.ts";
import { dayCellOf } from "./dates.ts";
import { isOfPlanning, isOfSpending, isOtherBusiness, roleOf } from "./headers.ts";
import { isBanner, isPoint, mostly, NAMING, type SheetColumn, type SheetLayout } from "./layout.ts";

const LONGEST_AMOUNT = 20;

function holdsMoney({ role, header, cells }: SheetColumn): boolean {
  const isHeadedSo = role === "cost" || isOfSpending(header);
  return mostly(cells, (cell) => cell.length <= LONGEST_AMOUNT && (isHeadedSo ? /\d/.test(cell) : priceOf(cell)?.unit));
}

/**
 * An itinerary says what, and when or where, and is not plainly about something else. A list of expenses has dates and
 * names too, but an amount on nearly every row, and nothing that only a plan would have.
 */
export function purposeOf({ columns, rows }: SheetLayout): "itinerary" | "expenses" | "other" {
  const has = (...roles: ColumnRole[]): boolean => columns.some(({ role }) => roles.includes(role));
  const hasHeader = (test: (header: string) => boolean): boolean => columns.some(({ header }) => test(header));
  if (!has(...NAMING) || rows.length === 0) return "other";
  const hasMaps = columns.some(
    ({ role, cells }) => role === "link" && cells.some((cell) => /maps|^geo:/.test(cell) || isPoint(cell)),
  );
  const isOfTravel = hasMaps || has("latitude", "place", "from", "stay", "slot");
  const others = columns.filter(({ header }) => isOtherBusiness(header)).length;
  const hasDays =
    columns.some(({ role, cells }) => (role === "date" || role === "day") && cells.some(dayCellOf)) ||
    rows.some(isBanner);

  const named = Math.max(...columns.map(({ role, cells }) => (NAMING.includes(role) ? cells.length : 0)));
  const isPriced = columns.some((column) => column.cells.length >= named * 0.8 && holdsMoney(column));
  const isPlanned = hasMaps || has("latitude", "from", "stay", "slot", "end", "duration") || hasHeader(isOfPlanning);
  const isSpent = hasHeader(isOfSpending) || !has("start", "place", "address");
  if (hasDays && isPriced && isSpent && !isPlanned) return "expenses";

  if (others > (isOfTravel || has("start") ? 1 : 0) && !hasMaps && !has("latitude", "stay")) return "other";
  const isNamed = columns.some(({ role, header }) => role === "title" && roleOf(header) === "title");
  return isOfTravel || hasDays || has("start") || (isNamed && has("address")) ? "itinerary" : "other";
}
