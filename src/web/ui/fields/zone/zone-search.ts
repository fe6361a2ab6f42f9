import { type City, searchDestinations } from "../../../../schedule/places/cities.ts";
import { nameKey } from "../../../../schedule/places/place-names.ts";
import { matcher } from "../../../../trip/text/search.ts";
import { isZone } from "../../../../trip/time/zone.ts";
import { zoneName } from "./zone-name.ts";

/**
 * The zones that a city, a country, a zone's name or an offset may mean, best first. A whole name comes before a part of
 * one, so "Porto" is Europe/Lisbon before Africa/Porto-Novo. Until `cities` has loaded, only whole names are matched.
 */
export function searchZones(query: string, locale: string, cities: readonly City[] | undefined): string[] {
  const listed = [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC"])];
  const typed = query.trim().replace(/^(UTC|GMT)(?=[+-])/i, "");
  if (typed === "") return listed;
  if (/^[+-]/.test(typed)) return isZone(typed) ? [typed] : [];
  const key = nameKey(typed);
  const named = listed.filter((zone) => [zone, zone.split("/").at(-1) ?? ""].some((name) => nameKey(name) === key));
  // A browser lists one spelling of each zone, such as Calcutta, and accepts the others, such as Kolkata.
  const city = typed.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()).replaceAll(" ", "_");
  const regions = new Set(listed.map((zone) => zone.split("/")[0]));
  const spellings = city.includes("/") ? [city] : [...regions].map((region) => `${region}/${city}`);
  const whole = named.length > 0 ? named : spellings.filter(isZone);
  if (!cities) return whole;
  const places = searchDestinations(cities, typed, locale);
  const exact = places.filter(({ isExact }) => isExact).map(({ zone }) => zone);
  const matches = matcher(typed.replaceAll("_", " "));
  const starts = (zone: string): number => Number(zone.toLowerCase().includes(`/${typed.toLowerCase()}`));
  const partly = listed.filter((zone) => matches(zone.replaceAll("_", " "))).sort((a, b) => starts(b) - starts(a));
  const found = [...exact.slice(0, 1), ...whole, ...exact, ...partly, ...places.map(({ zone }) => zone)];
  return found.length > 0 ? found : listed.filter((zone) => matches(zoneName(zone, locale)));
}
