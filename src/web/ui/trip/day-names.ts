import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import { daysOf } from "../../../trip/queries.ts";
import type { Day, Plan } from "../../../trip/trip.ts";
import type { Option } from "../fields/field.tsx";

export function dayName(words: Words, { date, title }: Day): string {
  return joinWithDots(words.day(date), title);
}

/** The trip's days as select options, keyed by id. */
export function dayOptions(words: Words, plan: Plan): Option[] {
  return daysOf(plan).map((day) => ({ value: day.id, label: dayName(words, day) }));
}
