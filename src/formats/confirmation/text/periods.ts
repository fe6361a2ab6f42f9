// Finds periods between two labels, such as check-in and check-out.

import type { ImportedEvent, ImportedTime } from "../../../review/items/items.ts";
import { daysBetween } from "../../../trip/time/dates.ts";
import type { DateOf } from "./dating.ts";
import {
  type DateToken,
  type Label,
  type Line,
  labelOf,
  orderOf,
  sourcesOf,
  type TimeToken,
  type Token,
} from "./scan.ts";
import type { Role } from "./words.ts";

/** How many lines below its label a value may stand. */
export const REACH = 4;
const MOST_DAYS = 120;

interface Moment {
  label: Label;
  date: DateToken;
  time?: TimeToken;
}
type Period = [Moment, Moment];

export function after<T extends Token>(lines: Line[], label: Token, tokensOf: (line: Line) => T[], reach = REACH): T[] {
  const { row } = label.line;
  return lines
    .slice(row, row + reach + 1)
    .flatMap(tokensOf)
    .filter((token) => orderOf(token) > orderOf(label));
}

function datesBelow(lines: Line[], opens: Label, closes: Label): DateToken[] | undefined {
  const [first] = after(lines, opens, ({ dates }) => dates);
  const second = after(lines, closes, ({ dates }) => dates).find((date) => date !== first);
  return first && second && [first, second];
}

/** The date that stands alone above a label. */
function dateAbove(lines: Line[], { line }: Label): DateToken | undefined {
  const above = lines[line.row - 1];
  return above?.dates.length === 1 && above.labels.length + line.dates.length === 0 ? above.dates[0] : undefined;
}

function periodAt(lines: Line[], opens: Label, closes: Label): Period | undefined {
  const [first, second] = datesBelow(lines, opens, closes) ?? [dateAbove(lines, opens), dateAbove(lines, closes)];
  if (!first || !second) return undefined;
  const timesAfter = (label: Label): TimeToken[] =>
    after(lines, label, ({ times }) => times).filter(
      (time) => isSideBySide || !isFor(time, label === opens ? closes : opens),
    );
  const isFor = (time: TimeToken, { role }: Label): boolean => labelOf(time, lines)?.role === role;
  // Hours are often stated apart from the dates.
  const apart = (label: Label): TimeToken | undefined =>
    after(lines, opens, ({ times }) => times, 3 * REACH).find((time) => isFor(time, label));
  // Labels side by side are followed by both their values, in the same order.
  const isSideBySide = orderOf(first) > orderOf(closes);
  const start = timesAfter(opens).find((time) => isSideBySide || orderOf(time) < orderOf(closes));
  const [end, next] = timesAfter(closes)
    .filter(
      (time) =>
        time !== start &&
        !(isSideBySide && time.endsRange && time.line === start?.line && time.index === start.index + start.length),
    )
    .filter(({ line }) => line.row <= second.line.row + 2);
  return [
    { label: opens, date: first, time: start ?? apart(opens) },
    { label: closes, date: second, time: next?.endsRange ? next : (end ?? apart(closes)) },
  ];
}

/** The distinct periods that begin at a label of one kind and end at the next label of the other. */
export function periodsIn(lines: Line[], opening: Role[], closing: Role[], dateOf: DateOf): Period[] {
  const periods = new Map<string, Period>();
  let opens: Label | undefined;
  for (const label of lines.flatMap(({ labels, isHeader }) => (isHeader ? [] : labels))) {
    const hasDate = (): boolean => after(lines, label, ({ dates }) => dates).length > 0;
    const isOpen = opens && label.line.row - opens.line.row <= 3 * REACH;
    // A second label that follows the first one's date, and has none beside it, gives only the hours.
    const isDated = (first: Label): boolean =>
      after(lines, first, ({ dates }) => dates, 1).some((date) => orderOf(date) < orderOf(label));
    const givesHours = isOpen && opens && label.line.dates.length === 0 && isDated(opens);
    if (opening.includes(label.role) && !givesHours && hasDate()) opens = label;
    const period = opens && isOpen && closing.includes(label.role) && periodAt(lines, opens, label);
    if (!period) continue;
    const [from, to] = period.map(({ date }) => dateOf(date));
    if (!from || !to || to < from || daysBetween(from, to) > MOST_DAYS) continue;
    if (!periods.has(from + to)) periods.set(from + to, period);
    opens = undefined;
  }
  return [...periods.values()];
}

export function timingOf([from, to]: Period, dateOf: DateOf): Pick<ImportedEvent, "start" | "end" | "lines"> {
  const [start, end] = [from, to].map(
    ({ date, time }): ImportedTime => ({ date: dateOf(date) ?? "", minutes: time?.minutes }),
  );
  const lines = [from, to].flatMap(({ label, date, time }) => sourcesOf(label, date, time));
  return { start, end, lines };
}
