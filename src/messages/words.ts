import { createInstance } from "i18next";
import type { Param, Params } from "../trip/message.ts";
import { type Arguments, type Key, type Language, loadCatalogue, type Texts } from "./catalogue.ts";
import { type Formatting, formattingFor } from "./formatting.ts";

/**
 * One language's words. A text may format a parameter by naming any function of `Formatting` that takes one value, or
 * `duration`: `{{date, day}}`, `{{pin, clock}}`, `{{minutes, duration}}`. `count` chooses between `_one` and `_other`,
 * and `context` chooses a variant with that ending.
 */
export interface Words extends Formatting {
  language: Language;
  locale: string;
  /** Translates a key that is known at compile time. */
  t<K extends Key>(key: K, ...params: Arguments<K>): string;
  /** Translates a message or parameter that the core produced at run time. */
  say(value: Param): string;
  /** `1 h 30` */
  duration(minutes: number): string;
  /** Fetches the rest of the catalogue. Resolves to true if a missing key was rendered blank in the meantime. */
  complete(): Promise<boolean>;
}

const DEFAULT_LOCALES: Record<Language, string> = { en: "en-GB", "zh-Hant": "zh-Hant-TW-u-hc-h23" };
const FORMATS = [
  "day",
  "longDay",
  "date",
  "weekday",
  "time",
  "clock",
  "zone",
  "number",
  "distance",
  "duration",
] as const;

// User text must not be interpolated, so `{` and `$` are swapped for Unicode noncharacters while i18next runs.
const mask = (text: string): string => text.replaceAll("{", "\ufdd0").replaceAll("$", "\ufdd1");
const unmask = (text: string): string => text.replaceAll("\ufdd0", "{").replaceAll("\ufdd1", "$");

/** Loads the whole catalogue, or uses only `part` until `complete` is called. */
export async function wordsFor(
  language: Language,
  locale: string = DEFAULT_LOCALES[language],
  part?: Texts,
): Promise<Words> {
  let whole = !part;
  let missed = false;
  const i18n = createInstance();
  await i18n.init({
    lng: language,
    load: "currentOnly",
    fallbackLng: false,
    resources: { [language]: { translation: { ...(part ?? (await loadCatalogue(language))) } } },
    keySeparator: false,
    nsSeparator: false,
    initAsync: false,
    interpolation: { escapeValue: false },
    parseMissingKeyHandler: (key) => {
      missed = true;
      return whole ? key : "";
    },
  });
  const complete = async (): Promise<boolean> => {
    const texts = await loadCatalogue(language);
    if (whole) return false;
    i18n.addResourceBundle(language, "translation", texts);
    whole = true;
    return missed;
  };

  const translate = (key: string, params?: Params): string => {
    // Most texts have no placeholders, and a direct lookup is much faster than `i18n.t`.
    const plain = params ? undefined : i18n.getResource(language, "translation", key);
    return plain ?? fill(key, params ?? {});
  };
  const fill = (key: string, params: Params): string => {
    const translated = Object.entries(params).map(([name, value]) => [
      name,
      typeof value === "number" ? value : mask(say(value)),
    ]);
    const { count, context } = params as { count?: number; context?: string };
    return unmask(i18n.t(key, { count, context, replace: Object.fromEntries(translated) }));
  };
  const say = (value: Param): string => {
    if (Array.isArray(value)) return value.map(say).join(translate("list.separator"));
    return typeof value === "object" ? translate(value.code, value.params) : String(value);
  };
  const duration = (total: number): string => {
    const hours = Math.floor(total / 60);
    const minutes = Math.round(total % 60);
    if (hours === 0) return translate("duration.minutes", { minutes });
    if (minutes === 0) return translate("duration.hours", { hours });
    return translate("duration.both", {
      hours,
      minutes: language === "en" ? String(minutes).padStart(2, "0") : minutes,
    });
  };

  const t = (key: string, params?: object): string => translate(key, params as Params);
  const words: Words = { ...formattingFor(locale), language, locale, t, say, duration, complete };
  for (const name of FORMATS) i18n.services.formatter?.add(name, (value) => words[name](value as never));
  return words;
}
