// Detects the language that a page's author wrote in. The page uses it for every reader.
import { type Formatting, formattingFor } from "../messages/formatting.ts";
import { daysIn, type Journey } from "../publish/public-view.ts";
import { itemsOf, type Recommendations } from "../publish/recommendations.ts";
import en from "./words/en.ts";
import ja from "./words/ja.ts";
import zhHant from "./words/zh-Hant.ts";

const TEXTS = { en, "zh-Hant": zhHant, ja };
export type PageLanguage = keyof typeof TEXTS;
export type PageWords = typeof en & { language: PageLanguage; format: Formatting };

const made: Partial<Record<PageLanguage, PageWords>> = {};

export function pageWords(language: PageLanguage): PageWords {
  made[language] ??= { ...TEXTS[language], language, format: formattingFor(`${TEXTS[language].locale}-u-hc-h23`) };
  return made[language];
}

/** A journey's dates. The packet's form, "2027.1.1 – 1.4", is usual in Chinese and Japanese but not in English. */
export function spanOf({ language, format }: PageWords, { span, dates }: Journey): string | undefined {
  return language === "en" && dates ? format.span(...dates) : span;
}

/** A Chinese or Japanese character says about as much as this many letters. */
const LETTERS_PER_CHARACTER = 3;
/** Japanese prose is far above this share of hiragana, and Chinese prose that names Japanese places far below. */
const HIRAGANA_SHARE = 0.15;
const SAMPLE = 4000;

/** Uses the prose, because names are often in the local language. Falls back to names if there is no prose. */
export function languageOf(prose: (string | undefined)[], names: (string | undefined)[]): PageLanguage {
  const written = prose.join("");
  const text = (written.trim() ? written : names.join("")).slice(0, SAMPLE);
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const han = count(/\p{sc=Han}/gu);
  const hiragana = count(/\p{sc=Hira}/gu);
  const katakana = count(/\p{sc=Kana}/gu);
  const characters = han + hiragana + katakana;
  if (characters * LETTERS_PER_CHARACTER <= count(/\p{L}/gu) - characters) return "en";
  return hiragana > characters * HIRAGANA_SHARE || katakana > han ? "ja" : "zh-Hant";
}

export function languageOfJourney(journey: Journey): PageLanguage {
  const days = daysIn(journey);
  const prose = days.flatMap(({ title, description, narrative }) => [title, description, ...narrative]);
  const names = days.flatMap(({ stops }) => stops.map(({ title }) => title));
  const language = languageOf([journey.title, ...prose], names);
  // Japanese headings may be all kanji, so check the weekday names too.
  const hasJapaneseDays = days.some(({ dateLabel = "" }) => /[火水木金土]|曜/.test(dateLabel));
  return language === "zh-Hant" && hasJapaneseDays && !/[的，]/.test(prose.join("")) ? "ja" : language;
}

export function languageOfRecommendations(page: Recommendations): PageLanguage {
  return languageOf([page.title, page.intro, ...itemsOf(page).map(({ why }) => why)], []);
}
