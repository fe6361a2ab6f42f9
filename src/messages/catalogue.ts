import type { Param } from "../trip/message.ts";
import type en from "./locales/en/index.ts";

export const LANGUAGES = ["en", "zh-Hant"] as const;
export type Language = (typeof LANGUAGES)[number];

type English = typeof en;
type Plural = "_one" | "_other";
type Placeholders<T> = T extends `${string}{{${infer Inside}}}${infer Rest}`
  ? (Inside extends `${infer Name},${string}` ? Name : Inside) | Placeholders<Rest>
  : never;

/** The placeholder names in each key's text. One mapped type, so that the compiler evaluates it once and lazily. */
type PlaceholdersByKey = {
  [K in keyof English as K extends `${infer Stem}${Plural}` ? Stem : K]: Placeholders<English[K]>;
};

/** A key of the catalogue, without its plural ending. */
export type Key = keyof PlaceholdersByKey;

export type Arguments<K extends Key> = [PlaceholdersByKey[K]] extends [never]
  ? [params?: { count?: number }]
  : [params: Record<PlaceholdersByKey[K] & string, Param> & { count?: number }];

/** One area of the catalogue in Chinese, which has no singular. */
export type Chinese<Area> = Record<Exclude<keyof Area, `${string}_one`>, string>;

/** The best language for a list of preferences, such as a browser's or an `Accept-Language` header's. */
export function languageFor(preferences: readonly string[]): Language {
  const known = preferences.find((tag) => /^\s*(en|zh)(?![a-z])/i.test(tag));
  return known && /^\s*zh/i.test(known) ? "zh-Hant" : "en";
}

export type Texts = Record<string, string>;

export async function loadCatalogue(language: Language): Promise<Texts> {
  return (await (language === "en" ? import("./locales/en/index.ts") : import("./locales/zh-Hant/index.ts"))).default;
}

/** The part of the catalogue that a browser needs before the planner is usable. */
export async function loadFirstScreenTexts(language: Language): Promise<Texts> {
  return (
    await (language === "en" ? import("./locales/en/first-screen.ts") : import("./locales/zh-Hant/first-screen.ts"))
  ).default;
}
