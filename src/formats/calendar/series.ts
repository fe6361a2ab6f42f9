// Repeating events, as the times at which they happen.

import type { DateRange, ImportedTime } from "../../review/items/items.ts";
import { momentIn } from "../../review/items/moments.ts";
import { addDays } from "../../trip/time/dates.ts";
import { instantOf } from "../../trip/time/zone.ts";
import { type Component, first } from "./lines.ts";
import { type Clocks, writtenIn } from "./read-zones.ts";
import { type Repeater, type Rule, ruleOf, wallOf } from "./rules.ts";

/** How far a series is followed when there is no trip to bound it, and how often it may happen in any case. */
const REACH = { endlessDays: 31, days: 366, times: 1_000 };

interface Series {
  /** As written, before their zones are settled. */
  times: ImportedTime[];
  /** There would be more, but for the span or the limit. */
  isCut: boolean;
  /** Its rule could not be followed. */
  isBroken: boolean;
}

export function repeats(event: Component): boolean {
  return event.properties.has("RRULE") || event.properties.has("RDATE");
}

const listed = (event: Component, name: string): ImportedTime[] =>
  (event.properties.get(name) ?? []).flatMap(writtenIn);

/** The same for the same occurrence of a series that begins at `start`, in whichever zone it is named. */
export function occurrenceKey(moment: ImportedTime, start: ImportedTime, clocks: Clocks): string {
  if (start.minutes === undefined) return moment.date;
  const { minutes = start.minutes, zone = start.zone } = moment;
  return String(instantOf(moment.date, minutes, clocks.settle({ date: moment.date, minutes, zone }).zone ?? "UTC"));
}

/** The dates within which a series is followed when nothing else bounds it. */
export function ownSpan(event: Component, start: ImportedTime): DateRange {
  const rule = first(event, "RRULE");
  const days = rule && ruleOf(rule.value).isEndless ? REACH.endlessDays : REACH.days;
  return { first: start.date, last: addDays(start.date, days - 1) };
}

function isPast(rule: Rule, time: ImportedTime, clocks: Clocks): boolean {
  const until = momentIn(rule.until ?? "");
  if (!until) return false;
  if (until.minutes === undefined || time.minutes === undefined) return time.date > until.date;
  if (!until.zone) return wallOf(time) > wallOf(until);
  return Number(occurrenceKey(time, time, clocks)) > instantOf(until.date, until.minutes, until.zone);
}

export function seriesOf(
  event: Component,
  start: ImportedTime,
  span: DateRange,
  clocks: Clocks,
  repeater: Repeater,
): Series {
  const keyOf = (moment: ImportedTime): string => occurrenceKey(moment, start, clocks);
  const excluded = new Set(listed(event, "EXDATE").map(keyOf));
  const times = new Map<string, ImportedTime>();
  const series = { isCut: false, isBroken: false };
  const take = (time: ImportedTime): void => {
    if (time.date < span.first || time.date > span.last || times.size >= REACH.times) series.isCut = true;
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
    for (const time of rule ? repeater.times(rule, start) : []) {
      // Before the span, only a rule's last date matters, and zones are costly to look up.
      if (time.date < span.first && time.date < (momentIn(rule?.until ?? "")?.date ?? "9")) continue;
      if (rule && isPast(rule, time, clocks)) break;
      take(time);
      if (time.date > span.last || times.size >= REACH.times) break;
    }
  } catch {
    series.isBroken = true;
  }
  return { ...series, isCut: series.isCut || times.size >= REACH.times, times: [...times.values()] };
}
