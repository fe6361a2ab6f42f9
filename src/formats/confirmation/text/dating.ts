// Turns a confirmation's written dates into calendar dates.

import type { DateOrder } from "../../../review/sheet-columns.ts";
import { daysBetween, isDate } from "../../../trip/time/dates.ts";
import type { WrittenDate } from "../../sheet/dates.ts";
import type { DateToken, Line } from "./scan.ts";

/** Returns nothing for a date that does not exist. */
export type DateOf = (token: DateToken) => string | undefined;

const allDates = (lines: Line[]): WrittenDate[] =>
  lines.flatMap(({ dates, otherDates }) => [...dates, ...otherDates].map(({ date }) => date));

const NOT_ENGLISH =
  /\b(?:reserva|réservation|buchung|prenotazione|boeking|billete?|biglietto|bilhete|fecha|départ)\b|брон/i;

/** The order of day and month, if the text shows it. Only English texts put the month first. */
export function statedOrder(lines: Line[]): DateOrder | undefined {
  const open = allDates(lines).filter(({ isOrderKnown }) => !isOrderKnown);
  const dated = open.some(({ year }) => year) ? open.filter(({ year }) => year) : open;
  const showsDayFirst = dated.some(({ month, isDotted }) => month > 12 || isDotted);
  const showsMonthFirst = dated.some(({ day, isDotted }) => day > 12 && !isDotted);
  if (showsDayFirst && showsMonthFirst) return undefined;
  if (showsDayFirst || showsMonthFirst) return showsDayFirst ? "dmy" : "mdy";
  if (lines.some(({ text }) => /[\p{sc=Han}\p{sc=Hangul}]/u.test(text)) && open.every(({ year }) => !year))
    return "mdy";
  return lines.some(({ text }) => NOT_ENGLISH.test(text)) ? "dmy" : undefined;
}

export function isoDate(written: WrittenDate, year: number, order: DateOrder): string | undefined {
  // One text may mix both orders, as between its subject and its body.
  const isDayFirst = written.isDotted || written.month > 12 || (order === "dmy" && written.day <= 12);
  const isSwapped = !written.isOrderKnown && isDayFirst;
  const parts = isSwapped ? [written.day, written.month] : [written.month, written.day];
  const date = [year, ...parts.map((part) => String(part).padStart(2, "0"))].join("-");
  return isDate(date) ? date : undefined;
}

/** A date without a year is the first such after the text's own full dates, such as that of issue, or else nearest to `near`. */
export function datingOf(lines: Line[], order: DateOrder, near?: string): DateOf {
  const full = (tokens: DateToken[]): string[] =>
    tokens.flatMap(({ date }) => (date.year && isoDate(date, date.year, order)) || []);
  const own = full(lines.flatMap(({ dates }) => dates))[0] ?? full(lines.flatMap(({ otherDates }) => otherDates))[0];
  const anchor = own ?? near;
  const slack = own ? 30 : 182;
  return ({ date }) => {
    if (date.year) return isoDate(date, date.year, order);
    if (!anchor) return undefined;
    return [-1, 0, 1]
      .map((step) => isoDate(date, Number(anchor.slice(0, 4)) + step, order))
      .find((one) => one && daysBetween(anchor, one) >= -slack);
  };
}
