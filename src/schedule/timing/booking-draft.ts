// How the editors keep one time for a booking and its stop.

import { save, update } from "../../trip/edits/basic.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { hasTime } from "../../trip/queries.ts";
import type { Ticket } from "../../trip/records/booking.ts";
import { lookUp } from "../../trip/records/references.ts";
import { dateAt, formatInstant, parseInstant, pinAt } from "../../trip/time/zone.ts";
import type { Booking, Plan, Stop } from "../../trip/trip.ts";
import { timesOf } from "../booked-times.ts";
import type { TimedStop } from "./day-schedule.ts";

const differs = (text: string | undefined, instant: number): boolean =>
  text !== undefined && parseInstant(text) !== instant;

/** Whether each time that the booking has is the stop's. */
export function isAtTimeOf({ start, end }: Booking, timed: TimedStop): boolean {
  return !differs(start, timed.start) && !differs(end, timed.end);
}

/** The booking with the stop's times in place of those that it has. A new one also takes the stop's start. */
export function atTimeOf(booking: Booking, timed: TimedStop, isNew: boolean): Booking {
  const moved = { ...booking };
  if (differs(booking.start, timed.start) || (isNew && !booking.start)) {
    moved.start = formatInstant(timed.start, timed.zone);
    moved.ownZone = undefined;
  }
  if (differs(booking.end, timed.end)) moved.end = formatInstant(timed.end, timed.endZone);
  return moved;
}

/** The stop's times, if a booking can share them. A stay's booking covers its nights instead. */
function bookableTimes(plan: Plan, stopId: string | undefined): TimedStop | undefined {
  const timed = timesOf(plan, stopId);
  return timed && hasTime(timed.stop) && timed.stop.kind !== "stay" ? timed : undefined;
}

/** Links a booking to another stop. It takes that stop's start, unless it has a time of its own. */
export function linkedTo(plan: Plan, booking: Booking, stopId: string | undefined): Partial<Booking> {
  const [from, to] = [bookableTimes(plan, booking.stopId), bookableTimes(plan, stopId)];
  const hasOwnTime = booking.start !== undefined && parseInstant(booking.start) !== from?.start;
  if (!to || hasOwnTime || booking.end || plan.bookings.get(booking.id)?.start) return { stopId };
  return { stopId, start: formatInstant(to.start, to.zone) };
}

/** The stop that moves with the booking's start: it started then too, and the booking stays on its date. */
export function followingStop(plan: Plan, seen: Booking, booking: Booking): TimedStop | undefined {
  const timed = seen.stopId === booking.stopId ? bookableTimes(plan, booking.stopId) : undefined;
  const start = parseInstant(booking.start ?? "");
  if (!timed || start === undefined || parseInstant(seen.start ?? "") !== timed.start) return undefined;
  return dateAt(start, timed.zone) === dateAt(timed.start, timed.zone) ? timed : undefined;
}

/** Saves a booking. A stop that gains it is fixed where it is, and one that shared its time follows a new one. */
export function saveBooking(plan: Plan, seen: Booking | undefined, booking: Booking): Operation[] {
  const saved = save("bookings", seen, booking);
  const timed = timesOf(plan, booking.stopId);
  const day = plan.days.get(timed?.stop.dayId ?? "");
  if (!timed || !day || !hasTime(timed.stop)) return saved;
  const follows = seen && seen.start !== booking.start && followingStop(plan, seen, booking);
  const isNewlyBooked = seen?.stopId !== booking.stopId && timed.stop.pin === undefined;
  if (!follows && !isNewlyBooked) return saved;
  const start = (follows ? parseInstant(booking.start ?? "") : undefined) ?? timed.start;
  return [...saved, ...update("stops", timed.stop, pinAt(start, day.date, timed.zone))];
}

/** Adds a ticket to the stop's booking. A stop without one gets a booking with this id. */
export function attachTicket(plan: Plan, stop: Stop, ticket: Ticket, newId: string): Operation[] {
  const [seen] = lookUp(plan.bookings, "stopId", stop.id);
  const booking: Booking = seen ?? { id: newId, stopId: stop.id, title: stop.title };
  return saveBooking(plan, seen, { ...booking, tickets: [...(booking.tickets ?? []), ticket] });
}
