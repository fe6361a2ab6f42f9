import { isLocated, isScheduled, type Located, stopsOf } from "../../trip/queries.ts";
import { addDays, dateOfMs } from "../../trip/time/dates.ts";
import { dateAt } from "../../trip/time/zone.ts";
import type { Day, Plan } from "../../trip/trip.ts";
import { placeOf } from "../timing/travel.ts";
import { placesOn } from "./whereabouts.ts";

export const SKIES = [
  ...["clear", "partly-cloudy", "overcast", "fog", "drizzle"],
  ...["rain", "freezing-rain", "showers", "snow", "thunderstorm"],
] as const;
export type Sky = (typeof SKIES)[number];

/** One day's forecast, in °C, per cent and km/h. `sky` is the worst of the day. */
export interface Weather {
  sky?: Sky;
  high: number;
  low: number;
  rainChance?: number;
  wind?: number;
}

const DAYS_AHEAD = 15;

/** Whether the day is within the forecast range, counted from both its local date and the UTC date. */
export function isForecast({ date, zone }: Day, now: number): boolean {
  const today = dateAt(now, zone);
  return date >= today && [today, dateOfMs(now)].every((first) => date <= addDays(first, DAYS_AHEAD));
}

/** The place of the day's longest visit, else the day's last located place. */
export function weatherPlace(plan: Plan, day: Day): Located | undefined {
  const visits = stopsOf(plan, day.id).filter((stop) => isScheduled(stop) && !["travel", "stay"].includes(stop.kind));
  const longest = visits.sort((a, b) => b.duration - a.duration).map((stop) => placeOf(plan, stop));
  return longest.find(isLocated) ?? placesOn(plan, [day]).findLast(isLocated);
}
