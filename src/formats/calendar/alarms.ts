// Converts an event's alarms to reminders, which are a number of minutes before the start.

import type { ImportedEvent, ImportedTime } from "../../review/items/items.ts";
import { LIMITS } from "../../trip/limits.ts";
import { isDate, MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf } from "../../trip/time/zone.ts";
import { type CalendarComponent, first, textOf } from "./lines.ts";
import { minutesIn, timesIn } from "./read-zones.ts";

/** More alarms than calendar apps allow on one event. */
const MOST_ALARMS = 10;

const instantAt = ({ date, minutes = 0, zone = "UTC" }: ImportedTime): number => instantOf(date, minutes, zone);
const minutesFrom = (from: ImportedTime, to: ImportedTime): number => (instantAt(to) - instantAt(from)) / MINUTE_MS;

function minutesBefore(alarm: CalendarComponent, { start, end, duration, allDay }: ImportedEvent): number | undefined {
  const trigger = first(alarm, "TRIGGER");
  if (!trigger || !start) return undefined;
  const offset = minutesIn(trigger.value);
  if (offset === undefined) {
    const [at] = timesIn(trigger);
    return at?.zone === "UTC" && start.zone ? minutesFrom(at, start) : undefined;
  }
  if (trigger.params.get("RELATED")?.toUpperCase() !== "END") return -offset;
  return allDay || (end && !isDate(end.date)) ? undefined : -offset - (end ? minutesFrom(start, end) : (duration ?? 0));
}

/** `hasDropped` is set if an alarm was left out, because it is after the start or its time is unknown. */
export function remindersOf(
  event: CalendarComponent,
  item: ImportedEvent,
): { reminders: number[]; hasDropped: boolean } {
  // Apple's calendars write an alarm with ACTION:NONE for "no alarm".
  const alarms = event.parts.filter(
    (part) => part.name === "VALARM" && textOf(part, "ACTION")?.toUpperCase() !== "NONE",
  );
  const usable = alarms
    .slice(0, MOST_ALARMS)
    .map((alarm) => Math.round(minutesBefore(alarm, item) ?? -1) + 0)
    .filter((minutes) => minutes >= 0 && minutes <= LIMITS.minutes);
  return { reminders: [...new Set(usable)], hasDropped: usable.length < alarms.length };
}
