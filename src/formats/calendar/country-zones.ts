// Infers a time zone from the country that ends an address, for calendars that give no coordinates.
import { WINDOWS_TO_IANA_MAP } from "windows-iana";
import { pushTo } from "../../trip/groups.ts";
import { bareName } from "../../trip/text/names.ts";
import { instantOf, isZone, offsetAt } from "../../trip/time/zone.ts";

const LANGUAGES = "en de fr es it pt nl sv pl ru ja ko zh-Hant zh-Hans".split(" ");
/** Countries that share their name with a state of the US, which also ends addresses. */
const AMBIGUOUS = ["GE"];
const OFFSHORE = /^(?:Atlantic|Pacific|Indian|Antarctica)\//;

let zonesByCountry: Map<string, string[]> | undefined;

function listCountries(): Map<string, string[]> {
  const byCode = new Map<string, string[]>();
  for (const { territory, iana } of WINDOWS_TO_IANA_MAP) {
    if (/^[A-Y][A-Z]$|^Z[AMW]$/.test(territory) && !AMBIGUOUS.includes(territory)) pushTo(byCode, territory, iana[0]);
  }
  const namers = [
    ...LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: "region" })),
    new Intl.DisplayNames("en", { type: "region", style: "short" }),
  ];
  return new Map(
    namers.flatMap((namer) => [...byCode].map(([code, zones]) => [bareName(namer.of(code) ?? code), zones])),
  );
}

/** Undefined if the country's mainland has several offsets on that date, and the address names none of their cities. */
export function zoneOfAddress(address: string, date: string): string | undefined {
  const parts = address.slice(-200).split(/[,\n]/).map(bareName);
  if (parts.length < 2) return undefined;
  zonesByCountry ??= listCountries();
  const zones = zonesByCountry.get(parts.at(-1) ?? "")?.filter(isZone) ?? [];
  const named = zones.find((zone) => parts.includes(bareName(zone.slice(zone.lastIndexOf("/") + 1))));
  const mainland = zones.length > 1 ? zones.filter((zone) => !OFFSHORE.test(zone)) : zones;
  const offsets = new Set(mainland.map((zone) => offsetAt(zone, instantOf(date, 0, "UTC"))));
  return named ?? (offsets.size === 1 ? mainland[0] : undefined);
}
