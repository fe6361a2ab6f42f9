// An event's alarms as reminders, which know only how long before its start they go off.

import type { ImportedEvent, ImportedTime } from "../../review/items/items.ts";
import { LIMITS } from "../../trip/limits.ts";
import { isDate, MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf } from "../../trip/time/zone.ts";
import { type Component, first, textOf } from "./lines.ts";
import { minutesIn, writtenIn } from "./read-zones.ts";

/** No calendar offers more for one event. */
const MOST = 10;

const instantAt = ({ date, minutes = 0, zone = "UTC" }: ImportedTime): number => instantOf(date, minutes, zone);
const minutesFrom = (from: ImportedTime, to: ImportedTime): number => (instantAt(to) - instantAt(from)) / MINUTE_MS;

function minutesBefore(alarm: Component, { start, end, duration, allDay }: ImportedEvent): number | undefined {
  const trigger = first(alarm, "TRIGGER");
  if (!trigger || !start) return undefined;
  const offset = minutesIn(trigger.value);
  if (offset === undefined) {
    const [at] = writtenIn(trigger);
    return at?.zone === "UTC" && start.zone ? minutesFrom(at, start) : undefined;
  }
  if (trigger.params.get("RELATED")?.toUpperCase() !== "END") return -offset;
  return allDay || (end && !isDate(end.date)) ? undefined : -offset - (end ? minutesFrom(start, end) : (duration ?? 0));
}

/** `isShort` says that an alarm is left out: it is after the start, or cannot be placed. */
export function remindersOf(event: Component, thing: ImportedEvent): { reminders: number[]; isShort: boolean } {
  // Apple's calendars mark the absence of an alarm with one that does nothing.
  const alarms = event.parts.filter(
    (part) => part.name === "VALARM" && textOf(part, "ACTION")?.toUpperCase() !== "NONE",
  );
  const usable = alarms
    .slice(0, MOST)
    .map((alarm) => Math.round(minutesBefore(alarm, thing) ?? -1) + 0)
    .filter((minutes) => minutes >= 0 && minutes <= LIMITS.minutes);
  return { reminders: [...new Set(usable)], isShort: usable.length < alarms.length };
}
