// Dates, times and durations in a reader's own conventions. The machine's zone and locale play no part.
import { clockOf, dateMs, dayOffsetOf, MINUTE_MS } from "../trip/time/dates.ts";

export interface Formatting {
  /** `Thu 9 Apr` */
  day(date: string): string;
  /** `Thursday 9 April` */
  longDay(date: string): string;
  /** `9 Apr 2026` */
  date(date: string): string;
  /** `7–27 Apr 2026` */
  span(first: string, last: string): string;
  /** `Thu` */
  weekday(date: string): string;
  /** `14:00` or `2:00 PM`, without the day offset. */
  time(minutes: number): string;
  /** The time, with `+1` if it is on the next date. */
  clock(minutes: number): string;
  /** `Tokyo` for `Asia/Tokyo`, `UTC+05:30` for a fixed offset. */
  zone(zone: string): string;
  number(value: number): string;
  /** `850 m` and `12 km`, or `300 ft` and `7.5 mi`. */
  distance(meters: number): string;
}

export const METERS_PER_MILE = 1609.344;
const FEET_PER_MILE = 5280;

/** Whether the locale asks for miles or, if it does not say, its country's road signs are in them. */
export function usesMiles(locale: string): boolean {
  const system = /-ms-(\w+)/.exec(locale)?.[1];
  return system ? system !== "metric" : /^\w+-(US|GB|LR|MM)\b/i.test(locale);
}

function distanceIn(locale: string, meters: number): string {
  const [unit, value, smallUnit, small, limit] = usesMiles(locale)
    ? ["mile", meters / METERS_PER_MILE, "foot", (meters / METERS_PER_MILE) * FEET_PER_MILE, FEET_PER_MILE / 10]
    : ["kilometer", meters / 1000, "meter", meters, 1000];
  const rounded = Math.round(small / 10) * 10;
  return rounded < limit
    ? rounded.toLocaleString(locale, { style: "unit", unit: smallUnit })
    : value.toLocaleString(locale, { style: "unit", unit, maximumFractionDigits: value < 10 ? 1 : 0 });
}

/** `locale` is a BCP 47 tag, which may carry `-u-hc-h23` to choose the clock and `-ms-metric` the distances. */
export function formattingFor(locale: string): Formatting {
  const lazily = (options: Intl.DateTimeFormatOptions): (() => Intl.DateTimeFormat) => {
    let format: Intl.DateTimeFormat | undefined;
    return () => {
      format ??= new Intl.DateTimeFormat(locale, { timeZone: "UTC", calendar: "gregory", ...options });
      return format;
    };
  };
  const day = lazily({ weekday: "short", day: "numeric", month: "short" });
  const longDay = lazily({ weekday: "long", day: "numeric", month: "long" });
  const date = lazily({ day: "numeric", month: "short", year: "numeric" });
  const weekday = lazily({ weekday: "short" });
  const timeOfDay = lazily({ timeStyle: "short" });
  const time = (minutes: number): string => timeOfDay().format(clockOf(minutes) * MINUTE_MS);
  return {
    day: (value) => day().format(dateMs(value)),
    longDay: (value) => longDay().format(dateMs(value)),
    date: (value) => date().format(dateMs(value)),
    // The Chinese pattern for a range runs its numbers up against the word between them.
    span: (first, last) =>
      date()
        .formatRange(dateMs(first), dateMs(last))
        .replace(/\s*至\s*/, " – "),
    weekday: (value) => weekday().format(dateMs(value)),
    time,
    clock: (minutes) => {
      const offset = dayOffsetOf(minutes);
      return offset === 0 ? time(minutes) : `${time(minutes)} ${offset > 0 ? "+" : "−"}${Math.abs(offset)}`;
    },
    zone: (zone) => (/^[+-]/.test(zone) ? `UTC${zone}` : (zone.split("/").at(-1) ?? zone).replaceAll("_", " ")),
    number: (value) => value.toLocaleString(locale),
    distance: (meters) => distanceIn(locale, meters),
  };
}

/** Joins the non-empty parts with a middle dot. */
export function joinWithDots(...parts: (string | 0 | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
