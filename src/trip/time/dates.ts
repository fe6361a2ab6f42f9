// Calendar dates (`2027-04-06`) and clock times (minutes after midnight). Neither knows about zones.
import { withDigits } from "./chinese-numbers.ts";

export const MINUTE_MS = 60_000;
export const DAY_MINUTES = 24 * 60;
export const DAY_MS = DAY_MINUTES * MINUTE_MS;

/** Caches the last result, since timing a day converts the same date many times. */
let last = { date: "", ms: Number.NaN };

/** The date's midnight as if it were in UTC. */
export function dateMs(date: string): number {
  if (date !== last.date) last = { date, ms: Date.parse(`${date}T00:00:00Z`) };
  return last.ms;
}

/** Dates by their number of days since 1970, because formatting one is slow. */
const formatted = new Map<number, string>();
const MAX_FORMATTED = 20_000;

export function dateOfMs(ms: number): string {
  const day = Math.floor(ms / DAY_MS);
  let date = formatted.get(day);
  if (date === undefined) {
    if (formatted.size > MAX_FORMATTED) formatted.clear();
    date = new Date(day * DAY_MS).toISOString().slice(0, 10);
    formatted.set(day, date);
  }
  return date;
}

/** Whether the text is a `YYYY-MM-DD` date that exists, between the years 1000 and 8999. */
export function isDate(text: string): boolean {
  if (!/^[1-8]\d{3}-\d\d-\d\d$/.test(text)) return false;
  const ms = dateMs(text);
  return !Number.isNaN(ms) && dateOfMs(ms) === text;
}

export function addDays(date: string, days: number): string {
  return dateOfMs(dateMs(date) + days * DAY_MS);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((dateMs(to) - dateMs(from)) / DAY_MS);
}

/** 0 is Sunday. */
export function weekdayOf(date: string): number {
  return new Date(dateMs(date)).getUTCDay();
}

/** The time of day of a pin, without its day offset. */
export function clockOf(minutes: number): number {
  return ((minutes % DAY_MINUTES) + DAY_MINUTES) % DAY_MINUTES;
}

export function dayOffsetOf(minutes: number): number {
  return Math.floor(minutes / DAY_MINUTES);
}

/** `09:30`, whatever the day offset. */
export function formatClock(minutes: number): string {
  const clock = clockOf(minutes);
  return `${String(Math.floor(clock / 60)).padStart(2, "0")}:${String(clock % 60).padStart(2, "0")}`;
}

/** For each Chinese or Japanese part of the day, the first of the twelve hours that it can mean. */
const FIRST_HOURS: Record<string, number> = Object.fromEntries(
  Object.entries({
    0: "上午 早上 早晨 清晨 凌晨 午前",
    10: "中午 正午",
    12: "下午 傍晚 午後",
    17: "晚上 晚間 夜裡",
    19: "半夜 午夜 深夜",
  }).flatMap(([hour, names]) => names.split(" ").map((name) => [name, Number(hour)])),
);
const CLOCK = new RegExp(
  `^(${Object.keys(FIRST_HOURS).join("|")})?(\\d{1,2})(?:[:.h]?(\\d\\d)(?::[0-5]\\d|分)?|(h|[時点點](?:(\\d\\d?)分?|[整鐘])?))?(?:([ap])\\.?m\\.?)?$`,
);

/**
 * Reads a time as people type it: `9:30`, `0930`, `9.30 pm`, `9 PM`, `下午2:00`, `下午三點半`. `24:00` and `晚上12:00` are the
 * next midnight.
 */
export function parseClock(text: string): number | undefined {
  const plain = withDigits(text.normalize("NFKC").toLowerCase().replace(/\s+/g, ""));
  const match = CLOCK.exec(plain.replace(/(?<=[時点點])(?:半|([13])刻)$/, (_, quarters = 2) => String(quarters * 15)));
  if (!match) return undefined;
  const [, prefix = "", hourText, minuteText, hourMark, markedMinutes, suffix] = match;
  const firstHour = suffix ? Number(suffix === "p") * 12 : FIRST_HOURS[prefix];
  if (minuteText === undefined && firstHour === undefined && !hourMark) return undefined;
  const written = Number(hourText);
  const minute = Number(minuteText ?? markedMinutes ?? 0);
  if (minute > 59) return undefined;
  if (firstHour === undefined) return written * 60 + minute <= DAY_MINUTES ? written * 60 + minute : undefined;
  const hour = firstHour + ((written - firstHour + 24) % 12);
  if (written > 12 && (written !== hour || written * 60 + minute > DAY_MINUTES)) return undefined;
  const minutes = hour * 60 + minute;
  return minutes > DAY_MINUTES ? minutes - DAY_MINUTES : minutes;
}

/** A bare time before 04:00 that follows a stop starting at 18:00 or later belongs to the next date. */
export function pinAfter(clock: number, previousStart: number | undefined): number {
  const isSmallHours = clock < 4 * 60 && previousStart !== undefined && previousStart >= 18 * 60;
  return isSmallHours ? clock + DAY_MINUTES : clock;
}
