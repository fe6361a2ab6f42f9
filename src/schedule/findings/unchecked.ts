// What the checks could not tell, for want of a fact. It goes with every all-clear, and is no finding in itself.

import { type Message, message } from "../../trip/message.ts";
import { isPending } from "../../trip/queries.ts";
import { isPublicHoliday } from "../hours/holidays.ts";
import { holidayDoubt, hoursApplyTo, openingsOn } from "../hours/openings.ts";
import { isOnlyMealName } from "../meals/meal-times.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { isUnknown } from "../timing/travel.ts";

const GAPS = ["hours", "holiday", "holidays", "place", "ways", "first-way", "way-back"] as const;
type Gap = (typeof GAPS)[number];

export function gapOf({ stop, place, zone, booked }: TimedStop, date: string): Gap | undefined {
  if (!isPending(stop) || !hoursApplyTo(stop) || stop.kind === "flex") return undefined;
  // Time that is only set aside to eat has nothing to check.
  if (stop.kind === "meal" && !booked && (place ? place.kind === "stay" : isOnlyMealName(stop.title))) return undefined;
  if (!place) return "place";
  if (!openingsOn(place, date, zone)) return "hours";
  const doubt = holidayDoubt(place, date, zone);
  if (doubt === "holiday") return "holiday";
  if (isPublicHoliday(date, zone, place) === undefined) return "holidays";
  return doubt && "hours";
}

function gapsOn(schedule: DaySchedule): Gap[] {
  const { day, lastNight, notConsidered, wayBack } = schedule;
  const stops = scheduledIn(schedule);
  const gaps = stops.flatMap((timed) => gapOf(timed, day.date) ?? []);
  const firstWay = stops[0]?.way;
  if (firstWay && isUnknown(firstWay)) gaps.push(lastNight ? "first-way" : "ways");
  if (wayBack && isUnknown(wayBack)) gaps.push("way-back");
  return [...gaps, ...Array<Gap>(notConsidered).fill("ways")];
}

/** One phrase for each kind of gap in these days, such as "opening hours unknown for 3 stops". */
export function uncheckedIn(days: readonly DaySchedule[]): Message[] {
  const gaps = days.flatMap(gapsOn);
  return GAPS.flatMap((gap) => {
    const count = gaps.filter((one) => one === gap).length;
    return count > 0 ? message(`unchecked.${gap}`, { count }) : [];
  });
}

/** The same as one sentence, or nothing if all could be checked. */
export function uncheckedNote(days: readonly DaySchedule[]): Message | undefined {
  const gaps = uncheckedIn(days);
  return gaps.length > 0 ? message("unchecked.note", { gaps }) : undefined;
}
