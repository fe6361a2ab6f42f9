// Tells an itinerary from a list of expenses, and both from other sheets.
import type { ColumnRole } from "../../review/sheet-columns.ts";
import { isBanner, isPoint } from "./cells.ts";
import { dayCellOf } from "./dates.ts";
import { isOfAccounts, isOfPlanning, isOfSpending, isOtherBusiness, roleOf } from "./headers.ts";
import { columnWith, NAMING, type SheetColumn } from "./roles.ts";
import type { SheetRow } from "./table.ts";

function traitsOf(
  columns: readonly SheetColumn[],
  rows: readonly SheetRow[],
): {
  has: (...roles: ColumnRole[]) => boolean;
  hasHeader: (test: (header: string) => boolean) => boolean;
  hasMaps: boolean;
  hasDays: boolean;
} {
  return {
    has: (...roles) => columnWith(columns, ...roles) !== undefined,
    hasHeader: (test) => columns.some(({ header }) => test(header)),
    hasMaps: columns.some(
      ({ role, cells }) => role === "link" && cells.some((cell) => /maps|^geo:/.test(cell) || isPoint(cell)),
    ),
    hasDays:
      columns.some(({ role, cells }) => (role === "date" || role === "day") && cells.some(dayCellOf)) ||
      rows.some(isBanner),
  };
}

/**
 * A list of expenses has dates and names as an itinerary does, but an amount on nearly every row, and nothing that only
 * a plan would have. `columns` has the roles of an itinerary, and `spending` those of expenses.
 */
export function isExpenseList(
  columns: readonly SheetColumn[],
  spending: readonly SheetColumn[],
  rows: readonly SheetRow[],
): boolean {
  const { has, hasHeader, hasMaps, hasDays } = traitsOf(columns, rows);
  const isShared = columnWith(spending, "share", "sharedBy") !== undefined;
  const isPaid = columnWith(spending, "paidBy") !== undefined;
  const named = columnWith(spending, "title")?.cells.length;
  const isPriced = (columnWith(spending, "amount")?.cells.length ?? 0) >= (named ?? 0) * 0.8;
  const isPlanned = hasMaps || has("latitude", "stay", "slot", "end", "duration") || hasHeader(isOfPlanning);
  if (isShared && !(isPlanned && has("start"))) return true;
  if (!isPriced || isPlanned) return false;
  if (isPaid) return true;
  const isSpent = hasHeader(isOfSpending) || !has("start", "place", "address", "city");
  // Money is spent on dates. Numbered days and estimates belong to a plan.
  const isEstimate = /budget|\best|approx|[預预予]算|예산/i.test(columnWith(spending, "amount")?.header ?? "");
  const isDated = has("date") || (hasDays && hasHeader(isOfSpending));
  return (
    named !== undefined && hasDays && isDated && !isEstimate && isSpent && !has("from") && !hasHeader(isOfAccounts)
  );
}

/** An itinerary says what, and when or where, and is not plainly about something else. */
export function purposeOf(
  columns: readonly SheetColumn[],
  rows: readonly SheetRow[],
): "itinerary" | "expenses" | "other" {
  const { has, hasHeader, hasMaps, hasDays } = traitsOf(columns, rows);
  if (has("amount")) return "expenses";
  if (!has(...NAMING) || rows.length === 0) return "other";
  const isOfTravel = hasMaps || has("latitude", "place", "from", "stay", "slot");
  const others = columns.filter(({ header }) => isOtherBusiness(header)).length;
  if (others > (isOfTravel || has("start") ? 1 : 0) && !hasMaps && !has("latitude", "stay")) return "other";
  const isNamed = columns.some(({ role, header }) => role === "title" && roleOf(header) === "title");
  const isList = (isNamed && has("address")) || hasHeader(isOfPlanning);
  return isOfTravel || hasDays || has("start") || isList ? "itinerary" : "other";
}
