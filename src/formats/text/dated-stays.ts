// Gives each lodging that is listed with its dates, outside the days, to the nights between those dates.
import type { ImportedDay, ImportedItems } from "../../review/items/items.ts";
import { datesIn } from "../input/prose-dates.ts";
import type { WrittenDate } from "../sheet/dates.ts";
import { dateOf } from "../sheet/days.ts";
import { hasLodgingWord } from "./evidence.ts";
import { isNoLodging, labelOf } from "./labels.ts";
import { NO_LEVEL, type TextLine } from "./markdown.ts";
import { titleOf, trimMarks } from "./titles.ts";

interface DatedStay {
  index: number;
  name: string;
  start: string;
  end: string;
}

const SHORT_RANGE = /(?<![\d/])(\d\d?)\/(\d\d?) ?[-–~〜→] ?(\d\d?)\/(\d\d?)(?![\d/])/;

/** A range of dates, and the words on each side of it. */
function rangeIn(text: string): { from: WrittenDate; to: WrittenDate; sides: string[] } | undefined {
  const short = SHORT_RANGE.exec(text);
  if (short) {
    const at = (i: number): WrittenDate => ({
      month: Number(short[i]),
      day: Number(short[i + 1]),
      isOrderKnown: false,
    });
    return { from: at(1), to: at(3), sides: text.split(short[0]) };
  }
  const [first, second] = datesIn(text);
  const last = first?.end ? first : second;
  if (!first || !last) return undefined;
  const sides = [text.slice(0, first.index), text.slice(last.index + last.length)];
  return { from: first.date, to: last.end ?? last.date, sides };
}

/** The day and month are read in the order that starts the stay on a day of the trip. */
function stayOn({ text, index }: TextLine, dates: ReadonlySet<string>, near: string): DatedStay | undefined {
  const range = rangeIn(text);
  const names = range?.sides.flatMap((side) => side.split(/: |：| · /)).map((side) => titleOf(trimMarks(side)).title);
  const name = names?.findLast((words) => hasLodgingWord(words) && labelOf(words) !== "stay");
  if (!range || !name || isNoLodging(text)) return undefined;
  return (["dmy", "mdy"] as const).flatMap((order) => {
    const start = dateOf(range.from, order, near);
    const end = start && dateOf(range.to, order, start);
    return start && end && dates.has(start) ? { index, name, start, end } : [];
  })[0];
}

/** Only lines under a heading such as `Hotels` count. A night that two of them cover is a choice, and gets neither. */
export function withDatedStays(items: ImportedItems, lines: readonly TextLine[]): ImportedItems {
  const { days = [] } = items;
  const dates = new Set(days.map(({ date }) => date));
  const used = new Set(days.flatMap((day) => day.lines ?? []));
  let isUnderLabel = false;
  const stays = lines.flatMap((line) => {
    if (line.level < NO_LEVEL) isUnderLabel = labelOf(line.text) === "stay";
    return (isUnderLabel && days[0] && !used.has(line.index) && stayOn(line, dates, days[0].date)) || [];
  });
  const withStay = (day: ImportedDay): ImportedDay => {
    const [stay, other] = stays.filter(({ start, end }) => start <= day.date && day.date < end);
    if (day.stay || !stay || other) return day;
    return { ...day, stay: { name: stay.name }, lines: [...(day.lines ?? []), stay.index] };
  };
  return stays.length > 0 ? { ...items, days: days.map(withStay) } : items;
}
