// The roles of a sheet's columns, and the options and preview of a sheet import.
import { message, Refusal } from "../trip/message.ts";

/**
 * `details` keeps an unrecognised column as text. `slot` is a column such as Morning or Dinner, whose cells are stops.
 * A sheet with an `amount` is a list of expenses, in which a `share` column belongs to the person named in its header.
 */
export const COLUMN_ROLES = [
  ...["date", "day", "start", "end", "endDate", "duration", "title", "slot", "place", "from", "to", "address"],
  ...["latitude", "longitude", "link", "kind", "mode", "notes", "cost", "booked", "confirmation", "stay", "dayTitle"],
  ...["city", "zone", "endZone", "fromLatitude", "fromLongitude"],
  ...["amount", "currency", "paidBy", "sharedBy", "share", "details", "ignore"],
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The user's answers about how to read a sheet. */
export interface SheetOptions {
  /** The date of its first day, for one that has only day numbers or dates without a year. */
  startDate?: string;
  dateOrder?: DateOrder;
  /** Roles by column letter, in place of those that were recognised. */
  columns?: Record<string, ColumnRole>;
  /** The name of a workbook's tab. */
  tab?: string;
}

export interface SheetPreview {
  columns: { letter: string; header: string; samples: string[]; role: ColumnRole }[];
  /** A workbook's tabs, if it has several, and the one that was read. `tab` is absent if each tab is a day. */
  tabs?: string[];
  tab?: string;
  /** Present if the dates depend on the first date. */
  usesStartDate?: boolean;
  /** Present if the dates could be day-first or month-first: one date as written, and as each order reads it. */
  ambiguous?: { written: string; dmy: string; mdy: string; order?: DateOrder };
  /** The option that must be given before the sheet can be imported. */
  asks?: "startDate" | "dateOrder" | "columns";
}

export function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** The sheet's open question as a refusal, for callers that cannot prompt. */
export function sheetRefusal({ asks, ambiguous }: SheetPreview): Refusal {
  if (asks === "startDate") return new Refusal(message("error.needs-start-date"));
  if (asks !== "dateOrder" || !ambiguous) return new Refusal(message("error.needs-columns"));
  const { written, dmy, mdy } = ambiguous;
  return new Refusal(message("error.needs-date-order", { written, dmy, mdy }));
}
