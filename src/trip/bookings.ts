import { readerOf, type Source } from "./engine/reader.ts";
import { infoOf, zoneOfStop } from "./queries.ts";
import type { Reservation } from "./records/day.ts";

export function isBookedReservation(reservation: Reservation): boolean {
  return reservation.status?.trim().toLowerCase() === "booked";
}

export interface BookingZones {
  date: string | undefined;
  zone: string;
  endZone: string;
}

/**
 * The date of a booking's stop, and the zones that the booking starts and ends in. Without a stop, uses the trip's
 * zone.
 */
export function bookingZones(source: Source, stopId: string | undefined): BookingZones {
  const reader = readerOf(source);
  const stop = reader.get("stops", stopId);
  const day = reader.get("days", stop?.dayId);
  const zone = stop && day ? zoneOfStop(source, day, stop.id) : (stop?.zone ?? infoOf(source).zone ?? "UTC");
  return { date: day?.date, zone, endZone: stop?.endZone ?? zone };
}
