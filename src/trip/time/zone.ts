// Time zones: an IANA name or a fixed offset such as `+05:30`. Instants are milliseconds since the epoch.
import { DAY_MS, dateMs, dateOfMs, formatClock, isDate, MINUTE_MS } from "./dates.ts";

const FIXED = /^([+-])(0\d|1[0-8]):([0-5]\d)$/;
const MAX_CACHED_DAYS = 20_000;

interface ZoneOffsets {
  format: Intl.DateTimeFormat;
  /** Cached offsets by UTC day. `Intl` is slow, so it is asked only once a day unless the offset changes that day. */
  midnights: Map<number, number>;
}
const known = new Map<string, ZoneOffsets>();

function rulesOf(zone: string): ZoneOffsets {
  const key = zone.toLowerCase();
  let rules = known.get(key);
  if (!rules) {
    const format = new Intl.DateTimeFormat("en-US", { timeZone: zone, timeZoneName: "longOffset", hour: "numeric" });
    rules = { format, midnights: new Map() };
    known.set(key, rules);
  }
  return rules;
}

function signedMinutes(match: RegExpExecArray | null): number {
  return match ? (match[1] === "+" ? 1 : -1) * (Number(match[2]) * 60 + Number(match[3])) || 0 : 0;
}

function lookUp(rules: ZoneOffsets, instant: number): number {
  return signedMinutes(/GMT([+−-])(\d\d):(\d\d)/.exec(rules.format.format(instant)));
}

function offsetAtMidnight(rules: ZoneOffsets, day: number): number {
  let offset = rules.midnights.get(day);
  if (offset === undefined) {
    if (rules.midnights.size > MAX_CACHED_DAYS) rules.midnights.clear();
    offset = lookUp(rules, day * DAY_MS);
    rules.midnights.set(day, offset);
  }
  return offset;
}

export function isZone(zone: string): boolean {
  if (!/^[A-Za-z]/.test(zone)) return FIXED.test(zone);
  try {
    rulesOf(zone);
    return true;
  } catch {
    return false;
  }
}

/** Minutes east of UTC. */
export function offsetAt(zone: string, instant: number): number {
  if (zone === "UTC") return 0;
  if (zone[0] === "+" || zone[0] === "-") return signedMinutes(FIXED.exec(zone));
  const rules = rulesOf(zone);
  const day = Math.floor(instant / DAY_MS);
  const offset = offsetAtMidnight(rules, day);
  return offset === offsetAtMidnight(rules, day + 1) ? offset : lookUp(rules, instant);
}

/**
 * The instant at which the zone's clocks show `minutes` after the date's midnight. A time that the clocks skip moves
 * forward by the gap; one that they show twice is the first, or with `fold` the second.
 */
export function instantOf(date: string, minutes: number, zone: string, fold = false): number {
  const wall = dateMs(date) + minutes * MINUTE_MS;
  const before = offsetAt(zone, wall - DAY_MS);
  const after = offsetAt(zone, wall + DAY_MS);
  if (before === after) return wall - before * MINUTE_MS;
  const holds = (offset: number): boolean => offsetAt(zone, wall - offset * MINUTE_MS) === offset;
  return wall - (holds(after) && (fold || !holds(before)) ? after : before) * MINUTE_MS;
}

/** What the zone's clocks show at an instant, in whole minutes after the date's midnight. */
export function minutesAt(instant: number, date: string, zone: string): number {
  return Math.floor((instant - dateMs(date)) / MINUTE_MS) + offsetAt(zone, instant);
}

/** The inverse of `instantOf`, as the fields of a stop. */
export function pinAt(instant: number, date: string, zone: string): { pin: number; fold: boolean } {
  const pin = minutesAt(instant, date, zone);
  return { pin, fold: instant - instantOf(date, pin, zone) >= MINUTE_MS };
}

export function dateAt(instant: number, zone: string): string {
  return dateOfMs(instant + offsetAt(zone, instant) * MINUTE_MS);
}

/** `2026-04-07T14:00:00+09:00` */
export function formatInstant(instant: number, zone: string): string {
  const offset = offsetAt(zone, instant);
  const wall = new Date(instant + offset * MINUTE_MS).toISOString().slice(0, 19);
  return `${wall}${offset < 0 ? "-" : "+"}${formatClock(Math.abs(offset))}`;
}

const TIMESTAMP =
  /^(\d{4}-\d\d-\d\d)(?:[T ]([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?\s?(?:(Z|UTC)|([+-])(0\d|1[0-8])(?::?([0-5]\d))?)?)?$/i;

/** Parses an ISO 8601 timestamp to the second. One without an offset needs `zone`. */
export function parseInstant(text: string, zone?: string): number | undefined {
  const [, date, hour = 0, minute = 0, second = 0, utc, sign, offsetHour, offsetMinute = "00"] =
    TIMESTAMP.exec(text.trim()) ?? [];
  const within = utc ? "UTC" : sign ? `${sign}${offsetHour}:${offsetMinute}` : zone;
  if (!date || !isDate(date) || !within) return undefined;
  return instantOf(date, Number(hour) * 60 + Number(minute), within) + Number(second) * 1000;
}
