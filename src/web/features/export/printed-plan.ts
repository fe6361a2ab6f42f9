// What the printout shows, in order of time. Every time comes from the schedule, or from a booking or note itself.

import { type BookedTime, bookedTimeOf } from "../../../formats/booked-time.ts";
import { type Commitment, commitmentsOf } from "../../../schedule/commitments.ts";
import { type Arrival, type DaySchedule, scheduledIn, type TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { type CarHandover, carHandoversOn } from "../../../schedule/timing/hired-cars.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import { pushTo } from "../../../trip/groups.ts";
import { entriesOf, hasTime } from "../../../trip/queries.ts";
import { staysOf } from "../../../trip/stays.ts";
import { isHiredCar } from "../../../trip/text/journey-titles.ts";
import { dateAt, instantOf } from "../../../trip/time/zone.ts";
import type { Note, Plan } from "../../../trip/trip.ts";

export interface PrintedBooking extends Commitment {
  time?: BookedTime;
}

export type PrintedRow =
  | { kind: "arrival"; arrival: Arrival }
  | { kind: "stop"; timed: TimedStop }
  | { kind: "car"; handover: CarHandover }
  | { kind: "note"; note: Note }
  | { kind: "booking"; booking: PrintedBooking; time: BookedTime };

export interface PrintedDayData {
  schedule: DaySchedule;
  /** What lies between the morning and the night. */
  rows: PrintedRow[];
  /** The day's reservations and bookings that have no row. */
  untimed: PrintedBooking[];
}

export interface PrintedPlan {
  days: PrintedDayData[];
  /** By stop id, and by the check-in date of a stay. */
  stopBookings: Map<string, PrintedBooking[]>;
  stayBookings: Map<string, PrintedBooking[]>;
  undated: PrintedBooking[];
}

/** A row with the instant that orders it. One without stays after the entry before it. */
type Ordered = [row: PrintedRow, instant: number | undefined];

function stopInstant({ stop, start, leaveBy }: TimedStop): number | undefined {
  if (stop.allDay) return -Infinity;
  return hasTime(stop) ? start : leaveBy?.instant;
}

function rowsOf(plan: Plan, schedule: DaySchedule, booked: Ordered[], ofStays: ReadonlySet<string>): PrintedRow[] {
  const { day, arrival } = schedule;
  const timings = new Map(schedule.stops.map((timed) => [timed.stop.id, timed]));
  const entries = entriesOf(plan, day.id).flatMap((entry): Ordered[] => {
    if (entry.table === "notes") {
      const { time } = entry.record;
      return [[{ kind: "note", note: entry.record }, time === undefined ? time : instantOf(day.date, time, day.zone)]];
    }
    const timed = timings.get(entry.record.id);
    const isElsewhere = ofStays.has(entry.record.id) || isHiredCar(entry.record);
    return timed && !isElsewhere && timed.stop.progress !== "skipped"
      ? [[{ kind: "stop", timed }, stopInstant(timed)]]
      : [];
  });
  const cars = carHandoversOn(plan, day.id).map(
    (handover): Ordered => [
      { kind: "car", handover },
      handover.at?.instant ?? (handover.kind === "return" ? Infinity : -Infinity),
    ],
  );
  const landing: Ordered[] = arrival ? [[{ kind: "arrival", arrival }, arrival.at.instant]] : [];
  let last = -Infinity;
  const ordered = [...landing, ...entries, ...cars, ...booked].map(([row, instant]) => {
    last = instant ?? last;
    return { row, instant: last };
  });
  return ordered.sort((a, b) => Number(a.instant > b.instant) - Number(a.instant < b.instant)).map(({ row }) => row);
}

/** Skipped stops are left out. A stop that spans a stay is printed as that night's stay. */
export function printedPlan(plan: Plan): PrintedPlan {
  const schedules = scheduleOf(plan);
  const dayOn = new Map(schedules.toReversed().map(({ day }) => [day.date, day]));
  const stayOf = new Map<unknown, string>();
  const ofStays = new Set<string>();
  for (const { checkIn, spanStops, bookings } of staysOf(plan)) {
    for (const { id } of spanStops) ofStays.add(id);
    for (const booking of bookings) if (booking.stopId === undefined) stayOf.set(booking, checkIn);
    for (const { id } of spanStops) stayOf.set(id, checkIn);
  }
  for (const { stop } of schedules.flatMap(scheduledIn)) ofStays.delete(stop.id);

  const printed: PrintedPlan = { days: [], stopBookings: new Map(), stayBookings: new Map(), undated: [] };
  const timedRows = new Map<string, Ordered[]>();
  const untimed = new Map<string, PrintedBooking[]>();
  for (const commitment of commitmentsOf(plan)) {
    const { stop, leg, day } = commitment;
    if (leg) continue;
    const time = bookedTimeOf(plan, commitment);
    const booking = { ...commitment, time };
    const checkIn = stayOf.get(stop && ofStays.has(stop.id) ? stop.id : commitment.booking);
    const date = time && dateAt(time.start, time.zone);
    const timedDay = date === day?.date ? day : dayOn.get(date ?? "");
    if (checkIn) pushTo(printed.stayBookings, checkIn, booking);
    else if (stop && day && stop.progress !== "skipped") pushTo(printed.stopBookings, stop.id, booking);
    // A booking outlives its skipped stop, until it is cancelled.
    else if (time && timedDay && !(stop && day))
      pushTo(timedRows, timedDay.id, [{ kind: "booking", booking, time }, time.start]);
    else if (day) pushTo(untimed, day.id, booking);
    else printed.undated.push(booking);
  }
  printed.days = schedules.map((schedule) => ({
    schedule,
    rows: rowsOf(plan, schedule, timedRows.get(schedule.day.id) ?? [], ofStays),
    untimed: untimed.get(schedule.day.id) ?? [],
  }));
  return printed;
}
