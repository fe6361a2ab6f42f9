// What is wrong with a timed day, in a form that lets two versions of it be compared.

import { hoursViolation } from "../findings/closed.ts";
import { type Finding, findingKey } from "../findings/finding.ts";
import { type DaySchedule, scheduledIn } from "../timing/day-schedule.ts";
import { minutesShort } from "../timing/what-if.ts";

/** By stop id: the minutes by which it is late or short of its margin, and by which it misses opening hours. */
export interface Troubles {
  late: Map<string, number>;
  closed: Map<string, number>;
}

export function troublesOf(schedule: DaySchedule): Troubles {
  const troubles: Troubles = { late: new Map(), closed: new Map() };
  for (const timed of scheduledIn(schedule)) {
    if (minutesShort(timed) > 0) troubles.late.set(timed.stop.id, minutesShort(timed));
    const [, params] = hoursViolation(timed, schedule.day) ?? [];
    // A place that is closed all day has no minutes to miss by.
    if (params) troubles.closed.set(timed.stop.id, Number(params.minutes ?? 1));
  }
  return troubles;
}

export function troubleMinutes({ late, closed }: Troubles): number {
  return [...late.values(), ...closed.values()].reduce((sum, minutes) => sum + minutes, 0);
}

/** Whether any stop has a new trouble, or a greater one. */
export function addsTrouble(before: Troubles, after: Troubles): boolean {
  return (["late", "closed"] as const).some((kind) =>
    [...after[kind]].some(([id, minutes]) => minutes > (before[kind].get(id) ?? 0)),
  );
}

/** Whether a stop that is booked starts at another time than it did. */
export function movesBooked(before: DaySchedule, after: DaySchedule): boolean {
  return before.stops.some(
    ({ booked, stop, start }) => booked && after.stops.some((now) => now.stop.id === stop.id && now.start !== start),
  );
}

/** Whether a new version of a day makes a stop late or closed, or moves one that is booked. */
export function harmsDay(before: DaySchedule, after: DaySchedule): boolean {
  return addsTrouble(troublesOf(before), troublesOf(after)) || movesBooked(before, after);
}

/** The errors in `after` that `before` does not have. */
export function newErrors(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const isError = ({ severity }: Finding): boolean => severity === "error";
  const known = new Set(before.filter(isError).map(findingKey));
  return after.filter((finding) => isError(finding) && !known.has(findingKey(finding)));
}
