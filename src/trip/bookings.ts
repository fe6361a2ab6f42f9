import { readerOf, type Source } from "./engine/reader.ts";
import { daysOf, infoOf, zoneOfStop } from "./queries.ts";
import type { Reservation } from "./records/day.ts";
import { remember } from "./records/raw.ts";
import type { Booking, Day, Plan } from "./trip.ts";

/** A booking, or a reservation in a day's copy that is marked as booked. */
export type BookedThing = { title: string; day?: Day } & ({ booking: Booking } | { reservation: Reservation });

export function isBookedReservation(reservation: Reservation): boolean {
  return reservation.status?.trim().toLowerCase() === "booked";
}

/** A booking cannot end before it starts. One whose confirmation says so remembers that end, and holds none. */
export function withStatedEnd(booking: Booking, end: string | undefined): Booking {
  return remember(booking, "confirmation", end === undefined ? [] : [{ path: ["end"], raw: end }]);
}

/** The end that a booking holds, or else the impossible one that its confirmation gave. */
export function statedEnd({ end, raw }: Booking): string | undefined {
  const stated = raw?.confirmation?.[0]?.raw;
  return end ?? (typeof stated === "string" ? stated : undefined);
}

/** Everything that is booked, in the order of the trip. What has no day comes last. */
export function bookedThingsOf(plan: Plan): BookedThing[] {
  const days = daysOf(plan);
  const bookings = [...plan.bookings.values()].map((booking): BookedThing => {
    const dayId = booking.stopId === undefined ? undefined : plan.stops.get(booking.stopId)?.dayId;
    return { title: booking.title, day: dayId === undefined ? undefined : plan.days.get(dayId), booking };
  });
  const reservations = days.flatMap((day) =>
    (day.reservations ?? [])
      .filter(isBookedReservation)
      .map((reservation) => ({ title: reservation.label, day, reservation })),
  );
  const positions = new Map(days.map((day, i) => [day, i]));
  const position = ({ day }: BookedThing): number => (day && positions.get(day)) ?? days.length;
  return [...bookings, ...reservations].sort((a, b) => position(a) - position(b));
}

export interface BookingSetting {
  date: string | undefined;
  zone: string;
  endZone: string;
}

/**
 * The date of a booking's stop, and the zones that the booking starts and ends in. Without a stop, uses the trip's
 * zone.
 */
export function bookingSetting(source: Source, stopId: string | undefined): BookingSetting {
  const reader = readerOf(source);
  const stop = reader.get("stops", stopId);
  const day = reader.get("days", stop?.dayId);
  const zone = stop && day ? zoneOfStop(source, day, stop.id) : (stop?.zone ?? infoOf(source).zone ?? "UTC");
  return { date: day?.date, zone, endZone: stop?.endZone ?? zone };
}
