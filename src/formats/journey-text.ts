// A day's journey in plain English, as MCP and the handoff give it to agents.

import type { DaySchedule, TimedStop } from "../schedule/timing/day-schedule.ts";
import { isUnknown, type Travel } from "../schedule/timing/travel.ts";
import { writeClock } from "./proposal/values.ts";

/** Quotes, and may shorten, a name that a person wrote. */
type Quote = (text: string) => string;

/** Where the day begins: at last night's stay, or on a journey from an earlier day. */
export function dayOpening({ lastNight, arrival, onBoard }: DaySchedule, quote: Quote): string | undefined {
  if (onBoard) return `on board ${quote(onBoard.stop.title)} all day`;
  if (!arrival) return lastNight && `wake at ${quote(lastNight.name)}`;
  const { journey, place, at, ready } = arrival;
  const where = place ? ` at ${quote(place.name)}` : "";
  const released = ready.instant > at.instant ? `, ready to go on at ${writeClock(ready.clock)}` : "";
  return `${quote(journey.stop.title)} arrives ${writeClock(at.clock)}${where}${released}`;
}

export function travelText(travel: Travel): string | undefined {
  if (isUnknown(travel)) return "travel not considered";
  return travel.minutes === null ? undefined : `${travel.minutes} min travel`;
}

/** Where the day ends: at tonight's stay, with the way there, or on a journey. */
export function dayClosing(schedule: DaySchedule, quote: Quote): string | undefined {
  const { tonight, overnight, onBoard, wayBack, backAt } = schedule;
  if (overnight) return onBoard ? undefined : `night on board ${quote(overnight.stop.title)}`;
  const way = wayBack && wayBack.minutes !== 0 && travelText(wayBack);
  const parts = [
    tonight && `night at ${quote(tonight.name)}`,
    way,
    way && backAt && `there at ${writeClock(backAt.clock)}`,
  ];
  return parts.filter(Boolean).join(", ") || undefined;
}

/** When to set out for a stop, and what a departure needs. */
export function departureNotes({ leaveBy, beThereBy, margin, shortfall, layover }: TimedStop): string[] {
  return [
    leaveBy && `leave by ${writeClock(leaveBy.clock)}`,
    beThereBy && `be there by ${writeClock(beThereBy.clock)} for a ${margin} min margin`,
    shortfall > 0 && `${shortfall} min short of that`,
    layover !== undefined && `${layover} min layover`,
  ].filter((note) => typeof note === "string");
}
