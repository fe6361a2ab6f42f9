import { bookingZones } from "../bookings.ts";
import type { Operation } from "../engine/operation.ts";
import { daysOf, infoOf, stopsOf } from "../queries.ts";
import { hasOwnZone } from "../records/source-hashes.ts";
import { dateAt, formatInstant, instantOf, minutesAt, parseInstant } from "../time/zone.ts";
import type { Day, Plan } from "../trip.ts";
import { update } from "./basic.ts";
import { planAfter } from "./consequences.ts";

/** The instant at which the clocks of zone `to` show what those of `from` show at this one. */
function sameClockIn(text: string | undefined, from: string, to: string): string | undefined {
  const instant = parseInstant(text ?? "");
  if (instant === undefined || from === to) return text;
  const date = dateAt(instant, from);
  return formatInstant(instantOf(date, minutesAt(instant, date, from), to), to);
}

/**
 * Bookings store instants. These updates keep their clock times when `operations` put them in another zone, except for
 * times that a confirmation gave with their own zone.
 */
export function keepBookingClocks(plan: Plan, operations: Operation[]): Operation[] {
  const timed = [...plan.bookings.values()].filter((booking) => (booking.start || booking.end) && !hasOwnZone(booking));
  if (timed.length === 0 || operations.length === 0) return [];
  const next = planAfter(plan, operations);
  return timed.flatMap((booking) => {
    const from = bookingZones(plan, booking.stopId);
    const to = bookingZones(next, booking.stopId);
    const start = sameClockIn(booking.start, from.zone, to.zone);
    return update("bookings", booking, { start, end: sameClockIn(booking.end, from.endZone, to.endZone) });
  });
}

/** Sets the trip's zone, and that of every day that was in the old one. Clock times stay as they are. */
export function setTripZone(plan: Plan, zone: string): Operation[] {
  const info = infoOf(plan);
  const following = daysOf(plan).filter((day) => day.zone === (info.zone ?? "UTC"));
  const operations = [...update("info", info, { zone }), ...following.flatMap((day) => update("days", day, { zone }))];
  return [...operations, ...keepBookingClocks(plan, operations)];
}

/** The days after this one that share the next day's zone, up to the one on which a journey leaves that zone. */
export function daysInNextZone(plan: Plan, dayId: string): Day[] {
  const days = daysOf(plan);
  const later = days.slice(days.findIndex(({ id }) => id === dayId) + 1);
  const run: Day[] = [];
  for (const day of later) {
    if (day.zone !== later[0]?.zone) break;
    run.push(day);
    if (stopsOf(plan, day.id).some(({ endZone }) => endZone !== undefined)) break;
  }
  return run;
}

/** Puts days in a zone. Their stops and bookings keep either their clock times or their instants. */
export function setDaysZone(plan: Plan, days: readonly Day[], zone: string, keep: "clocks" | "instants"): Operation[] {
  if (keep === "instants") return days.map(({ id }) => ({ op: "rezone", id, zone }));
  const operations = days.flatMap((day) => update("days", day, { zone }));
  return [...operations, ...keepBookingClocks(plan, operations)];
}
