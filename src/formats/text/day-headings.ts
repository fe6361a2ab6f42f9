// Finds the lines that start the days of an itinerary.
import { datesIn, timesIn, weekdayNamed } from "../input/prose-dates.ts";
import { type DayMark, dayMarkOf } from "../sheet/dates.ts";
import { narrow } from "../sheet/words.ts";
import { entryOf } from "./entry.ts";
import { labelOf } from "./labels.ts";
import { BOLD_LEVEL, NO_LEVEL, type TextLine } from "./markdown.ts";
import { trimMarks } from "./titles.ts";

export interface DayHeading {
  line: TextLine;
  mark: DayMark;
  /** The last day of a range, such as `Days 3-5`. */
  last?: DayMark;
  /** It starts with other words, so it may only be a heading over the day's own. */
  mayGroup?: boolean;
}

export const DAY =
  "days?|tage?|jours?|journée|d[ií]as?|giorn[oi]|dag(?:en|ar)?|päivät?|день|дни|дні|dzień|den|gün|hari(?: ke)?|ngày(?: thứ)?|اليوم|يوم|วันที่|יום|दिन|ημέρα|μέρα|ziua|nap|deň|dan|ден|дан|روز|araw";
const COUNT = String.raw`(\d{1,3})`;
const THROUGH = String.raw`(?:\.? ?(?:[-–—~〜&+]|to|and|bis|und|et|à|al?|y|e|至|到) ?(?:(?:${DAY}|d|第) ?)?${COUNT}(?=$|[天日]|\s*[^\s\p{L}\d.:/]|\s*[.:](?!\d)))?`;
const NUMBERED = [
  `(?:${DAY}) ?${COUNT}[-–]${COUNT}(?= )`,
  String.raw`(?:${DAY}) ?[#-]? ?${COUNT}(?![\da-z]|/\d)${THROUGH}`,
  `第 ?${COUNT}天?${THROUGH} ?[天日]目?`,
  String.raw`${COUNT}${THROUGH}(?:\.|[º°o]|-?й|-?ий|er|e|ème|st|nd|rd|th) ?(?:tag|jour|d[ií]a|giorno|dag|päivä|день|dzień|den|deň|gün|nap|dan|μέρα|day)(?!\p{L})`,
  String.raw`${COUNT} день(?!\p{L})`,
].map((source) => new RegExp(`^${source}`, "u"));
const SPELLED = [
  "one first erster premier primer primero uno primo primeiro eerste första первый перший pertama الأول",
  "two second zweiter deuxième segundo dos secondo tweede andra второй другий kedua الثاني",
  "three third dritter troisième tercer tercero tres terzo terceiro derde tredje третий третій ketiga الثالث",
  "four fourth vierter quatrième cuarto cuatro quarto vierde fjärde четвертый четвёртый четвертий keempat الرابع",
  "five fifth fünfter cinquième quinto cinco vijfde femte пятый kelima الخامس",
  "six sixth sechster sixième sexto seis sesto zesde sjätte шестой keenam السادس",
  "seven seventh siebter septième séptimo siete settimo sétimo zevende седьмой ketujuh السابع",
  ...["eight eighth الثامن", "nine ninth التاسع", "ten tenth العاشر", "eleven", "twelve", "thirteen", "fourteen"],
].map((words) => words.split(" "));
const DAY_THEN_WORD = new RegExp(String.raw`^(?:${DAY}) (\p{L}+)`, "u");
const WORD_THEN_DAY = new RegExp(String.raw`^(\p{L}+) (?:${DAY})(?= ?[:(–—-]|$)`, "u");
const LATER_NUMBER = new RegExp(String.raw`(?<=[\s(（])(?:${DAY}) ?\d|第.{1,3}天`, "iu");
const LEADING_MARKS = /^[^\p{L}\p{N}]*/u;
const EMPTY_BRACKETS = /[(（[【][\s,，]*[)）\]】]/g;

type Piece = Omit<DayMark, "rest"> & { length: number; last?: DayMark };

function numberAtStart(text: string): Piece | undefined {
  const lower = narrow(text.slice(0, 60));
  const match = NUMBERED.map((pattern) => pattern.exec(lower)).find(Boolean);
  if (match) {
    const [number = 0, last = 0] = match.slice(1).map(Number);
    return { number, length: match[0].length, last: last > number ? { number: last, rest: "" } : undefined };
  }
  const [words = "", word = ""] = DAY_THEN_WORD.exec(lower) ?? WORD_THEN_DAY.exec(lower) ?? [];
  const number = SPELLED.findIndex((spellings) => spellings.includes(word)) + 1;
  return number > 0 ? { number, length: words.length } : undefined;
}

function dateAtStart(text: string): Piece | undefined {
  const [found] = /^\D{0,24}\d/.test(text) ? datesIn(text.slice(0, 70)) : [];
  if (found?.index !== 0 || !(found.end || /\p{L}{3}/u.test(text.slice(0, found.length)))) return undefined;
  const weekday = weekdayAtStart(text)?.weekday ?? dayMarkOf(text)?.weekday;
  return { date: found.date, weekday, length: found.length, last: found.end && { date: found.end, rest: "" } };
}

function weekdayAtStart(text: string): Piece | undefined {
  const [word = ""] = /^\p{L}+(?:-feira)?/u.exec(text) ?? [];
  const weekday = word.length > 3 ? weekdayNamed(word) : undefined;
  const ordinal = /^,? (?:the )?\d\d?(?:st|nd|rd|th)(?= ?[:–—-]|$)/.exec(text.slice(word.length))?.[0];
  if (weekday !== undefined && ordinal) return { weekday, length: word.length + ordinal.length };
  return weekday === undefined ||
    (/^ \p{L}/u.test(text.slice(word.length)) && !dateAtStart(text.slice(word.length + 1)))
    ? undefined
    : { weekday, length: word.length };
}

/** What a sheet's cell may hold, except numbers that in prose are a time, an amount or a range. */
function cellAtStart(text: string, isBracketed: boolean): Piece | undefined {
  const { rest = "", ...mark } = dayMarkOf(text) ?? {};
  if (!isBracketed && /^\d\d?(?:\.\d\d?(?![\d.])|-\d\d?(?![\d-]))/.test(text) && !("weekday" in mark)) return undefined;
  const { month = 1, day = 1 } = ("date" in mark && mark.date) || {};
  const isPossible = Math.min(month, day) > 0 && Math.min(month, day) <= 12 && Math.max(month, day) <= 31;
  return Object.keys(mark).length > 0 && isPossible ? { ...mark, length: text.length - rest.length } : undefined;
}

/** The day's number, date and weekday, in any order, at the start of a text. */
function markAtStart(text: string): (Omit<DayHeading, "line"> & { isSetOff: boolean }) | undefined {
  const mark: DayMark = { rest: text };
  let last: DayMark | undefined;
  for (let count = 0; count < 4; count++) {
    const gap = LEADING_MARKS.exec(mark.rest)?.[0] ?? "";
    const head = mark.rest.slice(gap.length);
    if (timesIn(head.slice(0, 30))[0]?.index === 0) break;
    const isBracketed = mark.number !== undefined && /[(（]$/.test(gap) && /^[\d.]+[)）]/.test(head);
    const piece = numberAtStart(head) ?? dateAtStart(head) ?? weekdayAtStart(head) ?? cellAtStart(head, isBracketed);
    if (!piece || (piece.number !== undefined && mark.number !== undefined)) break;
    if (piece.date && mark.date) last ??= { date: piece.date, rest: "" };
    last ??= piece.last;
    mark.number ??= piece.number;
    mark.date ??= piece.date;
    mark.weekday ??= piece.weekday;
    mark.rest = head.slice(piece.length);
  }
  if (mark.rest === text) return undefined;
  const end = text.length - mark.rest.length;
  const isSetOff = !mark.rest || /[^\p{L}\p{N}\s,'’]/u.test(text.slice(Math.max(0, end - 2), end + 2));
  return { mark: { ...mark, rest: trimMarks(mark.rest) }, last, isSetOff };
}

/** Moves a date from later in a heading, as in `Day 1: Lake Bled (Friday, Jun 4)`, into the mark. */
function withLaterDate({ mark, last }: Omit<DayHeading, "line">): Omit<DayHeading, "line"> {
  if (mark.date || mark.rest.length > 120) return { mark, last };
  for (const { index } of mark.rest.matchAll(/[(（[|｜,，–—·]| - |(?<=\D) (?=\d)/g)) {
    const later = markAtStart(mark.rest.slice(index));
    if (!later?.mark.date || (later.mark.rest && !later.isSetOff)) continue;
    const rest = trimMarks(`${mark.rest.slice(0, index)} ${later.mark.rest}`.replace(EMPTY_BRACKETS, ""));
    return { mark: { ...later.mark, number: mark.number ?? later.mark.number, rest }, last: last ?? later.last };
  }
  return { mark, last };
}

/** A heading such as `Kyoto – Day 3`. */
function withLaterNumber(text: string): Omit<DayHeading, "line"> | undefined {
  const index = text.slice(0, 40).search(LATER_NUMBER);
  const found = index > 0 ? markAtStart(text.slice(index)) : undefined;
  const head = trimMarks(text.slice(0, index));
  if (!found?.isSetOff || found.mark.number === undefined || labelOf(head) === "remark") return undefined;
  return { mark: { ...found.mark, rest: [head, found.mark.rest].filter(Boolean).join(" · ") }, last: found.last };
}

function headingOf(line: TextLine): DayHeading | undefined {
  if (!["heading", "item", "text"].includes(line.kind)) return undefined;
  // A log or a chat stamps its lines to the second.
  if (/^.{0,24}\d:\d\d:(?!00)\d\d/.test(line.text)) return undefined;
  const isHeading = line.level < NO_LEVEL;
  const whole = line.marker && !entryOf(line.text).time ? markAtStart(`${line.marker} ${line.text}`) : undefined;
  const isOfMarker = whole && !numberAtStart(line.text) && !dateAtStart(line.text);
  const text = line.text.replace(/^(?:date|datum|fecha|data|日期|日付|날짜) ?[:：] ?/i, "");
  const found = isOfMarker
    ? whole
    : markAtStart(isHeading ? text.replace(/^(?:\d\d?|[一二三四五六七八九十])[.、)] ?(?=day|第|d\d)/i, "") : text);
  if (!found) {
    const numbered = isHeading ? withLaterNumber(text) : undefined;
    if (numbered) return { line, ...numbered, mayGroup: true };
    const later = isHeading && line.level > 1 ? withLaterDate({ mark: { rest: text } }) : undefined;
    return later?.mark.date && labelOf(later.mark.rest) !== "remark" ? { line, ...later } : undefined;
  }
  const { mark, isSetOff } = found;
  // What looked like a bullet is the day of the month, or an ornament.
  if (isOfMarker || line.hasEmojiBullet) line.kind = "text";
  const isMarked = isHeading || (line.bold[0] !== undefined && line.text.startsWith(line.bold[0]));
  if (mark.number === undefined && !mark.date) {
    const isAbbreviated = !weekdayAtStart(text) && !/^(?:mon|tue|wed|thu|fri|sat|sun|[週周星]|.曜|.요일)/i.test(text);
    if (isAbbreviated || !isSetOff) return undefined;
  }
  // `Day 3 is the longest` and `1/2 cup of rice` go on as sentences.
  const goesOn = !isSetOff && /^\p{Ll}/u.test(mark.rest);
  if (
    !isMarked &&
    goesOn &&
    (mark.number !== undefined || mark.rest.length > 60 || /^(?:cups?|tsp|tbsp|of|day|miles?|hours?)\b/.test(mark.rest))
  )
    return undefined;
  if (
    mark.number !== undefined &&
    mark.rest.length < 30 &&
    /^(?:budget|costs?|total|tips?|notes?|summary)\b|^(?:預算|预算|費用|费用|小計)/i.test(mark.rest)
  )
    return undefined;
  return { line, ...(isHeading || mark.number !== undefined ? withLaterDate(found) : found) };
}

/** Whether a line heads several days, as `Days 3–4: Florence` does. */
export function isRangeHeading(line: TextLine): boolean {
  const mayBe = (line.kind !== "item" || line.hasEmojiBullet) && /\d ?[-–—~] ?\d/.test(line.text.slice(0, 40));
  return Boolean(mayBe && headingOf({ ...line })?.last?.number);
}

const keyOf = ({ number, date, weekday }: DayMark): string =>
  String(number ?? (date ? [date.month, date.day] : `w${weekday}`));

function isSameDay(a: DayMark, b: DayMark): boolean {
  if (a.date && b.date) return a.date.month === b.date.month && Math.abs(a.date.day - b.date.day) <= 1;
  return a.number !== undefined && a.number === b.number;
}

/** Whether a heading only stands over the days after it, as a range or the trip's title does. */
function isGroup(
  { line, mark, last, mayGroup }: DayHeading,
  next: DayHeading | undefined,
  isFirst: boolean,
  hasOneTitle: boolean,
): boolean {
  if (!next) return false;
  const isHigher = next.line.level > line.level;
  const isAbove = last
    ? !next.last || isHigher
    : isHigher && (mayGroup || (isFirst && hasOneTitle && line.level === 1));
  const datesTheTrip = isFirst && mark.number === undefined && (next.mark.number ?? 2) <= 1;
  return isAbove && (isSameDay(mark, next.mark) || datesTheTrip);
}

/** Headings, then other lines, then list items. */
const rankOf = ({ line }: DayHeading): number => (line.level < BOLD_LEVEL ? 0 : line.kind === "item" ? 2 : 1);

/**
 * An itinerary marks all its days alike. Days that are named in a lesser way, as in an overview or a list of bookings,
 * start no day, and neither does a range that only groups the days after it.
 */
export function dayHeadingsOf(lines: readonly TextLine[]): DayHeading[] {
  let aside = NO_LEVEL;
  const named = lines.flatMap((line) => {
    const heading = headingOf(line);
    // The text's title may hold any word, as `Rome on a budget` does.
    if (line.level <= aside && !(line === lines[0] && line.level === 1))
      aside = !heading && line.level < BOLD_LEVEL && labelOf(line.text) === "remark" ? line.level : NO_LEVEL;
    return heading && (aside === NO_LEVEL || line.level < NO_LEVEL || heading.mark.number !== undefined) ? heading : [];
  });
  const hasNumbers = named.some(({ mark }) => mark.number !== undefined);
  const isPassingWeekday = ({ mark, line }: DayHeading): boolean =>
    hasNumbers && mark.number === undefined && !mark.date && mark.rest !== "" && line.level === NO_LEVEL;
  const hasOneTitle = named.filter(({ line }) => line.level === 1).length === 1;
  const all = named.filter(
    (heading, i) => !isPassingWeekday(heading) && !isGroup(heading, named[i + 1], i === 0, hasOneTitle),
  );
  const counts = [0, 1, 2].map(
    (rank) => new Set(all.filter((one) => rankOf(one) === rank).map(({ mark }) => keyOf(mark))).size,
  );
  const rank = counts.findIndex((count) => count * 2 > Math.max(...counts));
  const chosen = all.filter((heading) => rankOf(heading) === rank);
  const numbers = new Set(chosen.map(({ mark }) => mark.number));
  const isNumbered = chosen.filter(({ mark }) => mark.number !== undefined).length * 2 > chosen.length;
  const isDated = chosen.filter(({ mark }) => mark.date).length * 2 > chosen.length;
  const headings: DayHeading[] = [];
  for (const heading of all) {
    const { mark, line } = heading;
    const previous = headings.at(-1);
    // A date on the line under `Day 1` belongs to it.
    if (
      previous &&
      !previous.mark.date &&
      mark.number === undefined &&
      mark.date &&
      line.index - previous.line.index <= 2 &&
      isNumbered
    ) {
      Object.assign(previous.mark, { date: mark.date, weekday: mark.weekday });
      if (!mark.rest) line.kind = "rule";
    } else if (rankOf(heading) !== rank) {
      if (
        mark.number !== undefined &&
        !numbers.has(mark.number) &&
        mark.number - 1 === (previous?.last ?? previous?.mark)?.number
      )
        headings.push(heading);
    } else if (
      mark.number !== undefined ||
      (mark.date ? !isNumbered || (isDated && !heading.last) : line.level < NO_LEVEL || !(isNumbered || isDated))
    ) {
      headings.push(heading);
    }
  }
  return headings;
}
