import type { Commitment } from "../schedule/commitments.ts";
import { bookingZones } from "../trip/bookings.ts";
import { daysOf, infoOf } from "../trip/queries.ts";
import { instantOf, parseInstant } from "../trip/time/zone.ts";
import type { Plan } from "../trip/trip.ts";
import { reservationTime } from "./travelpages/reservations.ts";

export interface BookedTime {
  start: number;
  /** Present only if it is after the start. */
  end?: number;
  zone: string;
  endZone: string;
}

function spanOf(start: number, end: number | undefined, zone: string, endZone = zone): BookedTime {
  return { start, end: end !== undefined && end > start ? end : undefined, zone, endZone };
}

/** The time that a booking or a reservation itself states, which need not be the time of its stop. */
export function bookedTimeOf(plan: Plan, { booking, reservation, stop, day }: Commitment): BookedTime | undefined {
  if (reservation && day) {
    const time = reservationTime(reservation, day.date);
    if (!time) return undefined;
    const { date, clock, endClock = clock } = time;
    const { zone } = date === day.date ? day : (daysOf(plan).find((other) => other.date === date) ?? day);
    return spanOf(instantOf(date, clock, zone), instantOf(date, endClock, zone), zone);
  }
  const [start, end] = [booking?.start, booking?.end].map((text) => parseInstant(text ?? ""));
  if (start === undefined) return undefined;
  // In a trip without a time zone, the offset that a confirmation gave is all that is known of the local time.
  const offset = infoOf(plan).zone === undefined && /[+-](?!00:00)\d\d:\d\d$/.exec(booking?.start ?? "");
  if (offset && stop?.dayId === undefined) return spanOf(start, end, offset[0]);
  if (day && !stop) return spanOf(start, end, day.zone);
  const { zone, endZone } = bookingZones(plan, stop?.id);
  return spanOf(start, end, zone, endZone);
}
