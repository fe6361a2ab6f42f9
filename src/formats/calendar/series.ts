// Expands a repeating event into its occurrences.

import type { DateRange, ImportedTime } from "../../review/items/items.ts";
import { parseImportedTime } from "../../review/items/parse-time.ts";
import { addDays } from "../../trip/time/dates.ts";
import { instantOf } from "../../trip/time/zone.ts";
import { type CalendarComponent, first } from "./lines.ts";
import { timesIn, type ZoneResolver } from "./read-zones.ts";
import { type RecurrenceRule, type RuleExpander, ruleOf, wallClockMs } from "./rules.ts";

/** How many days of a series are read when no trip bounds it, and the most occurrences in any case. */
const REACH = { endlessDays: 31, days: 366, times: 1_000 };

interface Series {
  /** As written, before their zone names are resolved. */
  times: ImportedTime[];
  /** Some occurrences fall outside the date range or past the limit. */
  isCut: boolean;
  /** The recurrence rule is invalid or too costly to expand. */
  isBroken: boolean;
}

export function repeats(event: CalendarComponent): boolean {
  return event.properties.has("RRULE") || event.properties.has("RDATE");
}

const listed = (event: CalendarComponent, name: string): ImportedTime[] =>
  (event.properties.get(name) ?? []).flatMap(timesIn);

/** Identifies an occurrence of the series that begins at `start`, whichever zone it is written in. */
export function occurrenceKey(written: ImportedTime, start: ImportedTime, zones: ZoneResolver): string {
  if (start.minutes === undefined) return written.date;
  const { minutes = start.minutes, zone = start.zone } = written;
  return String(instantOf(written.date, minutes, zones.resolve({ date: written.date, minutes, zone }).zone ?? "UTC"));
}

/** The date range in which a series is expanded when there is no trip to bound it. */
export function defaultRange(event: CalendarComponent, start: ImportedTime): DateRange {
  const rule = first(event, "RRULE");
  const days = rule && ruleOf(rule.value).isEndless ? REACH.endlessDays : REACH.days;
  return { first: start.date, last: addDays(start.date, days - 1) };
}

function isPast(rule: RecurrenceRule, time: ImportedTime, zones: ZoneResolver): boolean {
  const until = parseImportedTime(rule.until ?? "");
  if (!until) return false;
  // Outlook ends an all-day series at the last day's local midnight, which east of Greenwich is the evening before in UTC.
  const isEvening = until.zone !== undefined && (until.minutes ?? 0) >= 12 * 60 && (until.minutes ?? 0) % 15 === 0;
  if (time.minutes === undefined && isEvening) return time.date > addDays(until.date, 1);
  if (until.minutes === undefined || time.minutes === undefined) return time.date > until.date;
  if (!until.zone) return wallClockMs(time) > wallClockMs(until);
  return Number(occurrenceKey(time, time, zones)) > instantOf(until.date, until.minutes, until.zone);
}

export function seriesOf(
  event: CalendarComponent,
  start: ImportedTime,
  range: DateRange,
  zones: ZoneResolver,
  expander: RuleExpander,
): Series {
  const keyOf = (written: ImportedTime): string => occurrenceKey(written, start, zones);
  const excluded = new Set(listed(event, "EXDATE").map(keyOf));
  const times = new Map<string, ImportedTime>();
  const series = { isCut: false, isBroken: false };
  const take = (time: ImportedTime): void => {
    if (time.date < range.first || time.date > range.last || times.size >= REACH.times) series.isCut = true;
    else if (!excluded.has(keyOf(time))) times.set(keyOf(time), time);
  };
  for (const time of [start, ...listed(event, "RDATE")]) {
    take(
      start.minutes === undefined
        ? { date: time.date }
        : { ...time, minutes: time.minutes ?? start.minutes, zone: time.zone ?? start.zone },
    );
  }
  const written = first(event, "RRULE");
  const rule = written && ruleOf(written.value);
  try {
    for (const time of rule ? expander.times(rule, start) : []) {
      // Before the range, only a rule's last date matters, and zones are costly to look up.
      if (time.date < range.first && time.date < (parseImportedTime(rule?.until ?? "")?.date ?? "9")) continue;
      if (rule && isPast(rule, time, zones)) break;
      take(time);
      if (time.date > range.last || times.size >= REACH.times) break;
    }
  } catch {
    series.isBroken = true;
  }
  return { ...series, isCut: series.isCut || times.size >= REACH.times, times: [...times.values()] };
}
