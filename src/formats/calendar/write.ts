// The plan as iCalendar (RFC 5545): an event for each stop and each stay, and for each timed booking or reservation
// that neither of them shows. Skipped stops are left out.

import { KIND, NIGHTS, TIMING, uidOf } from "../../review/items/calendar-uids.ts";
import { type Commitment, commitmentsOf } from "../../schedule/commitments.ts";
import { scheduledIn, type TimedStop } from "../../schedule/timing/day-schedule.ts";
import { carReturnOf } from "../../schedule/timing/hired-cars.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { placeOf } from "../../schedule/timing/travel.ts";
import { isBookedReservation } from "../../trip/bookings.ts";
import { message } from "../../trip/message.ts";
import { daysOf, hasTime, infoOf, isLocated, isScheduled } from "../../trip/queries.ts";
import { lookUp } from "../../trip/records/references.ts";
import { type Stay, staysOf } from "../../trip/stays.ts";
import { isHiredCar } from "../../trip/text/journey-titles.ts";
import { nameKey } from "../../trip/text/names.ts";
import { confirmationsOf, printable, remarksOn } from "../../trip/text/stop-text.ts";
import { addDays, clockOf, DAY_MINUTES, daysBetween, formatClock } from "../../trip/time/dates.ts";
import type { Day, Place, Plan, Stop, Trip } from "../../trip/trip.ts";
import { type BookedTime, bookedTimeOf } from "../booked-time.ts";
import type { WriteContext } from "../format.ts";
import { utcText, ZoneWriter } from "./write-zones.ts";

const LONGEST_LINE = 75;
const CANCELLED = /cancel|取消|キャンセル/i;

function text(name: string, value: string | undefined): string[] {
  return value
    ? [
        `${name}:${printable(value)
          .replace(/[\\;,]/g, "\\$&")
          .replaceAll("\n", "\\n")}`,
      ]
    : [];
}

function utf8Length(codePoint: number): number {
  if (codePoint < 0x80) return 1;
  if (codePoint < 0x800) return 2;
  return codePoint < 0x10000 ? 3 : 4;
}

/** Lines are limited in bytes, and are never broken inside a character. */
function folded(line: string): string {
  let result = "";
  let bytes = 0;
  for (const char of line) {
    const size = utf8Length(char.codePointAt(0) ?? 0);
    if (bytes + size > LONGEST_LINE) {
      result += "\r\n ";
      bytes = 1;
    }
    result += char;
    bytes += size;
  }
  return result;
}

function wholeDays(date: string, count: number): string[] {
  const [start, end] = [date, addDays(date, Math.max(1, count))].map((day) => day.replaceAll("-", ""));
  return [`DTSTART;VALUE=DATE:${start}`, `DTEND;VALUE=DATE:${end}`];
}

function where(place: Place | undefined): string[] {
  const position = isLocated(place) ? [`GEO:${place.latitude.toFixed(7)};${place.longitude.toFixed(7)}`] : [];
  return [...text("LOCATION", [place?.name, place?.address].filter(Boolean).join(", ")), ...position];
}

function description(numbers: string[], remarks: string[], { say }: WriteContext): string[] {
  const lines = numbers.map((number) => say?.(message("label.confirmation", { number })) ?? number);
  return text("DESCRIPTION", [...lines, ...remarks].join("\n\n"));
}

/** A sentence for each message code that has a time. */
function clockLines(clocks: Record<string, number | undefined>, say: WriteContext["say"]): string[] {
  return Object.entries(clocks).flatMap(([code, clock]) =>
    clock === undefined ? [] : (say?.(message(code, { time: formatClock(clockOf(clock)) })) ?? []),
  );
}

/** For a stop with a fixed time: when to set out, and when to be there. */
function timingOf({ stop, leaveBy, beThereBy, layover, startClock }: TimedStop, { say }: WriteContext): string {
  if (stop.pin === undefined || layover !== undefined) return "";
  const clocks = {
    "label.leave-by": leaveBy?.clock,
    "print.be-there-by": beThereBy?.clock ?? (leaveBy && startClock),
  };
  return clockLines(clocks, say).join("\n");
}

/** The lines of an event, apart from its stamps. */
interface CalendarEvent {
  uid: string;
  lines: string[];
}

/** The one stop that covers all of a stay's nights. Its event, with its times and alarms, is then the stay's. */
function wholeStayStop(plan: Plan, { spanStops: [stop, ...others], checkIn, nights }: Stay): Stop | undefined {
  if (!stop || others.length > 0 || plan.days.get(stop.dayId ?? "")?.date !== checkIn) return undefined;
  return Math.max(1, Math.floor(((stop.pin ?? 0) + stop.duration) / DAY_MINUTES)) >= nights ? stop : undefined;
}

class EventWriter {
  readonly zones: ZoneWriter;
  private readonly plan: Plan;

  constructor(
    private readonly trip: Trip,
    private readonly context: WriteContext,
  ) {
    this.plan = trip.plan;
    this.zones = new ZoneWriter(infoOf(trip.plan).zone === undefined);
  }

  /** `startsAfter` is the minutes from the start of the event that holds the alarms to the start of the stop. */
  private alarms(stop: Stop, startsAfter = 0): string[] {
    const reminders = lookUp(this.plan.reminders, "stopId", stop.id).filter(({ off }) => !off);
    return reminders.flatMap(({ minutesBefore }) => [
      "BEGIN:VALARM",
      "ACTION:DISPLAY",
      `TRIGGER:${startsAfter > minutesBefore ? "" : "-"}PT${Math.abs(startsAfter - minutesBefore)}M`,
      ...text("DESCRIPTION", stop.title || " "),
      "END:VALARM",
    ]);
  }

  /** `stay` is given if the stop stands for it. */
  private stop(day: Day, timed: TimedStop, stay?: Stay): CalendarEvent {
    const { plan } = this;
    const { stop } = timed;
    const numbers = stay ? this.confirmations(stay) : confirmationsOf(plan, stop);
    const timing = timingOf(timed, this.context);
    const lines = [
      ...(hasTime(stop) ? this.zones.times(timed) : wholeDays(day.date, Math.ceil(stop.duration / DAY_MINUTES))),
      ...text("SUMMARY", stop.title),
      `${KIND}:${stop.kind}`,
      ...where(timed.place),
      ...description(numbers, [timing, ...remarksOn(plan, stop)].filter(Boolean), this.context),
      ...text(TIMING, timing),
      ...(timed.booked ? ["STATUS:CONFIRMED"] : []),
      ...(isScheduled(stop) ? [] : ["TRANSP:TRANSPARENT"]),
      ...this.alarms(stop),
    ];
    return { uid: uidOf(this.trip.id, "stop", stop.id), lines };
  }

  /** A hire's own event names only where the car is picked up, so its return has one too. */
  private carReturn(timed: TimedStop): CalendarEvent[] {
    const { stop } = timed;
    const { at, place } = (isHiredCar(stop) && carReturnOf(this.plan, timed)) || {};
    if (!at) return [];
    const lines = [
      ...this.zones.times({ start: at.instant, zone: at.zone, endZone: at.zone }),
      ...text("SUMMARY", this.context.say?.(message("today.car.return", { label: stop.title })) ?? stop.title),
      ...where(place),
      ...description(confirmationsOf(this.plan, stop), [], this.context),
    ];
    return [{ uid: uidOf(this.trip.id, "return", stop.id), lines }];
  }

  private confirmations({ spanStops, bookings }: Stay): string[] {
    return [...new Set([...spanStops, ...bookings].flatMap(({ confirmation }) => confirmation ?? []))];
  }

  /** Subscribers already know a stay by the UID of the first day that names it, or of its stop. */
  private stay(stay: Stay, days: readonly Day[]): CalendarEvent {
    const { name, checkIn, checkOut, checkInTime, checkOutTime, spanStops, bookings } = stay;
    const nights = days.filter(({ date }) => date >= checkIn && date < checkOut);
    const named = nights.find((day) => day.stay !== undefined);
    const stop = named ? undefined : spanStops[0];
    const hours = clockLines(
      { "label.check-in-from": checkInTime, "label.check-out-by": checkOutTime },
      this.context.say,
    );
    const remarks = [
      ...hours,
      ...spanStops.flatMap((one) => remarksOn(this.plan, one)),
      ...bookings.flatMap(({ stopId, notes }) => (stopId === undefined && notes) || []),
    ];
    const lines = [
      ...wholeDays(checkIn, stay.nights),
      ...text("SUMMARY", name),
      `${KIND}:${NIGHTS}`,
      ...where(this.plan.places.get(stay.placeId ?? "")),
      ...description(this.confirmations(stay), remarks, this.context),
      "TRANSP:TRANSPARENT",
      ...spanStops.flatMap((one) => {
        const daysIn = daysBetween(checkIn, this.plan.days.get(one.dayId ?? "")?.date ?? checkIn);
        return this.alarms(one, daysIn * DAY_MINUTES + ((hasTime(one) && one.pin) || 0));
      }),
    ];
    const id = stop?.id ?? (named ?? nights[0])?.id ?? checkIn;
    return { uid: uidOf(this.trip.id, stop ? "stop" : "stay", id), lines };
  }

  private commitment(
    { key, title, confirmation, booking, reservation, stop }: Commitment,
    time: BookedTime,
  ): CalendarEvent {
    const lines = [
      ...this.zones.times(time),
      ...text("SUMMARY", title),
      ...where(stop && placeOf(this.plan, stop)),
      ...description([confirmation ?? []].flat(), [booking?.notes ?? reservation?.notes ?? []].flat(), this.context),
      reservation && !isBookedReservation(reservation) ? "STATUS:TENTATIVE" : "STATUS:CONFIRMED",
    ];
    const { id } = this.trip;
    return { uid: booking ? uidOf(id, "booking", booking.id) : uidOf(id, "reservation", key), lines };
  }

  /** The timed bookings and reservations that no stop or stay shows. */
  private commitments(): CalendarEvent[] {
    const { plan } = this;
    const ofStays = new Set(staysOf(plan).flatMap(({ bookings }) => bookings));
    const stops = scheduleOf(plan).flatMap(scheduledIn);
    const bookedStarts = new Set(stops.flatMap(({ booked, start }) => (booked ? start : [])));
    // Several days may list one reservation, and a stop may repeat it.
    const shown = new Set(stops.map(({ stop, start }) => `${start} ${nameKey(stop.title)}`));
    return commitmentsOf(plan).flatMap((one) => {
      const { booking, reservation, stop, title } = one;
      const time = stop?.dayId === undefined && !(booking && ofStays.has(booking)) && bookedTimeOf(plan, one);
      if (!time) return [];
      const key = `${time.start} ${nameKey(title)}`;
      const isRepeated =
        shown.has(key) || (reservation && isBookedReservation(reservation) && bookedStarts.has(time.start));
      if (reservation && (isRepeated || CANCELLED.test(reservation.status ?? ""))) return [];
      shown.add(key);
      return this.commitment(one, time);
    });
  }

  events(): CalendarEvent[] {
    const { plan } = this;
    const days = daysOf(plan);
    const stayOf = new Map(staysOf(plan).flatMap((stay) => stay.spanStops.map((stop) => [stop.id, stay] as const)));
    const stops = scheduleOf(plan).flatMap(({ day, stops }) =>
      stops.flatMap((timed) => {
        const { id, progress } = timed.stop;
        const stay = stayOf.get(id);
        const isLeftOut = progress === "skipped" || (stay && !wholeStayStop(plan, stay));
        return isLeftOut ? [] : [this.stop(day, timed, stay), ...this.carReturn(timed)];
      }),
    );
    const stays = staysOf(plan).flatMap((stay) => (wholeStayStop(plan, stay) ? [] : this.stay(stay, days)));
    return [...stops, ...stays, ...this.commitments()];
  }
}

export function write(trip: Trip, context: WriteContext): string {
  const writer = new EventWriter(trip, context);
  const stamp = [`DTSTAMP:${utcText(context.now)}`, `SEQUENCE:${context.revision}`];
  const events = writer
    .events()
    .flatMap(({ uid, lines }) => ["BEGIN:VEVENT", `UID:${uid}`, ...stamp, ...lines, "END:VEVENT"]);
  const { title } = infoOf(trip.plan);
  const lines = [
    ...["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Wendbook//Wendbook//EN"],
    ...[...text("NAME", title), ...text("X-WR-CALNAME", title)],
    ...["REFRESH-INTERVAL;VALUE=DURATION:PT1H", "X-PUBLISHED-TTL:PT1H"],
    ...writer.zones.lines(),
    ...events,
    "END:VCALENDAR",
  ];
  return `${lines.map(folded).join("\r\n")}\r\n`;
}
