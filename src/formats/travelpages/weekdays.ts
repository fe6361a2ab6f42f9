import type { Problems } from "../../trip/problems.ts";
import type { ReadOptions } from "../format.ts";
import { correctionOf, scriptsOf } from "./date-labels.ts";

/**
 * A label whose weekday disagrees with its date is a problem or, if asked, is corrected in place with a warning.
 * Returns the corrected labels by the day's position.
 */
export function checkWeekdays(
  days: readonly { day: { date?: string; isoDate: string }; path: string }[],
  { correctWeekdays }: ReadOptions,
  problems: Problems,
): Map<number, string> {
  const corrected = new Map<number, string>();
  const [usual] = scriptsOf(days.map(({ day }) => day.date ?? ""));
  for (const [index, { day, path }] of days.entries()) {
    const { date: label, isoDate: date } = day;
    const right = label && date ? correctionOf(label, date, usual) : undefined;
    if (!label || !right) continue;
    const params = { label, date, weekday: right.weekday, right: right.label };
    if (correctWeekdays) {
      problems.warn(`${path}.date`, "warning.weekday-corrected", params);
      day.date = right.label;
      corrected.set(index, right.label);
    } else problems.add(`${path}.date`, "problem.weekday", params);
  }
  return corrected;
}
