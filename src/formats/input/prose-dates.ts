// Finds dates, clock times and parts of the day in prose.
import * as chrono from "chrono-node";
import type { PartOfDay } from "../../review/items/items.ts";
import type { WrittenDate } from "../sheet/dates.ts";
import { type TimeRange, timesOf } from "../sheet/times.ts";
import { narrow, plain } from "../sheet/words.ts";

/** Where something was found: `text.slice(index, index + length)`. */
export interface Span {
  index: number;
  length: number;
}

export interface FoundDate extends Span {
  date: WrittenDate;
  /** The last date of a range, such as `10-13 August`. */
  end?: WrittenDate;
}

export type FoundTime = Span & TimeRange & { start: number };

/** Only this much of a line is searched, which bounds the cost of any one line. */
const LONGEST_LINE = 1000;

const { en, de, fr, es, it, pt, nl, sv, fi, ru, uk, id, vi, ar } = chrono;
const LANGUAGES = Object.entries({ en, de, fr, es, it, pt, nl, sv, fi, ru, uk, id, vi, ar });

interface Calendar {
  /** Keyed by the first three letters of a month's name. */
  parsers: Map<string, Set<chrono.Chrono>>;
  weekdays: Map<string, number>;
}

let calendar: Calendar | undefined;
const stemOf = (word: string): string => plain(word).slice(0, 3);

/** Running every language on every line takes seconds, so a language is tried only where one of its months may be named. */
function calendarWords(): Calendar {
  if (calendar) return calendar;
  calendar = { parsers: new Map(), weekdays: new Map() };
  for (const [language, { strict }] of LANGUAGES) {
    const months = new Intl.DateTimeFormat(language, { day: "numeric", month: "long", timeZone: "UTC" });
    const weekdays = new Intl.DateTimeFormat(language, { weekday: "long", timeZone: "UTC" });
    for (let i = 0; i < 12; i++) {
      const name = months.formatToParts(Date.UTC(2023, i, 1)).find(({ type }) => type === "month")?.value ?? "";
      calendar.parsers.set(stemOf(name), (calendar.parsers.get(stemOf(name)) ?? new Set()).add(strict));
      const weekday = plain(weekdays.format(Date.UTC(2023, 0, 1 + i)));
      calendar.weekdays.set(weekday, i % 7).set(weekday.replace(/-feira$/, ""), i % 7);
    }
  }
  return calendar;
}

/** The weekday that a word names in full. 0 is Sunday. */
export function weekdayNamed(word: string): number | undefined {
  return calendarWords().weekdays.get(plain(word));
}

function writtenOf(parts: chrono.ParsedComponents | null | undefined): WrittenDate | undefined {
  if (!parts?.isCertain("day") || !parts.isCertain("month")) return undefined;
  const year = parts.isCertain("year") ? (parts.get("year") ?? undefined) : undefined;
  return { year, month: parts.get("month") ?? 0, day: parts.get("day") ?? 0, isOrderKnown: true };
}

/** A leap year, so that 29 February is a date. */
const REFERENCE = new Date(2028, 5, 15, 12);
const WORD_BY_NUMBER =
  /(?<=\d(?:st|nd|rd|th|er|[.º°])?[ -]?(?:de |of )?)\p{L}{3,}|(?<!\p{L})\p{L}{3,12}(?=\.?[ -]?\d)/gu;

function namedDates(text: string): FoundDate[] {
  const words = text.match(WORD_BY_NUMBER) ?? [];
  const parsers = new Set(words.flatMap((word) => [...(calendarWords().parsers.get(stemOf(word)) ?? [])]));
  if (parsers.size === 0) return [];
  // Clock times are hidden, or they would join the date, and their hour could be taken for a year.
  const bare = text.replace(CLOCK_WITH_UNIT, (clock) => "¤".repeat(clock.length));
  const found: FoundDate[] = [];
  for (const parser of parsers) {
    for (const { index, text: written, start, end } of parser.parse(bare, REFERENCE)) {
      const date = writtenOf(start);
      const last = writtenOf(end);
      if (!date || !/\p{L}{3}/u.test(written)) continue;
      if (last?.year && !date.year) date.year = last.year - Number(last.month < date.month);
      if (date.year && !written.includes(String(date.year)) && !/[-/']\d\d$|\d\p{L}{3}\d\d$/u.test(written)) {
        date.year = undefined;
        if (last) last.year = undefined;
      }
      found.push({ index, length: written.length, date, end: last });
    }
    if (found.length >= words.length || found.some(({ date }) => date.year)) break;
  }
  return found;
}

const YEAR_FIRST = /(?<![\d/.-])(20\d\d)[-/.] ?(\d\d?)[-/.] ?(\d\d?)(?!\d)/g;
const WITH_UNITS = /(?<!\d)(?:(\d{4}) ?[年년] ?)?(\d\d?) ?[月월] ?(\d\d?) ?[日일號号]/g;
const YEAR_LAST = /(?<![\d/.-])(\d\d?)([-/.])(\d\d?)\2(20\d\d|\d\d)(?![-/.:]?\d)/g;

function numericDates(text: string): FoundDate[] {
  const ordered = [...text.matchAll(YEAR_FIRST), ...text.matchAll(WITH_UNITS)].map((match) => {
    const [year, month = 0, day = 0] = match.slice(1).map((part) => Number(part) || undefined);
    return { index: match.index, length: match[0].length, date: { year, month, day, isOrderKnown: true } };
  });
  const open = [...text.matchAll(YEAR_LAST)].map(({ 0: all, 1: first, 2: mark, 3: second, 4: year, index }) => ({
    index,
    length: all.length,
    date: {
      year: 2000 + (Number(year) % 100),
      month: Number(first),
      day: Number(second),
      isOrderKnown: false,
      isDotted: mark === ".",
    },
  }));
  return [...ordered, ...open].filter(
    ({ date: { month, day } }) => Math.min(month, day) <= 12 && Math.max(month, day) <= 31,
  );
}

/**
 * The dates in a line that state a day and a month, in order. `3/4` without a year is not one, since it may be a
 * fraction. Resolve them with `dateOf` or `datingOf`.
 */
export function datesIn(line: string): FoundDate[] {
  const text = narrow(line.slice(0, LONGEST_LINE));
  if (!/\d/.test(text)) return [];
  const all = [...numericDates(text), ...namedDates(text)].sort((a, b) => a.index - b.index || b.length - a.length);
  let end = 0;
  return all.filter(({ index, length }) => {
    if (index < end) return false;
    end = index + length;
    return true;
  });
}

const MERIDIEM = String.raw` ?[ap]\.?m\b\.?`;
const HALF_DAY = "(?:(?:上午|下午|早上|晚上|中午|傍晚|凌晨|清晨|午前|午後|오전|오후) ?)?";
const WITH_UNIT = [
  String.raw`\d\d?:[0-5]\d(?::[0-5]\d)?(?:${MERIDIEM}| ?(?:uhr|hrs?|h)\b)?`,
  String.raw`\d\d?(?:\.[0-5]\d)?(?:${MERIDIEM}| ?uhr\b)`,
  // No price or date is written as `06.30`, and none has a zone.
  String.raw`0\d\.(?:00|30|45)(?![.\d])|\d\d?\.[0-5]\d(?= ?(?:wib|wita?)\b| ?น\.)`,
  String.raw`(?<=\b(?:jam|pukul|ore|alle|klo|kl\.) )\d\d?\.[0-5]\d(?![.\d])`,
  String.raw`\d\d?h[0-5]\d\b`,
  String.raw`\d\d? ?[時点點时시](?![間间간])(?: ?[半반]| ?\d\d? ?[分분])?`,
].join("|");
const CLOCK_WITH_UNIT = new RegExp(String.raw`(?<!\d)(?:${WITH_UNIT})`, "g");
const TO = " ?(?:[-‐–—−~〜→]|to|until|till|bis|às?|a|alle|até|hasta|tot|до|sampai|至|到|から) ?";

function rangePattern(clock: string): RegExp {
  const one = `${HALF_DAY}(?:${clock})`;
  const bareStart = String.raw`\d\d?${TO}(?=\d\d?(?:[:.]\d\d)?(?:${MERIDIEM}| ?uhr))`;
  return new RegExp(String.raw`(?<![\d:.$€£¥])(?:${bareStart})?${one}(?:${TO}${one})?(?!\d)`, "g");
}

const SURE_TIMES = rangePattern(WITH_UNIT);
const LOOSE_TIMES = rangePattern(
  String.raw`\d\d?(?::[0-5]\d)?[ap](?![a-z.])|${WITH_UNIT}|\d\d?\.[0-5]\d(?![.\d])|\d\d? ?h\b|noon\b`,
);

/**
 * The clock times and ranges in a line, in order, as minutes after midnight. `isLoose` also accepts `7.30` and `9h`,
 * which may be a price or a length anywhere but at the start of an entry.
 */
export function timesIn(line: string, isLoose = false): FoundTime[] {
  if (!/[\d０-９]|noon/i.test(line)) return [];
  const text = narrow(line.slice(0, LONGEST_LINE));
  const pattern = isLoose ? LOOSE_TIMES : SURE_TIMES;
  // `matchAll` copies its pattern, which costs more than a search.
  if (text.search(pattern) < 0) return [];
  return [...text.matchAll(pattern)].flatMap(({ 0: written, index }) => {
    const times = timesOf(
      written.replace(/(?<=\d[ap])(?![a-z.])/g, "m").replace(/(?<=\d) ?h\b/g, written.includes(":") ? "" : ":00"),
    );
    return times?.start === undefined ? [] : { ...times, start: times.start, index, length: written.length };
  });
}

const PARTS: Record<PartOfDay, string> = {
  morning:
    "morning,am,sunrise,morgen,morgens,vormittag,vormittags,matin,matinée,mañana,mattina,mattino,mattinata,manhã,ochtend,morgon,förmiddag,aamu,aamupäivä,утро,утром,ранок,вранці,зранку,rano,pagi,sáng,صباح,الصباح,صباحا,صباحًا,早,上午,早上,早晨,清晨,午前,午前中,朝,早朝,오전,아침,sabah,ráno,dopoledne,formiddag,reggel,délelőtt,dimineața,πρωί,בוקר,เช้า,ช่วงเช้า,सुबह",
  midday:
    "midday,mid-day,mid day,noon,lunchtime,mittag,mittags,midi,mediodía,mezzogiorno,meio-dia,keskipäivä,полдень,południe,siang,trưa,الظهر,ظهرا,ظهرًا,午,中午,日中,午間,午间,昼,お昼,正午,낮,öğle,öğlen,poledne,prânz,μεσημέρι,צהריים,เที่ยง,กลางวัน",
  afternoon:
    'afternoon,pm,nachmittag,nachmittags,après-midi,tarde,pomeriggio,middag,namiddag,eftermiddag,iltapäivä,день,днём,после обеда,вдень,після обіду,popołudnie,po południu,sore,chiều,بعد الظهر,العصر,下午,午後,午后,오후,öğleden sonra,odpoledne,ettermiddag,délután,după-amiaza,απόγευμα,אחר הצהריים,אחה"צ,บ่าย,ช่วงบ่าย,दोपहर',
  evening:
    "evening,sunset,abend,abends,soir,soirée,noche,sera,serata,noite,avond,kväll,ilta,вечер,вечером,вечір,ввечері,увечері,wieczór,wieczorem,malam,tối,مساء,المساء,مساءً,晚,傍晚,晚上,晚間,晚间,黃昏,黄昏,夕方,夜,저녁,akşam,večer,aften,kveld,seara,βράδυ,ערב,เย็น,ช่วงเย็น,ค่ำ,शाम",
  night:
    "night,nacht,nachts,nuit,notte,natt,yö,ночь,ночью,ніч,đêm,الليل,夜間,夜间,夜晚,深夜,밤,gece,noc,éjszaka,noaptea,νύχτα,לילה,กลางคืน,रात",
};
const PART_OF = new Map(
  Object.entries(PARTS).flatMap(([part, words]) => words.split(",").map((word) => [plain(word), part as PartOfDay])),
);
const BEFORE_PART =
  /^(?:(?:in the|at|early|late|mid|am|spater|spaten|fruher|fruhen|le|la|dans|en|light|lazy|free|(?:fin|final|fim|inicio|debut|milieu|meio) d[eao]|fin d'|debut d'|media|tard[ao]|prim[ao]|por la|al|nel|di|in|de|pela|a|'s|pa|buoi)[ -]|l['’])+/;

/** The part of the day that a label names, such as `Late afternoon` or `下午`. Of `Morning/Afternoon`, it is the first. */
export function partOfDayOf(label: string): PartOfDay | undefined {
  if (label.length > 40) return undefined;
  const parts = plain(label)
    .split(/\s*(?:[/&+~～–・]| - | to | and )\s*/)
    .map(
      (words) =>
        PART_OF.get(words.trim()) ??
        PART_OF.get(
          words
            .trim()
            .replace(BEFORE_PART, "")
            .replace(/ hari$/, ""),
        ),
    );
  return parts.every(Boolean) ? parts[0] : undefined;
}
