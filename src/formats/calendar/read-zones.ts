// Reads a calendar's dates and times, and resolves its time zone names.
import { WINDOWS_TO_IANA_MAP } from "windows-iana";
import type { ImportedTime } from "../../review/items/items.ts";
import { parseImportedTime, parseOffset } from "../../review/items/parse-time.ts";
import { DAY_MINUTES, isDate } from "../../trip/time/dates.ts";
import { instantOf, isZone, offsetAt } from "../../trip/time/zone.ts";
import { type CalendarComponent, type CalendarProperty, first, textOf } from "./lines.ts";
import { type RuleExpander, ruleOf, wallClockMs } from "./rules.ts";

const WINDOWS = new Map<string, string>(
  WINDOWS_TO_IANA_MAP.filter(({ territory }) => territory === "001").map(({ windowsName, iana }) => [
    windowsName.toLowerCase(),
    iana[0],
  ]),
);
const REGIONS = ["Europe", "America", "Asia", "Australia", "Africa", "Pacific", "Atlantic", "Indian"];

/** Outlook's `(UTC+01:00) Amsterdam, Berlin, Rome` or `(GMT-05:00) Eastern Time (US & Canada)`. */
function zoneOfLabel(label: string): string | undefined {
  const [, offset = "", words] = /^\((?:UTC|GMT)([^)]*)\)\s*(.+)/i.exec(label) ?? [];
  if (!words) return undefined;
  const standard = offsetAt(parseOffset(offset) ?? "UTC", 0);
  const isAtOffset = (zone: string): boolean =>
    Math.min(...["2025-01-15", "2025-07-15"].map((date) => offsetAt(zone, instantOf(date, 0, "UTC")))) === standard;
  const names = words
    .replace(/\(.*/, "")
    .split(/[,:]/, 8)
    .map((name) => name.trim());
  return names
    .flatMap((name) => [
      WINDOWS.get(`${name.toLowerCase().replace(/ time$/, "")} standard time`) ?? [],
      REGIONS.map((region) => `${region}/${name.replaceAll(" ", "_")}`),
    ])
    .flat()
    .find((zone) => isZone(zone) && isAtOffset(zone));
}

function zoneNamed(name: string): string | undefined {
  if (/^(Z|(Etc\/)?(UTC|GMT)|tzone:\/\/Microsoft\/Utc|Coordinated Universal Time)$/i.test(name)) return "UTC";
  const windows = WINDOWS.get(name.toLowerCase().replace(/ \d$/, "").replace(" daylight ", " standard "));
  if (windows) return windows;
  // Some producers put a path of their own before the name.
  const parts = name.replaceAll(" ", "_").split("/");
  const iana = [3, 2].map((count) => parts.slice(-count).join("/")).find((tail) => tail.includes("/") && isZone(tail));
  return iana ?? parseOffset(name) ?? zoneOfLabel(name);
}

/** A property's times. Each `zone` is the calendar's own name until `ZoneResolver.resolve` replaces it. */
export function timesIn({ params, value }: CalendarProperty): ImportedTime[] {
  return value.split(",").flatMap((text) => {
    const written = parseImportedTime(text.split("/")[0] ?? "");
    if (!written) return [];
    if (written.minutes === undefined || params.get("VALUE")?.toUpperCase() === "DATE") return { date: written.date };
    return { ...written, zone: written.zone ?? (params.get("TZID")?.trim() || undefined) };
  });
}

const DURATION = /^([+-]?)P(?:(\d{1,4})W)?(?:(\d{1,4})D)?(?:T(?:(\d{1,5})H)?(?:(\d{1,7})M)?(?:(\d{1,8})S)?)?$/i;

/** Parses a duration such as `PT1H30M` or `-P1D` into minutes. */
export function minutesIn(text: string): number | undefined {
  const [, sign, ...parts] = DURATION.exec(text.trim()) ?? [];
  if (sign === undefined) return undefined;
  const units = [7 * DAY_MINUTES, DAY_MINUTES, 60, 1, 1 / 60];
  return parts.reduce((sum, part, i) => sum + Number(part ?? 0) * (units[i] ?? 0), 0) * (sign === "-" ? -1 : 1);
}

export class ZoneResolver {
  /** Zone names that could not be resolved. Their times are read as having no zone. */
  readonly unknown = new Set<string>();
  readonly #defined: Map<string | undefined, CalendarComponent>;
  readonly #named = new Map<string, string | undefined>();
  readonly #onsets = new Map<string, { wall: number; offset?: string }[]>();
  readonly #expander: RuleExpander;

  constructor(zones: readonly CalendarComponent[], expander: RuleExpander) {
    this.#defined = new Map(zones.map((zone) => [textOf(zone, "TZID")?.replaceAll('"', ""), zone]));
    this.#expander = expander;
  }

  /** The IANA name or fixed offset for a calendar's zone name, if one holds all year. */
  named(name: string): string | undefined {
    if (!this.#named.has(name)) {
      const defined = this.#defined.get(name);
      const location = defined && textOf(defined, "X-LIC-LOCATION");
      // An abbreviation such as CST means several zones, so the calendar's own definition comes before it.
      const known = zoneNamed(name) ?? (location && zoneNamed(location));
      this.#named.set(name, known || (!defined && isZone(name) ? name : undefined));
    }
    return this.#named.get(name);
  }

  resolve(written: ImportedTime): ImportedTime {
    if (written.zone === undefined) return written;
    const zone = this.named(written.zone) ?? this.#offsetOf(written.zone, written);
    if (!zone) this.unknown.add(written.zone);
    return { ...written, zone };
  }

  #offsetOf(name: string, written: ImportedTime): string | undefined {
    const year = Number(written.date.slice(0, 4));
    const key = `${year} ${name}`;
    if (!this.#onsets.has(key)) {
      const onsets = (this.#defined.get(name)?.parts ?? []).slice(0, 200).flatMap((observance) => {
        const offset = parseOffset(textOf(observance, "TZOFFSETTO") ?? "");
        return this.#startsOf(observance, year).map((start) => ({ wall: wallClockMs(start), offset }));
      });
      this.#onsets.set(
        key,
        onsets.sort((a, b) => a.wall - b.wall),
      );
    }
    const onsets = this.#onsets.get(key) ?? [];
    return (onsets.findLast(({ wall }) => wall <= wallClockMs(written)) ?? onsets[0])?.offset;
  }

  /** An observance's first onset, and its onsets in this year and the one before. */
  #startsOf(observance: CalendarComponent, year: number): ImportedTime[] {
    const starts = ["DTSTART", "RDATE"].flatMap((name) => observance.properties.get(name) ?? []).flatMap(timesIn);
    const rule = ruleOf(first(observance, "RRULE")?.value ?? "");
    const [start] = starts;
    const from = { date: `${year - 1}-01-01`, minutes: start?.minutes };
    if (!start || !rule.text || !isDate(from.date)) return starts;
    const last = parseImportedTime(rule.until ?? "")?.date ?? "9";
    try {
      for (const time of this.#expander.times(rule, from)) {
        if (time.date > `${year}-12-31` || time.date > last) break;
        if (time.date > start.date && time.date > from.date) starts.push(time);
      }
      return starts;
    } catch {
      return [];
    }
  }
}
