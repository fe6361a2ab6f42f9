import { LANGUAGES, type Language, languageFor } from "../../../messages/catalogue.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const CLOCKS = ["auto", "h23", "h12"] as const;
export const DISTANCES = ["auto", "metric", "ussystem"] as const;

/** Display settings, stored per browser. */
export interface Preferences {
  language: Language;
  theme: (typeof THEMES)[number];
  clock: (typeof CLOCKS)[number];
  distance: (typeof DISTANCES)[number];
  /** Single-key shortcuts. They can be turned off because dictation triggers them by accident. */
  letterKeys: "on" | "off";
}

const PREFIX = "wendbook.";

function remembered<T extends string>(name: keyof Preferences, choices: readonly T[]): T | undefined {
  try {
    return choices.find((choice) => choice === localStorage.getItem(PREFIX + name));
  } catch {
    return undefined;
  }
}

export function readPreferences(): Preferences {
  return {
    language: remembered("language", LANGUAGES) ?? languageFor(navigator.languages),
    theme: remembered("theme", THEMES) ?? "system",
    clock: remembered("clock", CLOCKS) ?? "auto",
    distance: remembered("distance", DISTANCES) ?? "auto",
    letterKeys: remembered("letterKeys", ["on", "off"]) ?? "on",
  };
}

export function isPreferenceKey(key: string): boolean {
  return Object.keys(readPreferences()).some((name) => key === PREFIX + name);
}

export function rememberPreferences(chosen: Partial<Preferences>): void {
  try {
    for (const [name, value] of Object.entries(chosen)) localStorage.setItem(PREFIX + name, value);
  } catch {
    // Where storage is blocked, the choice lasts until the page is closed.
  }
}

export function applyPreferences({ language, theme }: Preferences): void {
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;
}

/** The locale for dates and times: the browser's own variety of English if it has one, and the chosen clock and units. */
export function localeFor(
  { language, clock, distance }: Pick<Preferences, "language" | "clock" | "distance">,
  browser: readonly string[],
): string {
  const english = browser.find((tag) => /^en(-[A-Z]{2})?$/i.test(tag)) ?? "en-GB";
  const base = language === "en" ? english : "zh-Hant-TW";
  // Timetables in Taiwan use the 24-hour clock, although the locale's data says otherwise.
  const usual = language === "en" ? undefined : "h23";
  const cycle = clock === "auto" ? usual : clock;
  // English is also shown to those whose own language is missing, and they think in kilometres.
  const system = distance === "auto" ? browser[0] !== base && "metric" : distance;
  const choices = [cycle && `-hc-${cycle}`, system && `-ms-${system}`].filter(Boolean).join("");
  return choices ? `${base}-u${choices}` : base;
}
