// A booking stores its own times, so moving its stop can make the two disagree.

import { isTimetabled } from "../../trip/margins.ts";
import type { Params } from "../../trip/message.ts";
import { hasTime, isPending } from "../../trip/queries.ts";
import { clockOf, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, minutesAt, parseInstant } from "../../trip/time/zone.ts";
import type { Booking, Plan, Stop } from "../../trip/trip.ts";
import type { DaySchedule, TimedStop } from "../timing/day-schedule.ts";
import { type Finding, stopFinding } from "./finding.ts";

/** How many minutes before or after its booking a stop may start, unless it is a timetabled departure. */
const TOLERANCE = 5;
/** A booking this long, such as a day pass or a hired car, can be used at any time within it. */
const PASS_MS = 4 * 60 * MINUTE_MS;

/** The finding's params if the stop's time disagrees with a booking from `start` to `end`. */
function disagreement(timed: TimedStop, dayDate: string, start: number, end = start): Params | undefined {
  const { stop, zone } = timed;
  const date = dateAt(start, zone);
  const time = minutesAt(start, date, zone);
  if (!hasTime(stop) || stop.kind === "stay" || (time === 0 && stop.kind !== "travel" && stop.pin !== 0)) {
    // Only the date counts. A stay's stop may be its check-out, on any later date that the booking allows.
    const last = end === start && stop.kind === "stay" ? dayDate : dateAt(end, zone);
    const isWithin = [dayDate, dateAt(timed.start, zone)].some((on) => date <= on && on <= last);
    return isWithin ? undefined : { context: "date", date, time };
  }
  const late = Math.round((timed.start - start) / MINUTE_MS);
  const isPass = end - start >= PASS_MS && stop.kind !== "travel";
  if (Math.abs(late) <= (isTimetabled(stop) ? 0 : TOLERANCE)) return undefined;
  if (isPass && late > 0 && timed.start <= end) return undefined;
  if (date !== dateAt(timed.start, zone)) return { context: "date", date, time };
  return { date, time, arrival: clockOf(timed.startClock), minutes: Math.abs(late) };
}

function check(booking: Booking, stop: Stop | undefined, schedule: DaySchedule | undefined): Finding[] {
  const [start, end] = [booking.start, booking.end ?? booking.statedEnd].map((text) => parseInstant(text ?? ""));
  if (start === undefined) return [];
  const records = [{ table: "bookings", id: booking.id } as const];
  if (end !== undefined && end < start) {
    const params = { label: booking.title || (stop?.title ?? "") };
    return [{ code: "booking-backwards", severity: "warning", params, records, dayId: stop?.dayId }];
  }
  if (!stop || !isPending(stop)) return [];
  const timed = schedule?.stops.find((one) => one.stop === stop);
  const params =
    schedule && timed
      ? disagreement(timed, schedule.day.date, start, end)
      : { context: "unplanned", date: booking.start?.slice(0, 10) ?? "" };
  if (!params) return [];
  // A visit that is under way at the booked time may only begin with the queue, so nothing is missed.
  const isMissed = timed && (isTimetabled(stop) || start <= timed.start || start >= timed.end);
  const finding = stopFinding(stop, "booking", params, isMissed ? "error" : "warning");
  return [{ ...finding, records: [...records, ...finding.records] }];
}

const checked = new WeakMap<Booking, { against: object | undefined; findings: Finding[] }>();

export function bookingMismatches(plan: Plan, days: readonly DaySchedule[]): Finding[] {
  if (plan.bookings.size === 0) return [];
  const schedules = new Map<string | undefined, DaySchedule>();
  for (const schedule of days) schedules.set(schedule.day.id, schedule);
  const all: Finding[] = [];
  for (const booking of plan.bookings.values()) {
    const stop = plan.stops.get(booking.stopId ?? "");
    const schedule = schedules.get(stop?.dayId);
    const against = schedule ?? stop;
    let last = checked.get(booking);
    if (!last || last.against !== against) {
      last = { against, findings: check(booking, stop, schedule) };
      checked.set(booking, last);
    }
    for (const finding of last.findings) all.push(finding);
  }
  return all;
}

/** The findings about bookings for this date whose stops are planned for another date, or for none. */
export function bookedElsewhere(plan: Plan, findings: readonly Finding[], date: string): Finding[] {
  return findings.filter(
    ({ code, params, dayId = "" }) =>
      code === "booking" && params.context !== undefined && params.date === date && plan.days.get(dayId)?.date !== date,
  );
}
