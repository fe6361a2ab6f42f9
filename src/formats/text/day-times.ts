// Settles the times of one day's stops from their order.
import type { ImportedEvent, PartOfDay } from "../../review/items/items.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import type { EntryTime } from "./entry.ts";

const HOUR = 60;
export const NOON = 12 * HOUR;

/** Whether a time such as `2:30` is after noon, by its part of the day or else by the `latest` time before it. */
function isAfterNoon({ start, isAmbiguous }: EntryTime, part: PartOfDay | undefined, latest: number): boolean {
  if (!isAmbiguous) return false;
  if (part && part !== "morning") return part !== "midday" || start < 4 * HOUR;
  return start + HOUR < latest && start + NOON >= latest;
}

/** Moves a time past noon or midnight, as a guess, where the day's order or its part calls for that. */
export function timesOn(
  date: string,
  time: EntryTime,
  part: PartOfDay | undefined,
  latest: number,
): Pick<ImportedEvent, "start" | "end" | "guessed"> {
  let shift = isAfterNoon(time, part, latest) ? NOON : 0;
  if (time.start + shift < 5 * HOUR && latest >= 18 * HOUR) shift = DAY_MINUTES;
  const isLateNight = shift === DAY_MINUTES && latest >= 22 * HOUR;
  const minutes = time.start + shift;
  const end = time.end === undefined ? undefined : time.end + shift;
  return {
    start: { date, minutes },
    end: end === undefined ? undefined : { date, minutes: end < minutes ? end + DAY_MINUTES : end },
    guessed: (shift > 0 && !isLateNight) || time.isGuess ? ["time"] : undefined,
  };
}

/** Shares the time until the next stated time among the stops before it, if their usual lengths would overrun it. */
export function fitBetweenTimes(events: readonly ImportedEvent[]): void {
  let first = -1;
  for (const [i, { start }] of events.entries()) {
    if (start?.minutes === undefined) continue;
    const { start: from, end } = events[first] ?? {};
    const open = events.slice(end ? first + 1 : first, i);
    const share = Math.floor((start.minutes - ((end ?? from)?.minutes ?? Number.NaN)) / open.length);
    if (share >= 0 && share < DEFAULT_DURATION) for (const event of open) event.duration ??= share;
    first = i;
  }
}
