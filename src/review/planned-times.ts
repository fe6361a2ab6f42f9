// What the preview of a planned day says beside its stops' times, in the app and in a terminal.
import type { TimedStop } from "../schedule/timing/day-schedule.ts";
import { type Message, message } from "../trip/message.ts";
import type { Plan } from "../trip/trip.ts";

/** A shorter wait is only slack. */
const FREE_MINUTES = 30;

/** The free time before a stop, and when to set out for one that does not wait. */
export function beforeStop({ stop, from, buffer, leaveBy, booked }: TimedStop): Message[] {
  const isFree = from !== undefined && buffer >= FREE_MINUTES;
  const mustLeave = from && leaveBy && (booked || stop.kind === "travel" || (isFree && stop.kind !== "meal"));
  return [
    ...(isFree ? [message("planning.free-time", { minutes: buffer })] : []),
    ...(mustLeave ? [message("planner.leave-by", { leave: leaveBy.clock })] : []),
  ];
}

/** Whether the stop is a new visit whose length nobody has typed. */
export function hasGuessedLength(before: Plan, { stop, place }: TimedStop): boolean {
  const isVisit = stop.kind !== "meal" && stop.kind !== "flex";
  return isVisit && !before.stops.has(stop.id) && place !== undefined && place.duration === undefined;
}
