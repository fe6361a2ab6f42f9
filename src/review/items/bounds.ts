// A mistyped year costs its own thing a time, and never the rest of the file.

import { LIMITS } from "../../trip/limits.ts";
import { problem } from "../../trip/message.ts";
import { addDays, dayOffsetOf, daysBetween, isDate } from "../../trip/time/dates.ts";
import type { ImportedEvent, ImportedItems, ImportedTime } from "./items.ts";

/** Each night of a stay is a day of the trip. */
const MOST_NIGHTS = 366;

/** Whether it is still a date that can be stored when it is shown in any zone. */
function isStorable({ date, minutes = 0 }: ImportedTime): boolean {
  return isDate(date) && [-2, 2].every((margin) => isDate(addDays(date, dayOffsetOf(minutes) + margin)));
}

function isWithinReach(start: ImportedTime, end: ImportedTime, isStay: boolean | undefined): boolean {
  const days = daysBetween(start.date, end.date) + dayOffsetOf(end.minutes ?? 0);
  return isStorable(end) && days <= (isStay ? MOST_NIGHTS : LIMITS.days);
}

/** What a file brings, less the times that no trip could hold. Each of those is named. */
export function withinBounds(brought: ImportedItems): ImportedItems {
  const warnings = [...(brought.warnings ?? [])];
  const bounded = (thing: ImportedEvent): ImportedEvent => {
    const { start, end, title, path = "" } = thing;
    if (start && !isStorable(start)) {
      warnings.push(problem(path, "warning.no-date", { title }));
      return { ...thing, start: undefined, end: undefined };
    }
    if (!start || !end || isWithinReach(start, end, thing.isStay)) return thing;
    warnings.push(problem(path, "warning.far-end", { title }));
    return { ...thing, end: undefined };
  };
  return { ...brought, events: brought.events?.map(bounded), days: brought.days?.filter(isStorable), warnings };
}
