// From what the rows say of their days to dates: the order of day and month, missing years, and day numbers.

import { DATE_ORDERS, type DateOrder, type SheetOptions, type SheetPreview } from "../../review/sheet-columns.ts";
import { addDays, daysBetween, isDate, weekdayOf } from "../../trip/time/dates.ts";
import type { DayMark, WrittenDate } from "./dates.ts";

export interface Dating extends Pick<SheetPreview, "usesStartDate" | "ambiguous"> {
  asks?: "startDate" | "dateOrder";
  order: DateOrder;
  /** A mark that no calendar has is absent. */
  dates: Map<DayMark, string>;
}

interface Hints extends SheetOptions {
  /** A year that the sheet's title gives. */
  year?: number;
  tripStart?: string;
  /** Chinese, Japanese and Korean always put the month first. */
  isEastAsian: boolean;
}

/** Stands in for a year that is still to be asked for. It has a 29 February. */
const ANY_YEAR = 2000;
const two = (value: number): string => String(value).padStart(2, "0");

export function dateOf(
  { year, month, day, isSettled }: WrittenDate,
  order: DateOrder,
  near: string,
): string | undefined {
  const rest = isSettled || order === "mdy" ? `${two(month)}-${two(day)}` : `${two(day)}-${two(month)}`;
  const years = year === undefined ? [0, 1, -1].map((step) => Number(near.slice(0, 4)) + step) : [year];
  const dates = years.map((each) => `${each}-${rest}`).filter(isDate);
  // A trip runs forwards, so a later date is nearer than an earlier one.
  const distance = (date: string): number => Math.abs(daysBetween(near, date) - 90);
  return dates.length > 1 ? dates.sort((a, b) => distance(a) - distance(b))[0] : dates[0];
}

function datesIn(
  marks: readonly DayMark[],
  order: DateOrder,
  { startDate, year, tripStart }: Hints,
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
  const [from, fromNumber = 0] = anchor ? [dates.get(anchor), anchor.number] : [startDate, lowest];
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

/** What speaks against a reading, the weightiest first. */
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

export function datingOf(marks: readonly DayMark[], hints: Hints): Dating {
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
  const open = written.filter(({ isSettled }) => !isSettled);
  const asks = lacksStart ? "startDate" : undefined;
  if (open.length === 0)
    return {
      usesStartDate,
      asks,
      order: hints.dateOrder ?? (hints.isEastAsian ? "mdy" : "dmy"),
      dates: datesIn(marks, "dmy", hints),
    };

  const [dmy, mdy] = DATE_ORDERS.map((order) => datesIn(marks, order, hints)) as [Dating["dates"], Dating["dates"]];
  const [a = [], b = []] = [dmy, mdy].map((dates) => faultsOf(marks, dates, !lacksStart, hints.startDate));
  const lead = a.map((faults, index) => faults - (b[index] ?? 0)).find(Boolean);
  const custom = open.every(({ isDotted }) => isDotted) ? "dmy" : hints.isEastAsian && !hasYear ? "mdy" : undefined;
  const order = hints.dateOrder ?? (lead ? (lead < 0 ? "dmy" : "mdy") : custom);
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
