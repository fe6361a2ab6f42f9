// The one reader of what is booked, wherever the plan stores it.
import { isBookedReservation } from "../trip/bookings.ts";
import { hasTime, trayOf } from "../trip/queries.ts";
import type { Reservation } from "../trip/records/day.ts";
import { lookUp } from "../trip/records/references.ts";
import { type Stay, staysOf, stopsOfStay } from "../trip/stays.ts";
import { dateAt, parseInstant } from "../trip/time/zone.ts";
import type { Booking, Day, Leg, Plan, Stop } from "../trip/trip.ts";
import { scheduleOf } from "./timing/schedule.ts";

/** A booking, a stop that is booked without one, a booked leg, or a reservation in a day's copy. */
export interface Commitment {
  /** Identifies the commitment across revisions of the plan. */
  key: string;
  title: string;
  day?: Day;
  /** The planned start, in minutes after the day's midnight. */
  clock?: number;
  confirmation?: string;
  stop?: Stop;
  booking?: Booking;
  leg?: Leg;
  reservation?: Reservation;
  /** The stay that it books. */
  stay?: Stay;
}

/** The name of the place that is booked, unless the commitment's title already gives it. */
export function venueOf(plan: Plan, { title, stop, stay }: Commitment): string | undefined {
  const name = stay?.name ?? plan.places.get(stop?.placeId ?? "")?.name;
  return name && !title.includes(name) ? name : undefined;
}

function ofBooking(booking: Booking, stop?: Stop): Commitment {
  const confirmation = booking.confirmation ?? stop?.confirmation;
  return { key: `booking:${booking.id}`, title: booking.title || (stop?.title ?? ""), confirmation, booking, stop };
}

function ofStop(plan: Plan, stop: Stop): Commitment[] {
  const bookings = lookUp(plan.bookings, "stopId", stop.id);
  if (bookings.length > 0) return bookings.map((booking) => ofBooking(booking, stop));
  const { id, title, booked, confirmation } = stop;
  return booked || confirmation ? [{ key: `stop:${id}`, title, confirmation, stop }] : [];
}

function ofReservations(day: Day): Commitment[] {
  const seen = new Map<string, number>();
  return (day.reservations ?? []).map((reservation) => {
    const { label } = reservation;
    seen.set(label, (seen.get(label) ?? 0) + 1);
    return { key: `reservation:${day.id}:${seen.get(label)}:${label}`, title: label, reservation };
  });
}

/**
 * A stay is one commitment, however many of its stops are booked. It has more only if it has bookings with different
 * confirmation numbers.
 */
function ofStay(plan: Plan, stay: Stay): Commitment[] {
  const bookings = stay.bookings.map((booking) => ofBooking(booking, plan.stops.get(booking.stopId ?? "")));
  const all = bookings.length > 0 ? bookings : stopsOfStay(stay).flatMap((stop) => ofStop(plan, stop));
  const byNumber = new Map(all.toReversed().map((one) => [one.confirmation, one]));
  // One without a number repeats the others, unless it holds a ticket.
  const distinct = all.filter(
    (one) =>
      one.booking?.tickets || (byNumber.get(one.confirmation) === one && (one.confirmation || byNumber.size === 1)),
  );
  return distinct.map((one) => ({ ...one, title: one.booking?.title || stay.name, clock: stay.checkInTime, stay }));
}

/** In the order of the trip. A booking without a stop goes with the day that it starts on; what has no day comes last. */
export function commitmentsOf(plan: Plan): Commitment[] {
  const stays = new Map(staysOf(plan).map((stay) => [stay.checkIn, stay]));
  const ofStays = new Set(staysOf(plan).flatMap((stay) => [...stay.bookings, ...stopsOfStay(stay)]));
  const loose = lookUp(plan.bookings, "stopId", undefined).filter((booking) => !ofStays.has(booking));
  const stopless = new Map(loose.map((one) => [one, parseInstant(one.start ?? "")]));
  const dated = scheduleOf(plan).flatMap(({ day, stops }) => {
    const found = stops.flatMap(({ stop, from, travel, startClock }): Commitment[] => {
      const leg = travel?.leg;
      const legs = leg?.booked ? [{ key: `leg:${leg.id}`, title: `${from?.title} → ${stop.title}`, leg }] : [];
      const clock = hasTime(stop) ? startClock : undefined;
      if (ofStays.has(stop)) return legs;
      return [...legs, ...ofStop(plan, stop).map((one) => ({ ...one, clock }))];
    });
    for (const [booking, start] of stopless) {
      if (start === undefined || dateAt(start, day.zone) !== day.date) continue;
      found.push(ofBooking(booking));
      stopless.delete(booking);
    }
    const stay = stays.get(day.date);
    stays.delete(day.date);
    if (stay) found.push(...ofStay(plan, stay));
    return [...found, ...ofReservations(day)].map((one) => ({ ...one, day }));
  });
  const inTray = trayOf(plan).flatMap((stop) => ofStop(plan, stop));
  return [...dated, ...inTray, ...[...stopless.keys()].map((booking) => ofBooking(booking))];
}

/** The booking records, and the reservations whose status is "booked". */
export function bookingsOf(plan: Plan): Commitment[] {
  return commitmentsOf(plan).filter(
    ({ booking, reservation }) => booking || (reservation && isBookedReservation(reservation)),
  );
}

/** The commitments that one plan has and another lacks. */
export function commitmentsLost(from: Plan, to: Plan): Commitment[] {
  const kept = commitmentsOf(to);
  const keys = new Set(kept.flatMap(({ key, stop }) => (stop ? [key, `stop:${stop.id}`] : key)));
  return commitmentsOf(from).filter(({ key }) => !keys.has(key));
}
