// Parses date labels such as `4/7 二`: checks their weekdays, and infers the pattern for writing new ones.

import type { Problems } from "../../trip/problems.ts";
import { dateTokens, formatDay, type Script, WEEKDAYS, weekdayIn } from "../../trip/time/date-style.ts";
import { daysBetween, isDate } from "../../trip/time/dates.ts";
import type { ReadOptions } from "../format.ts";

/**
 * A label whose weekday disagrees with its date is a problem or, if asked, is corrected in place with a warning.
 * Returns the corrected labels by the day's position.
 */
export function checkWeekdays(
  days: readonly { day: { date?: string; isoDate: string }; path: string }[],
  { correctWeekdays }: ReadOptions,
  problems: Problems,
): Map<number, string> {
  const corrected = new Map<number, string>();
  const [usual] = scriptsOf(days.map(({ day }) => day.date ?? ""));
  for (const [index, { day, path }] of days.entries()) {
    const { date: label, isoDate: date } = day;
    const right = label && date ? correctionOf(label, date, usual) : undefined;
    if (!label || !right) continue;
    const params = { label, date, weekday: right.weekday, right: right.label };
    if (correctWeekdays) {
      problems.warn(`${path}.date`, "warning.weekday-corrected", params);
      day.date = right.label;
      corrected.set(index, right.label);
    } else problems.add(`${path}.date`, "problem.weekday", params);
  }
  return corrected;
}

/** A weekday character counts after 週 or 星期, before 曜, or alone; the 月 and 日 of `4月7日` and `7日` do not. */
const CJK =
  /(?<!\d)\d+\s*月\s*\d+\s*日|(?<![\d/.-])\d+日|\d日(?=[\s(（]*[日一二三四五六月火水木金土週周星])|(?<=週|周|星期|禮拜|礼拜)([日一二三四五六天])|([日月火水木金土])(?=曜)|(?<![^\P{sc=Han}日號号])([日一二三四五六月火水木金土])(?!\p{sc=Han}|\s*\d+\s*日)/gu;
const ENGLISH = /(?<![a-z])(?:sun|mon|tues?|wed(?:s|nes)?|thu(?:rs?)?|fri|sat(?:ur)?)(day)?(?![a-z])/i;

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

interface Weekday {
  index: number;
  text: string;
  /** 0 is Sunday. */
  day: number;
  /** 日 alone is Sunday in both Chinese and Japanese. */
  script?: Script;
}

function findWeekday(label: string): Weekday | undefined {
  const english = ENGLISH.exec(label);
  if (english) {
    const day = WEEKDAYS.en.findIndex((name) => name.toLowerCase() === english[0].slice(0, 3).toLowerCase());
    return { index: english.index, text: english[0], day, script: english[1] ? "english" : "en" };
  }
  for (const { index, 1: chinese, 2: japanese, 3: bare } of label.matchAll(CJK)) {
    const text = chinese ?? japanese ?? bare;
    if (!text) continue;
    const zh = WEEKDAYS.zh.indexOf(text === "天" ? "日" : text);
    const ja = WEEKDAYS.ja.indexOf(text);
    let script: Script | undefined;
    if (chinese || zh > 0) script = "zh";
    else if (japanese || ja > 0) script = "ja";
    return { index, text, day: Math.max(zh, ja), script };
  }
  return undefined;
}

function replaced(label: string, { index, text }: Weekday, by: string): string {
  return label.slice(0, index) + by + label.slice(index + text.length);
}

/** The scripts that these labels write weekdays in, the first used first. */
export function scriptsOf(labels: readonly string[]): Script[] {
  return [...new Set(labels.flatMap((label) => findWeekday(label)?.script ?? []))];
}

/** If the label's weekday disagrees with the date: the right weekday, and the label with it, in the label's own script. */
export function correctionOf(
  label: string,
  date: string,
  usual: Script = "zh",
): { weekday: string; label: string } | undefined {
  const found = findWeekday(label);
  if (!found) return undefined;
  const script = found.script ?? (usual === "ja" ? "ja" : "zh");
  const weekday = weekdayIn(script, date);
  return WEEKDAYS[script][found.day] === weekday ? undefined : { weekday, label: replaced(label, found, weekday) };
}

const NUMERIC_DATE = /^\s*(?:(\d{4})\s*[-/.年]\s*)?(\d\d?)\s*[-/.月]\s*(\d\d?)(?!\d|[-/.]\d)/;

/** The date that text such as `2027/4/7` or `4/7 三` starts with. Without a year it is the one nearest to `near`. */
export function dateNear(text: string, near: string): string | undefined {
  const [, year, month = "", day = ""] = NUMERIC_DATE.exec(text.normalize("NFKC")) ?? [];
  const years = year ? [year] : [-1, 0, 1].map((offset) => Number(near.slice(0, 4)) + offset);
  const distance = (date: string): number => Math.abs(daysBetween(near, date));
  return years
    .map((each) => `${each}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`)
    .filter(isDate)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Whether text is written as a whole date, such as `2027-02-31`, that no calendar has. */
export function isImpossibleDate(text: string, near: string): boolean {
  return /^\s*\d{4}([-/.])\d+\1\d+\s*$/.test(text) && !dateNear(text, near);
}

/** True if the label contains a month and day, in any order or style, that differ from `date`. */
export function namesOtherDate(label: string, date: string): boolean {
  const text = label.normalize("NFKC");
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const [, month = 0, day = 0] = date.split("-").map(Number);
  const named = MONTHS.findIndex((name) => new RegExp(`\\b${name}`, "i").test(text)) + 1;
  if (named > 0) return numbers.length > 0 && (named !== month || !numbers.includes(day));
  const at = numbers.indexOf(month);
  return numbers.length > 1 && (at < 0 || !numbers.toSpliced(at, 1).includes(day));
}

/** Turns a label into a pattern, replacing each number and month name with the first unused token that matches it. */
function patternOf(label: string, tokens: [string, string][]): string {
  const used = new Set<string>();
  const isPadded = /(?<!\d)0\d/.test(label);
  const usable = tokens.filter(([token]) => !(isPadded ? /^[MD]2?$/ : /^(MM|DD)2?$/).test(token));
  const ordered = [...usable, ...tokens];
  return label.replace(/\{[\w:]+\}|\d+|[A-Za-z]+/g, (piece) => {
    const part = (token: string): string => token.charAt(0) + (token.endsWith("2") ? "2" : "");
    const [token] = ordered.find(([token, text]) => text === piece && !used.has(part(token))) ?? [];
    if (!token) return piece;
    used.add(part(token));
    return `{${token}}`;
  });
}

/** The pattern that reproduces the most labels. Undefined if no label contains its date. */
export function dayStyleOf(days: readonly { label: string; date: string }[]): string | undefined {
  const sample = days.slice(0, 40);
  const [usual = "zh"] = scriptsOf(days.map(({ label }) => label));
  const styles = sample.map(({ label, date }) => {
    const weekday = findWeekday(label);
    return patternOf(weekday ? replaced(label, weekday, `{w:${weekday.script ?? usual}}`) : label, dateTokens(date));
  });
  const explained = (style: string): number =>
    sample.filter(({ label, date }) => formatDay(date, style) === label).length;
  const dated = [...new Set(styles)].filter((style) => /\{DD?\}/.test(style) && !/\d/.test(style));
  return dated.sort((a, b) => explained(b) - explained(a))[0];
}

export function spanStyleOf(label: string, first: string, last: string): string | undefined {
  const style = patternOf(label, [...dateTokens(first), ...dateTokens(last, "2")]);
  const isWhole = /\{DD?\}/.test(style) && /\{DD?2\}/.test(style) && !/\d/.test(style.replace(/\{\w+\}/g, ""));
  return isWhole ? style : undefined;
}
