import { matcher } from "../../../../trip/text/search.ts";
import { isZone } from "../../../../trip/time/zone.ts";

const names = new Map<string, string>();

/** `Japan Standard Time`, in the reader's language. */
export function zoneName(zone: string, locale: string): string {
  const key = `${locale} ${zone}`;
  if (!names.has(key) && /^[a-z]/i.test(zone)) {
    const parts = new Intl.DateTimeFormat(locale, { timeZone: zone, timeZoneName: "longGeneric" }).formatToParts();
    names.set(key, parts.find(({ type }) => type === "timeZoneName")?.value ?? "");
  }
  return names.get(key) ?? "";
}

/** The zones that a city, a zone's name or an offset may mean, best first. */
export function searchZones(query: string, locale: string): string[] {
  const listed = [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC"])];
  const typed = query.trim().replace(/^(UTC|GMT)(?=[+-])/i, "");
  if (typed === "") return listed;
  if (/^[+-]/.test(typed)) return isZone(typed) ? [typed] : [];
  const matches = matcher(typed.replaceAll("_", " "));
  const byCity = listed.filter((zone) => matches(zone.replaceAll("_", " ")));
  const starts = (zone: string): number => Number(zone.toLowerCase().includes(`/${typed.toLowerCase()}`));
  if (byCity.length > 0) return byCity.sort((a, b) => starts(b) - starts(a));
  // A browser lists one spelling of each zone, such as Calcutta, and accepts the others, such as Kolkata.
  const city = typed.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()).replaceAll(" ", "_");
  const regions = new Set(listed.map((zone) => zone.split("/")[0]));
  const spellings = (city.includes("/") ? [city] : [...regions].map((region) => `${region}/${city}`)).filter(isZone);
  return [...spellings, ...listed.filter((zone) => matches(zoneName(zone, locale)))];
}
