import { getTimes } from "suncalc";
import { isLocated } from "../../trip/queries.ts";
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import { instantOf, minutesAt } from "../../trip/time/zone.ts";
import type { Place } from "../../trip/trip.ts";

/** Clock minutes. One is absent if the sun does not pass that height on the date, as near the poles. */
export interface Daylight {
  dawn?: number;
  sunrise?: number;
  sunset?: number;
  dusk?: number;
  /** True if there is no twilight even at noon. */
  polarNight: boolean;
}

/** The largest real difference between clock noon and solar noon, in minutes. */
const MAX_NOON_OFFSET = 3.5 * 60;

/** Undefined if the place has no coordinates, or is too far from the time zone to be in it. */
export function daylightAt(place: Place | undefined, date: string, zone: string): Daylight | undefined {
  if (!isLocated(place)) return undefined;
  const times = getTimes(new Date(instantOf(date, DAY_MINUTES / 2, zone)), place.latitude, place.longitude);
  const clock = (at: Date | null): number | undefined => (at ? minutesAt(at.getTime(), date, zone) : undefined);
  if (Math.abs((clock(times.solarNoon) ?? 0) - DAY_MINUTES / 2) > MAX_NOON_OFFSET) return undefined;
  const [dawn, sunrise, sunset, dusk] = [times.dawn, times.sunrise, times.sunset, times.dusk].map(clock);
  return { dawn, sunrise, sunset, dusk, polarNight: times.alwaysDown === true && dawn === undefined };
}
