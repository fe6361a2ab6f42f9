// Parses the ways of naming a day: `Day 3`, `第三天`, `03/04/2027`, `Sat 3 Apr`, `5月1日(土)`, or several in one cell.
import { addDays } from "../../trip/time/dates.ts";
import { narrow, plain } from "./words.ts";

/** A date as it is written. Unless `isOrderKnown`, the month and the day may be the other way round. */
export interface WrittenDate {
  year?: number;
  month: number;
  day: number;
  isOrderKnown: boolean;
  /** Written as `3.4.2027` or `3.4.`, which always puts the day first. */
  isDotted?: boolean;
}

export interface DayMark {
  number?: number;
  date?: WrittenDate;
  /** 0 is Sunday. */
  weekday?: number;
  /** The rest of the cell, unchanged. */
  rest: string;
}

/** Maps each name, and each prefix of three letters or more, to its index in the list. */
function names(list: string[]): Map<string, number> {
  const entries = list.flatMap((spellings, index) =>
    spellings
      .split(" ")
      .flatMap((name) => Array.from(name, (_, end) => name.slice(0, end + 1)).slice(Math.min(2, name.length - 1)))
      .map((name) => [name, index] as const),
  );
  return new Map(entries);
}

const MONTHS = names([
  "january januar janvier enero janeiro gennaio januari stycznia января",
  "february februar fevrier febrero fevereiro febbraio februari lutego февраля",
  "march marz maerz mrz mars marzo marco maart mrt marca марта",
  "april avril abril aprile kwietnia апреля",
  "may mai mayo maio maggio mei maja мая",
  "june juni juin junio junho giugno czerwca июня",
  "july juli juillet julio julho luglio lipca июля",
  "august aout agosto augustus sierpnia августа",
  "september septembre septiembre setembro settembre wrzesnia сентября",
  "october oktober octobre octubre outubro ottobre pazdziernika октября",
  "november novembre noviembre novembro listopada ноября",
  "december dezember decembre diciembre dezembro dicembre grudnia декабря",
]);
const WEEKDAYS = names([
  "sunday sonntag dimanche domingo su so 日 天 일",
  "monday montag lundi lunes mo 一 月 월",
  "tuesday dienstag mardi martes tu di 二 火 화",
  "wednesday weds mittwoch mercredi miercoles we mi 三 水 수",
  "thursday donnerstag jeudi jueves th do 四 木 목",
  "friday freitag vendredi viernes fr 五 金 금",
  "saturday samstag sonnabend samedi sabado sa 六 土 토",
]);

const GAP = /^[^\p{L}\p{N}]+/u;
const LEADING_PUNCTUATION = /^[\s.,:：，、·・|｜)）\]】\-–—]+/;
const NUMBERS = [
  /^(?:days?|tage?|jours?|d[ií]as?|giorn[oi]|dag|dzień|день|[dj]) ?[#.-]? ?(\d{1,4})(?![\da-z]|[:/]\d)/,
  /^第 ?(\d{1,4}|[零〇一二三四五六七八九十]{1,3}) ?(?:天|日目?)/,
  /^(\d{1,4}|[零〇一二三四五六七八九十]{1,3}) ?(?:日目|일 ?차|일째|\.? ?tag\b|(?:er|e|ème) jour\b|(?:st|nd|rd|th) day\b)/,
];
// `15-May-27` ends in a year, but `May 14-16` in a day.
const YEAR = String.raw`(?:(?:,? |[-/.] ?| de )(\d{4})(?!:?\d)|(?<=[-/][^\s/-]+)[-/](\d\d)(?!:?\d)| '?(\d\d)$)?`;
const DAY_FIRST = new RegExp(String.raw`^(\d\d?)(?:st|nd|rd|th|er|\.)?[ /-]?(?:de |of )?([a-zà-žа-я]{3,12})\.?${YEAR}`);
const MONTH_FIRST = new RegExp(String.raw`^([a-zà-žа-я]{3,12})\.?[ /-]?(\d\d?)(?!:?\d)(?:st|nd|rd|th)?${YEAR}`);
const WITH_UNITS = /^(?:(令和|民國)? ?(\d{1,4}) ?[年년] ?)?(\d\d?) ?[月월] ?(\d\d?)(?: ?[日일號号])?/;
const YEAR_FIRST = /^(\d{4}|1[0-4]\d)(?:[-/]|\. ?)(\d\d?|[a-z]{3})(?:[-/]|\. ?)(\d\d?)(?!\d)(?:t(?=\d))?/;
const COMPACT = /^((?:19|20)\d\d)([01]\d)([0-3]\d)(?!\d)/;
const NUMERIC = /^(\d\d?) ?([-/.]) ?(\d\d?)(?: ?\2 ?(\d{4}|\d\d)(?!:?\d)|(\.))?(?!:?\d)/;
const CJK_WEEKDAY =
  /^(?:(?:週|周|星期|禮拜|礼拜)([日一二三四五六天])|([日月火水木金土])曜日?|([일월화수목금토])요일|([日一二三四五六月火水木金土일월화수목금토])(?!\p{L}))/u;

function countOf(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  const digit = (char = ""): number => (char ? "一二三四五六七八九".indexOf(char) + 1 : 0);
  const [tens, ones] = text.split("十");
  return ones === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(ones);
}

/** Taiwan counts years from 1912, and Japan from 2019. */
function yearOf(text: string | undefined, era?: string): number | undefined {
  if (text === undefined) return undefined;
  if (era === "令和") return Number(text) + 2018;
  if (text.length === 4) return Number(text);
  return Number(text) + (era || text.length === 3 ? 1911 : 2000);
}

function monthOf(text = ""): number {
  return /^\d/.test(text) ? Number(text) : (MONTHS.get(plain(text)) ?? -1) + 1;
}

type DateMatch = { length: number; date: WrittenDate };

function dateAtStart(text: string): DateMatch | undefined {
  const found = (
    match: RegExpExecArray,
    year: number | undefined,
    month?: string,
    day?: string,
    more = {},
  ): DateMatch => ({
    length: match[0].length,
    date: { year, month: monthOf(month), day: Number(day), isOrderKnown: true, ...more },
  });
  const full = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (full) return found(full, yearOf(full[1]), full[2], full[3]);
  const units = WITH_UNITS.exec(text);
  if (units) return found(units, yearOf(units[2], units[1]), units[3], units[4]);
  // Of `3-5 April`, only the first day is taken, and the rest is left to be read as a date of its own.
  const run = /^(\d\d?)\.?(?= ?[-–~] ?(.+))/.exec(text);
  const last = run && DAY_FIRST.exec(run[2] ?? "");
  if (last && monthOf(last[2])) return found(run, yearOf(last[3] ?? last[4] ?? last[5]), last[2], run[1]);
  const early = DAY_FIRST.exec(text);
  if (early && monthOf(early[2])) return found(early, yearOf(early[3] ?? early[4] ?? early[5]), early[2], early[1]);
  const late = MONTH_FIRST.exec(text);
  // In `mar 4 mai` the first word is a Tuesday.
  if (late && monthOf(late[1]) && !monthOf(DAY_FIRST.exec(text.replace(/^\D+/, ""))?.[2]))
    return found(late, yearOf(late[3] ?? late[4] ?? late[5]), late[1], late[2]);
  const bare = NUMERIC.exec(text);
  if (!bare) return undefined;
  const isDotted = bare[2] === "." && (bare[4] ?? bare[5]) !== undefined;
  return found(bare, yearOf(bare[4]), bare[1], bare[3], { isOrderKnown: false, isDotted });
}

function weekdayAtStart(text: string): { length: number; weekday: number } | undefined {
  const cjk = CJK_WEEKDAY.exec(text);
  const word = cjk ?? /^([a-zà-ü]{2,10})\.?(?:,? (?:the|den|le)(?= \d))?/.exec(text);
  const weekday = WEEKDAYS.get(plain(word?.slice(1).find(Boolean) ?? ""));
  if (!word || weekday === undefined) return undefined;
  const after = text.slice(word[0].length).trimStart();
  // Sun Moon Lake is no Sunday.
  return cjk || !/^\p{L}/u.test(after) || dateAtStart(after) ? { length: word[0].length, weekday } : undefined;
}

/** The day number, date and weekday at the start of a cell, if it has any. */
export function dayMarkOf(cell: string): DayMark | undefined {
  const text = narrow(cell.slice(0, 120));
  const mark: DayMark = { rest: "" };
  let end = 0;
  for (;;) {
    const at = end + (GAP.exec(text.slice(end))?.[0].length ?? 0);
    const head = text.slice(at);
    if (head === "") break;
    const counted = mark.number === undefined ? NUMBERS.map((pattern) => pattern.exec(head)).find(Boolean) : undefined;
    const dated = counted || mark.date ? undefined : dateAtStart(head);
    const named = counted || dated || mark.weekday !== undefined ? undefined : weekdayAtStart(head);
    if (counted) mark.number = countOf(counted[1] ?? "");
    else if (dated) mark.date = dated.date;
    else if (named) mark.weekday = named.weekday;
    else break;
    end = at + (counted?.[0].length ?? dated?.length ?? named?.length ?? 0);
  }
  if (end === 0) return undefined;
  return { ...mark, rest: cell.slice(end).replace(LEADING_PUNCTUATION, "") };
}

/** Converts a spreadsheet's serial day number, which appears when a cell has lost its date format. */
export function dateOfSerial(serial: number): string {
  return addDays("1899-12-30", Math.floor(serial));
}

/** A cell of a column that is known to hold days, where a bare number is a day's or a serial date. */
export function dayCellOf(cell: string): DayMark | undefined {
  const text = narrow(cell);
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) return dayMarkOf(dateOfSerial(Number.parseInt(text, 10)));
  const [, number] = /^#?(\d{1,4})(?:[.,]0{0,2})?$/.exec(text) ?? [];
  if (number !== undefined) return { number: Number(number), rest: "" };
  const mark = dayMarkOf(cell);
  if (mark) return mark;
  const counted = /^\d{1,3}\s/.test(text) ? dayMarkOf(`Day ${cell}`) : undefined;
  return counted?.date || counted?.weekday !== undefined ? counted : undefined;
}

const DAY_RANGE = /^(\D{0,8}?)(\d{1,3}) ?(?:[-–—~〜]|to|a|à|bis) ?(\D{0,8}?)(\d{1,3})(?![\d/.:-])( ?[天日]目?)?/;

/** A range of day numbers: `Days 1–3`, `第4-5天`. A bare `1-3` counts only in a column that `holdsNumbers`. */
export function dayRangeOf(cell: string, holdsNumbers: boolean): { first: DayMark; last: DayMark } | undefined {
  const [whole = "", word = "", from, again = "", to, unit = ""] = DAY_RANGE.exec(narrow(cell.slice(0, 40))) ?? [];
  const isCounted = word ? dayMarkOf(`${word}${from}${unit}`)?.number !== undefined : holdsNumbers;
  if (!isCounted || (again && again !== word) || !(Number(to) > Number(from))) return undefined;
  const rest = cell.slice(whole.length).replace(LEADING_PUNCTUATION, "");
  // `Day 1 - 14 May` and `Day 1 - 3 temples` are one day.
  const runsOn = /^\s*\p{L}/u.test(cell.slice(whole.length));
  if (runsOn && (!word || /\d [-–—] \d/.test(whole) || dayMarkOf(cell)?.date)) return undefined;
  return { first: { number: Number(from), rest }, last: { number: Number(to), rest: "" } };
}
