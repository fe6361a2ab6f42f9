// Dates in the style that a traveller wrote them. A style is a pattern such as `{M}/{D} {w:zh}`.
import { weekdayOf } from "./dates.ts";

export const DEFAULT_DAY_STYLE = "{M}/{D} {w:en}";
export const DEFAULT_SPAN_STYLE = "{Y}.{M}.{D} – {M2}.{D2}";

const ENGLISH = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS = "January February March April May June July August September October November December".split(" ");

/** Each script's names, from Sunday. */
export const WEEKDAYS = {
  zh: [..."日一二三四五六"],
  ja: [..."日月火水木金土"],
  en: ENGLISH.map((name) => name.slice(0, 3)),
  english: ENGLISH,
};
export type Script = keyof typeof WEEKDAYS;

export function weekdayIn(script: Script, date: string): string {
  return WEEKDAYS[script][weekdayOf(date)] ?? "";
}

/** The text of each token for a date. When a style is inferred, an ambiguous number goes to the first token it fits. */
export function dateTokens(date: string, suffix = ""): [token: string, text: string][] {
  const [year = "", month = "", day = ""] = date.split("-");
  const name = MONTHS[Number(month) - 1] ?? "";
  const parts = { Y: year, M: `${+month}`, D: `${+day}`, MM: month, DD: day, Mon: name.slice(0, 3), Month: name };
  return Object.entries(parts).map(([token, text]) => [token + suffix, text]);
}

function fill(style: string, tokens: [string, string][]): string {
  const texts = new Map(tokens);
  return style.replace(/\{([\w:]+)\}/g, (whole, token: string) => texts.get(token) ?? whole);
}

export function formatDay(date: string, style: string = DEFAULT_DAY_STYLE): string {
  const weekdays = (Object.keys(WEEKDAYS) as Script[]).map((script): [string, string] => [
    `w:${script}`,
    weekdayIn(script, date),
  ]);
  return fill(style, [...dateTokens(date), ...weekdays]);
}

/** Falls back to the default style if the range covers two months and the style shows only one. */
export function formatSpan(first: string, last: string, style: string = DEFAULT_SPAN_STYLE): string {
  const fits = first.slice(0, 7) === last.slice(0, 7) || (style.match(/\{M\w*\}/g) ?? []).length > 1;
  return fill(fits ? style : DEFAULT_SPAN_STYLE, [...dateTokens(first), ...dateTokens(last, "2")]);
}
