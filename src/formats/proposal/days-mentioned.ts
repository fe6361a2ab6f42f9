// Finds the days that a request in English or Chinese is about. It is a guess, which the person sees and can change.
import { pushTo } from "../../trip/groups.ts";
import { daysOf, stopsOf } from "../../trip/queries.ts";
import { escapeRegExp } from "../../trip/text/names.ts";
import { searchable } from "../../trip/text/search.ts";
import { WEEKDAYS } from "../../trip/time/date-style.ts";
import { weekdayOf } from "../../trip/time/dates.ts";
import type { Day, Plan } from "../../trip/trip.ts";
import { dayMarkOf } from "../sheet/dates.ts";

/** Only the start of a request is searched, because this runs on each keystroke. */
const SEARCHED_LENGTH = 2_000;
/** A name on more days than this, such as "Lunch" or the hotel's, does not point to a day. */
const MOST_DAYS_PER_NAME = 3;

const CARDINALS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const NUMBER = String.raw`\d{1,3}(?![\d:])|[一二三四五六七八九十]{1,3}|\b(?:${CARDINALS.join("|")})\b`;
const THROUGH = "[-–~到至]|to|through";
const NUMBER_LIST = `(?:${NUMBER})(?: ?(?:${THROUGH}|,? ?and|[,&、和與跟]) ?(?:${NUMBER}))*`;
/** After "day" in the singular, "and 2" or "to 9" is more often a quantity or an hour than another day. */
const DAY_NUMBERS = new RegExp(
  String.raw`\bdays (${NUMBER_LIST})|\bday ?((?:${NUMBER})(?:[-–~](?:${NUMBER}))?)|第 ?(${NUMBER_LIST}) ?[天日晚]`,
  "g",
);
const NUMBER_IN_LIST = new RegExp(`(${THROUGH})? ?(${NUMBER})`, "g");
const ORDINAL = String.raw`${ORDINALS.join("|")}|last|final|\d{1,3}(?:st|nd|rd|th)`;
const ORDINAL_DAY = new RegExp(
  String.raw`\b(${ORDINAL}) (?:day|morning|afternoon|evening|night)\b|(最後)一[天日晚]`,
  "g",
);
const WEEKDAY = new RegExp(
  String.raw`(?:\b(every|each|${ORDINAL}) |(每|最後|第[一二三四五])一?個?)?` +
    String.raw`(?:\b(${WEEKDAYS.english.join("|")}|mon|tues?|wed|thu(?:rs?)?|fri|weekend)(s)?\b|(?:星期|禮拜|礼拜|[週周])([日一二三四五六天末]))`,
  "gi",
);
const DATE_START = /(?<![\d:/.-])\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/g;
const DAY_OF_MONTH = /\bthe (\d\d?)(?:st|nd|rd|th)\b(?! (?:day|of|\w+day))|(?<![\d月第] ?)(\d\d?) ?[號号]/g;
const HAN = /\p{Script=Han}/u;

const numberOf = (text: string): number => CARDINALS.indexOf(text) + 1 || (dayMarkOf(`第${text}天`)?.number ?? 0);

/** The index for `Array.at` that an ordinal such as "second", "3rd", "第二" or "last" stands for. */
function indexOf(ordinal: string): number {
  if (/last|final|最後/.test(ordinal)) return -1;
  return (ORDINALS.indexOf(ordinal) + 1 || Number.parseInt(ordinal, 10) || numberOf(ordinal.slice(1))) - 1;
}

function byNumber(days: Day[], text: string): Day[] {
  const listed = [...text.matchAll(DAY_NUMBERS)].flatMap((match) => {
    const items = [...(match.slice(1).find(Boolean) ?? "").matchAll(NUMBER_IN_LIST)];
    return items.flatMap(([, through, number = ""], i) => {
      const first = through ? (items[i - 1]?.[2] ?? number) : number;
      return days.slice(Math.max(numberOf(first) - 1, 0), numberOf(number));
    });
  });
  const ordinals = [...text.matchAll(ORDINAL_DAY)].flatMap(([, en, zh]) => days.at(indexOf(en ?? zh ?? "")) ?? []);
  return [...listed, ...ordinals];
}

function byDate(days: Day[], text: string): Day[] {
  const on = (month: number | undefined, day: number): Day[] =>
    days.filter(({ date }) => Number(date.slice(8)) === day && (!month || Number(date.slice(5, 7)) === month));
  const dated = [...text.matchAll(DATE_START)].flatMap(({ index }) => {
    const rest = text.slice(index);
    const { date } = dayMarkOf(rest) ?? {};
    if (date?.isOrderKnown) return on(date.month, date.day);
    // "2-3 hours" and "1.5 km" are no dates.
    return date && /^\d+\//.test(rest) ? [...on(date.month, date.day), ...on(date.day, date.month)] : [];
  });
  return [...dated, ...[...text.matchAll(DAY_OF_MONTH)].flatMap(([, en, zh]) => on(undefined, Number(en ?? zh)))];
}

/** A weekday that the trip has several times means one that is `known` already, else the next from the open day. */
function byWeekday(days: Day[], text: string, known: Day[], open: Day): Day[] {
  return [...text.matchAll(WEEKDAY)].flatMap(([, whichEn, whichZh, english, plural, chinese = ""]) => {
    const which = whichEn ?? whichZh;
    const named = english
      ? WEEKDAYS.en.findIndex((name) => english.startsWith(name.toLowerCase()))
      : WEEKDAYS.zh.indexOf(chinese.replace("天", "日"));
    const weekdays = named < 0 ? [6, 0] : [named];
    return weekdays.flatMap((weekday) => {
      const all = days.filter(({ date }) => weekdayOf(date) === weekday);
      if (plural || /every|each|每/.test(which ?? "")) return all;
      if (which) return all.at(indexOf(which)) ?? [];
      return all.find((day) => known.includes(day)) ?? all.find(({ date }) => date >= open.date) ?? all.slice(-1);
    });
  });
}

/** Runs of capitalised words that do not start a sentence, and of three Chinese characters: likely parts of names. */
function likelyNames(request: string): string[] {
  const capitalised = request.match(/(?<=[\p{L}\d,;] ?)(?<![A-Za-z])\p{Lu}[\p{Ll}'’-]{2,}(?: \p{Lu}[\p{Ll}'’-]+)*/gu);
  const chinese = [...request.matchAll(/(?=(\p{Script=Han}{3}))/gu)].map(([, run = ""]) => run);
  return [...(capitalised ?? []), ...chinese].map((name) => searchable(name));
}

function holds(text: string, name: string): boolean {
  if (!text.includes(name)) return false;
  return HAN.test(name) || new RegExp(`(?<![a-z\\d])${escapeRegExp(name)}(?![a-z\\d])`).test(text);
}

type Names = [name: string, days: Day[]][];

function namesOn(plan: Plan, days: Day[]): Names {
  const daysByName = new Map<string, Day[]>();
  for (const day of days) {
    const stops = stopsOf(plan, day.id).flatMap(({ title, placeId }) => [title, plan.places.get(placeId ?? "")?.name]);
    for (const name of [day.title, day.location, ...stops]) {
      if (name && name.length > 1) pushTo(daysByName, searchable(name), day);
    }
  }
  return [...daysByName];
}

/** The days that have a matching name, or none if they are too many to point to a day. */
function daysWith(names: Names, matches: (name: string) => boolean): Day[] {
  const found = new Set(names.flatMap(([name, days]) => (matches(name) ? days : [])));
  return found.size <= MOST_DAYS_PER_NAME ? [...found] : [];
}

/** For each name in the request, whole or in part, the days that have it. */
function byName(names: Names, request: string): Day[][] {
  const text = searchable(request);
  const whole = names.flatMap(([name]) => (holds(text, name) ? name : []));
  // "Castle" is not meant where the request says "Castle Gardens".
  const longest = whole.filter((name) => !whole.some((other) => other !== name && holds(other, name)));
  const parts = likelyNames(request).filter((part) => !whole.some((name) => name.includes(part)));
  return [
    ...longest.map((wanted) => daysWith(names, (name) => name === wanted)),
    ...parts.map((part) => daysWith(names, (name) => holds(name, part))),
  ];
}

/** A weak sign, for requests typed without capitals: a word that begins a name. */
function byFirstWord(names: Names, request: string): Day[] {
  const words = new Set(searchable(request).match(/[a-z]{4,}/g));
  return [...words].flatMap((word) => daysWith(names, (name) => name.startsWith(word) && holds(name, word)));
}

/** The days that the request names, in the trip's order. If it clearly names none, they include the open day. */
export function daysMentioned(plan: Plan, request: string, openDayId?: string): Day[] {
  const days = daysOf(plan);
  const open = plan.days.get(openDayId ?? "") ?? days[0];
  if (!open) return [];
  const start = request.slice(0, SEARCHED_LENGTH).normalize("NFKC");
  const text = start.toLowerCase();
  const names = namesOn(plan, days);
  const exact = [...byNumber(days, text), ...byDate(days, text)];
  const found = byName(names, start);
  const stated = [...exact, ...byWeekday(days, text, [...exact, ...found.flat()], open)];
  // A name that is on a stated day means that one.
  const clear = [...stated, ...found.filter((some) => !some.some((day) => stated.includes(day))).flat()];
  const mentioned = new Set(clear.length > 0 ? clear : [open, ...byFirstWord(names, start)]);
  return days.filter((day) => mentioned.has(day));
}
