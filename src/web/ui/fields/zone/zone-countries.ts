import { searchable } from "../../../../trip/text/search.ts";
import { isMuchVisited } from "./zone-cities.ts";

/** Older browsers have the property, newer ones the method, and some neither. */
type Zoned = Intl.Locale & { getTimeZones?(): string[]; timeZones?: string[] };

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** The zones of the country that has this name in the reader's language or in English, the most visited first. */
export function zonesOfCountry(name: string, locale: string): string[] {
  const wanted = searchable(name.trim());
  const namers = [locale, "en"].flatMap((language) =>
    (["long", "short"] as const).map(
      (style) => new Intl.DisplayNames(language, { type: "region", style, fallback: "none" }),
    ),
  );
  const region = CODES.find((code) => namers.some((names) => searchable(names.of(code) ?? code) === wanted));
  if (!region) return [];
  const country: Zoned = new Intl.Locale("und", { region });
  const zones = country.getTimeZones?.() ?? country.timeZones ?? [];
  return zones.toSorted((a, b) => Number(isMuchVisited(b)) - Number(isMuchVisited(a)));
}
