// Parses and formats the free-text distances, durations, times and prices in folder files.

import { LIMITS } from "../../trip/limits.ts";
import { clockOf, parseClock } from "../../trip/time/dates.ts";

const MILE = 1609.344;
const UNIT_METERS: [RegExp, number][] = [
  [/^(mi|英里|哩)/, MILE],
  [/^(k|公里)/, 1000],
  [/^(ft|feet)/, 0.3048],
  [/^(m$|met|公尺|米)/, 1],
];

/** Lower-cases and truncates the text, and removes parentheses and words such as "about". */
function normalize(text: string): string {
  const folded = text.slice(0, 200).normalize("NFKC").toLowerCase();
  return folded.replace(/\([^)]*\)|[~≈]|\b(about|around|approx\.?)|約/g, " ").trim();
}

/** A comma before exactly three digits groups thousands; any other is a decimal point. */
const numberOf = (digits: string): number => Number(digits.replace(/,(?=\d{3}(?!\d))/g, "").replace(",", "."));

export function metersIn(text: string): number | undefined {
  const [, digits = "", unit = ""] = /(\d[\d,.]*)\s*(\p{L}+)/u.exec(normalize(text)) ?? [];
  const meters = numberOf(digits) * (UNIT_METERS.find(([pattern]) => pattern.test(unit))?.[1] ?? Number.NaN);
  return Number.isFinite(meters) ? Math.round(meters) : undefined;
}

/** `4h`, `1h 15m`, `1h15`, `1.5 hours`, `45 min`, `1:30`, `2小時30分`. Of a range such as `3-4h`, the longer. */
export function minutesIn(text: string): number | undefined {
  const pattern = /(?:(\d+(?:[.,]\d+)?)\s*(?:h[a-z]*|:|小時)[\s,.]*(?:and\s*)?(\d+)?|(\d+)\s*(?:m(?!i(?!n))|分))/g;
  const found = [...normalize(text).matchAll(pattern)].map(([, hours = "0", minutes, alone]) =>
    Math.round(numberOf(hours) * 60 + Number(minutes ?? alone ?? 0)),
  );
  const longest = Math.max(...found);
  return longest >= 0 && longest <= LIMITS.minutes ? longest : undefined;
}

export function clockIn(text: string): number | undefined {
  const normalized = normalize(text);
  return normalized === "noon" ? 12 * 60 : parseClock(normalized === "midnight" ? "0:00" : normalized);
}

export function amountIn(text: string): number | undefined {
  const [digits, second] = normalize(text).match(/-?\d[\d,.]*/g) ?? [];
  const amount = digits === undefined || second ? Number.NaN : numberOf(digits);
  return amount >= 0 ? amount : undefined;
}

export function distanceText(meters: number, inMiles: boolean): string {
  return inMiles ? `${Number((meters / MILE).toFixed(1))} mi` : `${Number((meters / 1000).toFixed(1))} km`;
}

export function durationText(total: number): string {
  const hours = Math.floor(total / 60);
  const minutes = total % 60;
  if (hours === 0) return `${minutes}m`;
  return minutes === 0 ? `${hours}h` : `${hours}h ${minutes}m`;
}

export function clockText(minutes: number): string {
  const clock = clockOf(minutes);
  return `${Math.floor(clock / 60) % 12 || 12}:${String(clock % 60).padStart(2, "0")} ${clock < 720 ? "AM" : "PM"}`;
}
