// Calendar dates (`2027-04-06`) and clock times (minutes after midnight). Neither knows about zones.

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

const CLOCK =
  /^(上午|下午|早上|晚上|午前|午後)?(\d{1,2})(?:[:.h時點]?(\d\d)(?::[0-5]\d|分)?|([時點h]))?(?:([ap])\.?m\.?)?$/;

/** Reads a time as people type it: `9:30`, `0930`, `9.30 pm`, `9 PM`, `下午2:00`. `24:00` is the next midnight. */
export function parseClock(text: string): number | undefined {
  const match = CLOCK.exec(text.normalize("NFKC").toLowerCase().replace(/\s+/g, ""));
  if (!match) return undefined;
  const [, prefix, hourText, minuteText, hourMark, suffix] = match;
  const half = suffix ?? (prefix && (/下午|晚上|午後/.test(prefix) ? "p" : "a"));
  if (minuteText === undefined && !half && !hourMark) return undefined;
  const hour = Number(hourText);
  const minute = Number(minuteText ?? 0);
  if (minute > 59) return undefined;
  if (!half) return hour < 24 || (hour === 24 && minute === 0) ? hour * 60 + minute : undefined;
  if (hour > 12) return half === "p" && hour < 24 ? hour * 60 + minute : undefined;
  return ((hour % 12) + (half === "p" ? 12 : 0)) * 60 + minute;
}

/** A bare time before 04:00 that follows a stop starting at 18:00 or later belongs to the next date. */
export function pinAfter(clock: number, previousStart: number | undefined): number {
  const isSmallHours = clock < 4 * 60 && previousStart !== undefined && previousStart >= 18 * 60;
  return isSmallHours ? clock + DAY_MINUTES : clock;
}
