// Expands recurrence rules in local time, with a limit on the work done.
import ICAL from "ical.js";
import type { ImportedTime } from "../../review/items/items.ts";
import { dateMs, MINUTE_MS } from "../../trip/time/dates.ts";

/** How many candidate dates are looked at for one rule, and for a whole file. A rule for 30 February never yields. */
const STEPS = { rule: 20_000, file: 100_000 };

export interface RecurrenceRule {
  /** Without its UNTIL, which is an instant rather than a clock time. */
  text: string;
  until?: string;
  isEndless: boolean;
}

export function ruleOf(value: string): RecurrenceRule {
  const parts = value.toUpperCase().replace(/\s/g, "").split(";").filter(Boolean);
  const until = parts.find((part) => part.startsWith("UNTIL="))?.slice(6);
  const text = parts.filter((part) => !/^(UNTIL=|X-)/.test(part)).join(";");
  return { text, until, isEndless: !until && !text.includes("COUNT=") };
}

export function wallClockMs({ date, minutes = 0 }: ImportedTime): number {
  return dateMs(date) + minutes * MINUTE_MS;
}

export class RuleExpander {
  #left = STEPS.file;

  /** The occurrences from `start` on. Throws if the rule is invalid or exceeds the step limit. */
  *times(rule: RecurrenceRule, start: ImportedTime): Generator<ImportedTime> {
    const recur = ICAL.Recur.fromString(rule.text);
    if (!/^(HOUR|DAI|WEEK|MONTH|YEAR)LY$/.test(recur.freq) || recur.interval > 1000) throw new RangeError(rule.text);
    const [year, month, day] = start.date.split("-").map(Number);
    const { minutes = 0 } = start;
    const iterator = recur.iterator(
      ICAL.Time.fromData({ year, month, day, hour: Math.floor(minutes / 60), minute: minutes % 60, isDate: false }),
    );
    // The library's search for the next date has no bound of its own, but it makes this check at every step.
    const check = iterator.check_contracting_rules.bind(iterator);
    let steps = 0;
    iterator.check_contracting_rules = () => {
      if (++steps > STEPS.rule || --this.#left < 0) throw new RangeError(rule.text);
      return check();
    };
    for (let time = iterator.next(); time && time.year < 9000; time = iterator.next()) {
      const clock = start.minutes === undefined ? undefined : time.hour * 60 + time.minute;
      yield { ...start, date: time.toString().slice(0, 10), minutes: clock };
    }
  }
}
