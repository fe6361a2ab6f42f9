// Drops times that no trip could store, so that one mistyped year does not fail the whole file.

import { LIMITS } from "../../trip/limits.ts";
import { problem } from "../../trip/message.ts";
import { addDays, dayOffsetOf, daysBetween, isDate } from "../../trip/time/dates.ts";
import type { ImportedEvent, ImportedItems, ImportedTime } from "./items.ts";

/** Each night of a stay is a day of the trip. */
const MOST_NIGHTS = 366;

/** Whether the date stays valid when it is converted to any time zone. */
function isStorable({ date, minutes = 0 }: ImportedTime): boolean {
  return isDate(date) && [-2, 2].every((margin) => isDate(addDays(date, dayOffsetOf(minutes) + margin)));
}

function isWithinReach(start: ImportedTime, end: ImportedTime, isStay: boolean | undefined): boolean {
  const days = daysBetween(start.date, end.date) + dayOffsetOf(end.minutes ?? 0);
  return isStorable(end) && days <= (isStay ? MOST_NIGHTS : LIMITS.days);
}

/** The items without their unstorable times, with a warning for each. */
export function withinBounds(items: ImportedItems): ImportedItems {
  const warnings = [...(items.warnings ?? [])];
  const bounded = (event: ImportedEvent): ImportedEvent => {
    const { start, end, title, path = "" } = event;
    if (start && !isStorable(start)) {
      warnings.push(problem(path, "warning.no-date", { title }));
      return { ...event, start: undefined, end: undefined };
    }
    if (!start || !end || isWithinReach(start, end, event.isStay)) return event;
    warnings.push(problem(path, "warning.far-end", { title }));
    return { ...event, end: undefined };
  };
  return { ...items, events: items.events?.map(bounded), days: items.days?.filter(isStorable), warnings };
}
