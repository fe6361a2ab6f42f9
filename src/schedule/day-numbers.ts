// Meals and journal entries can refer to a day by its number. In a trip folder, the day's file name sets that number.
import { daysOf } from "../trip/queries.ts";
import type { Day, Trip } from "../trip/trip.ts";

/** The N of `days/day-N.json`, or of anything under `actuals/day-N/`. */
export function dayNumberIn(path: string): number | undefined {
  return Number(/^(?:days|actuals)\/day[-_ ]?(\d{1,4})(?:\.json$|\/)/i.exec(path)?.[1]) || undefined;
}

/** The days by number, from 1. A day that came from a folder has its file's number; any other has its position. */
export function numberedDays({ plan, log }: Pick<Trip, "plan" | "log">): Map<number, Day> {
  const numbered = new Map<number, Day>();
  for (const { id: path, ids = [] } of log.files.values()) {
    // A file's first id is its main record, which is a day only for a day's file.
    const day = plan.days.get(ids[0] ?? "");
    const number = dayNumberIn(path);
    if (day && number) numbered.set(number, day);
  }
  const filed = new Set(numbered.values());
  for (const [i, day] of daysOf(plan).entries()) if (!filed.has(day) && !numbered.has(i + 1)) numbered.set(i + 1, day);
  return numbered;
}
