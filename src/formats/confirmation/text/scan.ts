// Finds the labels, dates and times in a confirmation's lines, and sets aside those that are not the trip's.

import { datesIn, type Span, timesIn } from "../../input/prose-dates.ts";
import { dayMarkOf, type WrittenDate } from "../../sheet/dates.ts";
import { CHANGED_TO, LABELS, NEW_DETAILS, OLD_DETAILS, type Role } from "./words.ts";

export interface Token extends Span {
  line: Line;
}
export interface Label extends Token {
  role: Role;
}
export interface DateToken extends Token {
  date: WrittenDate;
}
export interface TimeToken extends Token {
  minutes: number;
  /** From a mark such as `+1`. */
  daysLater?: number;
  /** The second time of a range. */
  endsRange?: boolean;
}

/** A line that is not blank. Its cells are separated by tabs. */
export interface Line {
  /** Its index in the source. */
  source: number;
  /** Its index among the lines that are not blank, by which nearness is measured. */
  row: number;
  text: string;
  /** A mail's From, To, Date or Subject. */
  isHeader: boolean;
  /** Running text, such as small print. */
  isProse: boolean;
  labels: Label[];
  dates: DateToken[];
  times: TimeToken[];
  /** Dates of booking, payment and the like. They only tell the year and the order of day and month. */
  otherDates: DateToken[];
}

const LONGEST_LINE = 600;
const SUBJECT = /^(?:subject|betreff|objet|asunto|assunto|oggetto|onderwerp|тема|主旨|主题|件名|제목) ?:\s*/i;
const SENDER = /^\p{L}{2,12} ?:.{0,80}\w@\w|(?:wrote|schrieb.{0,80}|a écrit ?|escribió|escreveu|ha scritto):$/u;
const SENT = /^(?:date|sent|datum|gesendet|envoyé|fecha|enviad[oa]|data|inviato|verzonden|дата|日期|日時|날짜) ?:/i;

/** Removes decoration, separates cells by tabs, and moves a label that follows its time, as in `10:00発`, before it. */
function tidy(line: string): string {
  return line
    .slice(0, LONGEST_LINE)
    .replace(/(?<=[■●◆]\S{1,10})\u3000/, "\t")
    .replace(/[\u2500-\u25ff【】↓]/g, "\t")
    .normalize("NFKC")
    .replace(/(\d\d?:\d\d) ?[発开開](?!\p{L})/gu, "\t出発 $1\t")
    .replace(/(\d\d?:\d\d) ?着/g, "\t到着 $1\t")
    .replace(/<?https?:\/\/\S+|\*+|[_=]{3,}|-{3,}|\.{4,}|[\u200b-\u200f\u00ad]/g, " ")
    .replace(/^[\s>]*(?:#+ |[-•] )?/, "")
    .replace(/(?<=(?:^|\s)\d\d?) {2}(?=(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))/gi, " ")
    .replace(/\||<br>| {2,}/g, "\t")
    .replace(/\s+/g, (gap) => (gap.includes("\t") ? "\t" : " "))
    .replace(/\t: /g, ": ")
    .replace(/(?<=\b[A-Z]{3}) ?\(T\d\)/g, "")
    .replace(/(?<![\d-])([01]\d|2[0-3])([0-5]\d)(?: ?- ?([01]\d|2[0-3])([0-5]\d))? ?hrs\b/gi, (_, ...parts) =>
      [parts.slice(0, 2), parts.slice(2, 4)].flatMap(([hour, minute]) => (hour ? `${hour}:${minute}` : [])).join("-"),
    )
    .replace(/(?<=\b(?:at|um) [012]?\d)\.(?=[0-5]\d(?![\d.]| ?\p{Sc}| ?[A-Z]{3}))/gu, ":")
    .trim();
}

export const isSubject = ({ text }: Line): boolean => SUBJECT.test(text);

export function linesOf(source: string[]): Line[] {
  const lines: Line[] = [];
  for (const [index, written] of source.entries()) {
    const text = tidy(written);
    if (!text) continue;
    const isProse = text.split("\t").some((cell) => (cell.match(/(?<!\p{L})\p{Ll}{2,}/gu)?.length ?? 0) > 9);
    const isHeader = SUBJECT.test(text) || SENDER.test(text);
    const tokens = { labels: [], dates: [], times: [], otherDates: [] };
    lines.push({ source: index, row: lines.length, text, isHeader, isProse, ...tokens });
  }
  for (const line of lines) {
    const [before, after] = [lines[line.row - 1], lines[line.row + 1]];
    if (after && isSubject(after) && /^\p{L}{2,12} ?:/u.test(line.text)) line.isHeader = true;
    const isAmongHeaders =
      (before?.isHeader && /@/.test(before.text) && after?.isHeader) ||
      (before && isSubject(before)) ||
      (after && isSubject(after));
    if (SENT.test(line.text) && isAmongHeaders) line.isHeader = true;
  }
  return lines;
}

export const sourcesOf = (...found: ({ line: Line } | undefined)[]): number[] =>
  found.flatMap((one) => one?.line.source ?? []);
export const mentions = (lines: Line[], words: RegExp): boolean => lines.some(({ text }) => words.test(text));

export const endOf = ({ index, length }: Span): number => index + length;

/** A number that orders tokens as they are read. */
export const orderOf = ({ line, index }: Token): number => line.row * LONGEST_LINE * 20 + index;

/** The text with these spans replaced by tabs, so that offsets still match. */
export function without(text: string, spans: Span[]): string {
  return spans.reduce(
    (rest, span) => rest.slice(0, span.index) + "\t".repeat(span.length) + rest.slice(endOf(span)),
    text,
  );
}

function labelsIn(line: Line): Label[] {
  const found = GLOBAL_LABELS.flatMap(([role, pattern]) =>
    Array.from(line.text.matchAll(pattern), ({ 0: word, index }) => ({ line, role, index, length: word.length })),
  );
  const labels: Label[] = [];
  for (const label of found.sort((a, b) => a.index - b.index)) {
    const last = labels.at(-1);
    // In `Departure date` and `Payment date`, the first word decides.
    if (last && label.role === "when" && /^ ?$/.test(line.text.slice(endOf(last), label.index)))
      last.length = endOf(label) - last.index;
    else if (!last || label.index >= endOf(last)) labels.push(label);
  }
  return labels;
}
const GLOBAL_LABELS = LABELS.map(([role, { source }]) => [role, new RegExp(source, "giu")] as const);

/** Short forms that tickets use and prose does not: `14MAY`, `14 May 27` and `14.05.` */
const TICKET_DATE =
  /(?<![\w.:/-])(?:(\d\d?[A-Z][a-zA-Z]{2}|\d\d? [A-Z][a-zA-Z]{2}(?= '?[1-3]\d(?:$|[\t,]| \d\d?:)))(?: ?'?([1-3]\d|20[1-3]\d)(?![:.]\d))?(?!\w)|(\d\d\.\d\d\.|\d\d\/\d\d)(?![\d/]))/g;

function dateTokensIn(line: Line): DateToken[] {
  const short = [...line.text.matchAll(TICKET_DATE)].flatMap(({ 0: all, 1: named, 2: year, 3: numeric, index }) => {
    const date = dayMarkOf(named ? `${named}${year ? ` ${year}` : ""}` : (numeric ?? ""))?.date;
    const isValid = date && Math.min(date.month, date.day) <= 12 && Math.max(date.month, date.day) <= 31;
    return isValid ? { line, index, length: all.length, date } : [];
  });
  const full = datesIn(without(line.text, short).replaceAll("\t", "¦")).flatMap(({ date, end, index, length }) =>
    end
      ? [
          { line, index, length: length - 1, date },
          { line, index: index + length - 1, length: 1, date: end },
        ]
      : { line, index, length, date },
  );
  return [...short, ...full].sort((a, b) => a.index - b.index);
}

/** Airline tickets write `0710`, after a short date or a label. */
const COMPACT_TIME =
  /(?<=(?:\d[A-Z]{3}(?:\d\d)?(?:\s[A-Z]{3} ?[A-Z]{3})?(?:\s\d{4})?|\b(?:TIME|DEP|ARR):?)\s)([01]\d|2[0-3])([0-5]\d)(?![\w:./-])/g;
const DAYS_LATER = /^\s*\(?\s?(?:\+ ?([12])(?![\d:])|next day|翌日|次日|隔日)/i;

function timeTokensIn(line: Line): TimeToken[] {
  // An offset such as `GMT+08:00` is no time of day, and nor is a length such as `2h30`.
  const rest = without(line.text, line.dates)
    .replace(
      /(?:GMT|UTC) ?[+-][\d:]+|\+\d\d:\d\d|(?<!\d|à |^)\dh ?\d\d|^\dh ?\d\d(?! \p{Lu})|\d\d?h\d\d ?m(?:in)?\b/gu,
      (all) => " ".repeat(all.length),
    )
    .replace(/\t|(?<=\p{L}):/gu, "¦");
  const compact = [...line.text.matchAll(COMPACT_TIME)]
    .filter(({ index }) => rest[index] !== "¦")
    .map(({ 1: hour, 2: minute, index }) => ({
      start: Number(hour) * 60 + Number(minute),
      end: undefined,
      index,
      length: 4,
    }));
  const found = timesIn(rest);
  return (found.length > 0 ? found : compact).flatMap(({ start, end, index, length }): TimeToken | TimeToken[] => {
    const mark = DAYS_LATER.exec(line.text.slice(index + length, index + length + 16));
    const daysLater = mark ? Number(mark[1] ?? 1) : undefined;
    if (end === undefined) return { line, index, length, minutes: start, daysLater };
    return [
      { line, index, length: length - 1, minutes: start },
      { line, index: index + length - 1, length: 1, minutes: end % 1440, daysLater, endsRange: true },
    ];
  });
}

const isSpecific = ({ role }: Label): boolean => role !== "from" && role !== "to";
const hasValues = ({ dates, times, otherDates }: Line): boolean => dates.length + times.length + otherDates.length > 0;
const columnOf = ({ line, index }: Token): number => line.text.slice(0, index).split("\t").length;
const columnCount = ({ text }: Line): number => text.split("\t").length;

/** The label before a value in its line, or else the one above it. */
export function labelOf(token: Token, lines: Line[]): Label | undefined {
  const { line, index } = token;
  const own = line.labels.findLast((label) => label.index < index && isSpecific(label));
  const above = lines[line.row - 1];
  if (own || !above || hasValues(above) || above.isProse) return own;
  const labels = above.labels.filter(isSpecific);
  if (columnCount(above) > 1 && columnCount(above) === columnCount(line))
    return labels.find((label) => columnOf(label) === columnOf(token));
  const [only, second] = labels;
  return only && !second && above.text.length - endOf(only) < 12 && !/\d/.test(above.text) ? only : undefined;
}

function setAsideOthers(line: Line, lines: Line[]): void {
  const isOther = (token: Token): boolean => {
    const label = labelOf(token, lines);
    if (label?.role !== "other") return line.isHeader || (line.isProse && line.labels[0]?.role === "other");
    if (label.line !== line) return true;
    // The label names the first value after it, and the rest of that value's cell.
    const first = [...line.dates, ...line.times]
      .filter(({ index }) => index > label.index)
      .sort((a, b) => a.index - b.index)[0];
    const isLabelled = columnOf(first ?? token) - columnOf(label) <= 1;
    return isLabelled && columnOf(first ?? token) === columnOf(token);
  };
  const otherDates = line.dates.filter(isOther);
  const followsOther = ({ index }: Token): boolean =>
    otherDates.some((date) => index >= endOf(date) && index - endOf(date) < 6);
  line.times = line.times.filter((time) => !isOther(time) && !followsOther(time));
  line.dates = line.dates.filter((date) => !otherDates.includes(date));
  line.otherDates = otherDates;
}

/** The rows of the headings under which a notice of change gives the old and the new details. */
export function changeHeadings(lines: Line[]): { old: number; fresh: number } | undefined {
  const [old, fresh] = [OLD_DETAILS, NEW_DETAILS].map((pattern) =>
    lines.find(({ text, isHeader, isProse }) => !isHeader && !isProse && pattern.test(text)),
  );
  return old && fresh && { old: old.row, fresh: fresh.row };
}

/** Fills in each line's tokens. The booking's code is left out, since it may look like a flight number or a date. */
export function scan(lines: Line[], code?: string): void {
  const { old: from = 0, fresh = 0 } = changeHeadings(lines) ?? {};
  const to = from < fresh ? fresh : 2 * from - fresh;
  for (const line of lines) {
    // The old details are erased, but not their heading.
    if (line.row > from && line.row < to) line.text = "";
    if (code && code.length > 4) line.text = line.text.replaceAll(code, "#");
    line.labels = labelsIn(line);
    if (!/\d/.test(line.text)) continue;
    line.dates = dateTokensIn(line);
    line.times = timeTokensIn(line);
    // In `was 07:10, now 09:10`, only what follows counts.
    const change = line.text.search(CHANGED_TO);
    const isNew = ({ index }: Token): boolean => index > change;
    if (line.times.some(isNew)) line.times = line.times.filter(isNew);
    if (line.dates.some(isNew)) line.dates = line.dates.filter(isNew);
  }
  // From the end, so that a line is judged by the line above as that was written.
  for (const line of lines.toReversed()) if (hasValues(line)) setAsideOthers(line, lines);
}

/** A line's cells without its dates, times and labels. */
export function wordsOf(line: Line, more: Span[] = []): string[] {
  const labels = line.labels.filter(
    (label) => isSpecific(label) || /(?:^|\t|\d )$/.test(line.text.slice(0, label.index)),
  );
  return without(line.text, [...line.dates, ...line.otherDates, ...line.times, ...labels, ...more])
    .split("\t")
    .map((cell) => cell.replace(/^[\s:,.;)>→–—-]+|[\s:,;(>→–—-]+$/g, "").replace(/^(?:at|on|in|um|am|à|le|from) /, ""))
    .filter(
      (cell) => /\p{L}{2}/u.test(cell) && !/^(?:at|on|um|am|le|uhr|hrs)$/i.test(cell) && dayMarkOf(cell)?.rest !== "",
    );
}
