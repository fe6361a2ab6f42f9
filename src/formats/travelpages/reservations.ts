import type { Reservation } from "../../trip/records/day.ts";
import { parseClock } from "../../trip/time/dates.ts";
import { dateNear } from "./date-labels.ts";

export interface ReservationTime {
  date: string;
  clock: number;
  /** For a range such as 14:00–16:00. */
  endClock?: number;
}

/** When a day's reservation is, if its free-text date and time can be read. Without a date it is on `dayDate`. */
export function reservationTime({ date = "", time = "" }: Reservation, dayDate: string): ReservationTime | undefined {
  const [clock, endClock] = time
    .replace(/[(（].*/s, "")
    .split(/[-–—~〜～]/, 2)
    .map(parseClock);
  const on = date.trim() ? dateNear(date, dayDate) : dayDate;
  return on === undefined || clock === undefined ? undefined : { date: on, clock, endClock };
}
