// The bundled table of cities and regions, and the search for where a trip goes.

import type { Point } from "./geo.ts";
import { nameKey, queryKeys } from "./place-names.ts";

export interface City {
  name: string;
  key: string;
  /** An ISO 3166 code. */
  country: string;
  zone: string;
  /** To about 10 km. A region, such as Bali, has none. */
  point?: Point;
}

let table: City[] | undefined;

/** Loads the table on first use. The largest city is first. */
export async function loadCities(): Promise<readonly City[]> {
  const { default: rows } = await import("virtual:cities");
  table ??= rows.map(([name, country, zone, latitude, longitude]) => {
    const point = latitude === undefined || longitude === undefined ? undefined : { latitude, longitude };
    return { name, key: nameKey(name), country, zone, point };
  });
  return table;
}

/** Whether the city has this name in full. New York City and Frankfurt am Main are also known without their ends. */
export function isNamed({ key }: City, wanted: string): boolean {
  return key.startsWith(wanted) && /^($| city$| shi$| d c$| (am|an der|upon) )/.test(key.slice(wanted.length));
}

export interface Destination {
  name: string;
  /** The name of a city's country. */
  country?: string;
  zone: string;
  /** Its whole name was typed. */
  isExact: boolean;
}

const MAX_CITIES = 20;

interface Country {
  code: string;
  name: string;
  keys: string[];
}

let lastCountries: { cities: readonly City[]; locale: string; countries: Country[] } | undefined;

/** Each country's name in the reader's language, and the keys of its names in that, English and Chinese. */
function countriesOf(cities: readonly City[], locale: string): Country[] {
  if (lastCountries?.cities === cities && lastCountries.locale === locale) return lastCountries.countries;
  const namers = [locale, "en", "zh-Hant"].flatMap((language) =>
    (["long", "short"] as const).map((style) => new Intl.DisplayNames(language, { type: "region", style })),
  );
  const countries = [...new Set(cities.map(({ country }) => country))].map((code) => {
    const names = namers.map((namer) => namer.of(code) ?? code);
    return { code, name: names[0] ?? code, keys: [...names, ...(code === "US" ? ["USA"] : [])].map(nameKey) };
  });
  lastCountries = { cities, locale, countries };
  return countries;
}

/**
 * The countries, cities and regions that a name may mean: whole names first, then the largest. A country appears once
 * for each of its zones. A country after a comma narrows the cities: `Porto, Brazil`.
 */
export function searchDestinations(cities: readonly City[], query: string, locale: string): Destination[] {
  const [name = "", within = ""] = query.split(/[,，]/);
  const keys = queryKeys(name);
  const countries = countriesOf(cities, locale);
  const starting = (starts: string[]): Country[] =>
    countries.filter((country) => country.keys.some((key) => starts.some((start) => key.startsWith(start))));
  const wholeCountries = starting(within ? [] : keys).flatMap((country) => {
    const isExact = country.keys.some((key) => keys.includes(key));
    const zones = [...new Set(cities.filter((city) => city.country === country.code).map(({ zone }) => zone))];
    return zones.slice(0, isExact ? undefined : 1).map((zone) => ({ name: country.name, zone, isExact }));
  });
  const allowed = new Map(starting([nameKey(within)]).map((country) => [country.code, country.name]));
  const found = cities.filter((city) => keys.some((key) => city.key.startsWith(key)) && allowed.has(city.country));
  const isExact = (city: City): boolean => keys.some((key) => isNamed(city, key));
  const best = [...new Set([...found.filter(isExact), ...found])].slice(0, MAX_CITIES).map((city) => ({
    name: city.name,
    country: allowed.get(city.country),
    zone: city.zone,
    isExact: isExact(city),
  }));
  const distinct = new Map(best.map((city) => [`${city.name} ${city.country} ${city.zone}`, city]));
  return [...wholeCountries, ...distinct.values()].sort((a, b) => Number(b.isExact) - Number(a.isExact));
}
