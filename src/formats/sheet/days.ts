// Resolves the rows' day marks to dates: the order of day and month, missing years, and day numbers.

import { DATE_ORDERS, type DateOrder, type SheetOptions, type SheetPreview } from "../../review/sheet-columns.ts";
import { addDays, daysBetween, isDate, weekdayOf } from "../../trip/time/dates.ts";
import type { DayMark, WrittenDate } from "./dates.ts";

export interface SheetDates extends Pick<SheetPreview, "usesStartDate" | "ambiguous"> {
  asks?: "startDate" | "dateOrder";
  order: DateOrder;
  /** A mark with an impossible date has no entry. */
  dates: Map<DayMark, string>;
}

interface DateHints extends SheetOptions {
  /** A year that the sheet's title gives. */
  year?: number;
  tripStart?: string;
  /** Chinese, Japanese and Korean always put the month first. */
  isEastAsian: boolean;
}

/** A leap year, used until the person has been asked for the real one. */
const ANY_YEAR = 2000;
const two = (value: number): string => String(value).padStart(2, "0");

export function dateOf(
  { year, month, day, isOrderKnown }: WrittenDate,
  order: DateOrder,
  near: string,
): string | undefined {
  const rest = isOrderKnown || order === "mdy" ? `${two(month)}-${two(day)}` : `${two(day)}-${two(month)}`;
  const years = year === undefined ? [0, 1, -1].map((step) => Number(near.slice(0, 4)) + step) : [year];
  const dates = years.map((each) => `${each}-${rest}`).filter(isDate);
  // Picks the year that puts the date closest to 90 days after `near`, since trips run forwards.
  const distance = (date: string): number => Math.abs(daysBetween(near, date) - 90);
  return dates.length > 1 ? dates.sort((a, b) => distance(a) - distance(b))[0] : dates[0];
}

function datesIn(
  marks: readonly DayMark[],
  order: DateOrder,
  { startDate, year, tripStart }: DateHints,
): Map<DayMark, string> {
  const dates = new Map<DayMark, string>();
  const anchor = marks.find(({ date, number }) => date && number !== undefined);
  const stated = marks.find(({ date }) => date?.year)?.date;
  let near =
    (stated && dateOf(stated, order, "")) ?? startDate ?? (year ? `${year}-04-02` : (tripStart ?? `${ANY_YEAR}-04-02`));
  for (const mark of marks) {
    const date = mark.date && dateOf(mark.date, order, near);
    if (date) dates.set(mark, date);
    near = date ?? near;
  }
  const lowest = marks.reduce((least, { number = least }) => Math.min(least, number), Infinity);
  const from = anchor ? dates.get(anchor) : startDate;
  const fromNumber = anchor?.number ?? lowest;
  let last: string | undefined;
  for (const mark of marks) {
    const { date, number, weekday } = mark;
    const after = last ?? startDate;
    if (!date && number !== undefined && from) dates.set(mark, addDays(from, number - fromNumber));
    else if (!date && number === undefined && weekday !== undefined && after)
      dates.set(mark, addDays(after, (weekday - weekdayOf(after) + 7) % 7));
    last = dates.get(mark) ?? last;
  }
  return dates;
}

/** Counts the inconsistencies of one date order, most important first. The order with the lower counts wins. */
function faultsOf(
  marks: readonly DayMark[],
  dates: Map<DayMark, string>,
  knowsYear: boolean,
  first?: string,
): number[] {
  const dated = marks.flatMap((mark) => (mark.date && dates.has(mark) ? [{ ...mark, on: dates.get(mark) ?? "" }] : []));
  const steps = dated.slice(1).map((mark, index) => {
    const before = dated[index] ?? mark;
    const days = mark.on === before.on ? 0 : daysBetween(before.on, mark.on);
    return {
      days,
      counted: (mark.number ?? Number.NaN) - (before.number ?? Number.NaN),
      named: (mark.weekday ?? Number.NaN) - (before.weekday ?? Number.NaN),
    };
  });
  return [
    -dated.length,
    knowsYear
      ? dated.filter(({ weekday, on }) => weekday !== undefined && weekday !== weekdayOf(on)).length
      : steps.filter(({ days, named }) => (days - named) % 7).length,
    steps.filter(({ days, counted }) => days - counted).length,
    Number(first !== undefined && dated[0]?.on !== first),
    steps.filter(({ days }) => days < 0).length,
  ];
}

export function datingOf(marks: readonly DayMark[], hints: DateHints): SheetDates {
  const written = marks.flatMap(({ date }) => date ?? []);
  const hasYear = written.some(({ year }) => year !== undefined);
  const isCounted = marks.some(({ date, number }) => !date && number !== undefined);
  const isAnchored = marks.some(({ date, number }) => date && number !== undefined);
  const usesStartDate =
    marks.length > 0 &&
    (written.length === 0 ||
      (isCounted && !isAnchored) ||
      (!hasYear && (!(hints.year ?? hints.tripStart) || !!hints.startDate)));
  const lacksStart = usesStartDate && hints.startDate === undefined;
  const open = written.filter(({ isOrderKnown }) => !isOrderKnown);
  const asks = lacksStart ? "startDate" : undefined;
  if (open.length === 0)
    return {
      usesStartDate,
      asks,
      order: hints.dateOrder ?? (hints.isEastAsian ? "mdy" : "dmy"),
      dates: datesIn(marks, "dmy", hints),
    };

  const [dmy, mdy] = DATE_ORDERS.map((order) => datesIn(marks, order, hints)) as [
    SheetDates["dates"],
    SheetDates["dates"],
  ];
  const [a = [], b = []] = [dmy, mdy].map((dates) => faultsOf(marks, dates, !lacksStart, hints.startDate));
  const lead = a.map((faults, index) => faults - (b[index] ?? 0)).find(Boolean);
  let order = hints.dateOrder;
  if (lead) order ??= lead < 0 ? "dmy" : "mdy";
  if (open.every(({ isDotted }) => isDotted)) order ??= "dmy";
  if (hints.isEastAsian && !hasYear) order ??= "mdy";
  const differing = marks.find(
    (mark) => mark.date && dmy.has(mark) && mdy.has(mark) && dmy.get(mark) !== mdy.get(mark),
  );
  const ambiguous =
    differing?.date && !lacksStart && (!lead || hints.dateOrder)
      ? {
          written: [differing.date.month, differing.date.day].map(two).join("/"),
          dmy: dmy.get(differing) ?? "",
          mdy: mdy.get(differing) ?? "",
          order,
        }
      : undefined;
  return {
    usesStartDate,
    ambiguous,
    asks: asks ?? (ambiguous && !order ? "dateOrder" : undefined),
    order: order ?? "dmy",
    dates: order === "mdy" ? mdy : dmy,
  };
}
