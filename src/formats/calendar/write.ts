// The plan as iCalendar (RFC 5545): an event for each stop, each stay, and each booking that has a time but no stop.

import { KIND, NIGHTS, uidOf } from "../../review/items/calendar-uids.ts";
import type { TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { nightsOf } from "../../trip/edits/stays.ts";
import { message } from "../../trip/message.ts";
import { hasTime, infoOf, isLocated, isScheduled } from "../../trip/queries.ts";
import { lookUp } from "../../trip/records/references.ts";
import { staysOf } from "../../trip/stays.ts";
import { confirmationsOf, printable, remarksOn } from "../../trip/text/stop-text.ts";
import { addDays, DAY_MINUTES } from "../../trip/time/dates.ts";
import { parseInstant } from "../../trip/time/zone.ts";
import type { Day, Place, Plan, Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { utcText, ZoneWriter } from "./write-zones.ts";

const LONGEST_LINE = 75;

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

function stopLines(plan: Plan, day: Day, timed: TimedStop, zones: ZoneWriter, context: WriteContext): string[] {
  const { stop, start, end, zone, endZone } = timed;
  // An event without an end takes no time.
  const times = (): string[] => [
    zones.property("DTSTART", start, zone),
    ...(end > start ? [zones.property("DTEND", end, endZone)] : []),
  ];
  const alarms = lookUp(plan.reminders, "stopId", stop.id).filter(({ off }) => !off);
  return [
    ...(hasTime(timed.stop) ? times() : wholeDays(day.date, Math.ceil(stop.duration / DAY_MINUTES))),
    ...text("SUMMARY", stop.title),
    `${KIND}:${stop.kind}`,
    ...where(timed.place),
    ...description(confirmationsOf(plan, stop), remarksOn(plan, stop), context),
    ...(timed.booked ? ["STATUS:CONFIRMED"] : []),
    ...(isScheduled(stop) ? [] : ["TRANSP:TRANSPARENT"]),
    ...alarms.flatMap(({ minutesBefore }) => [
      "BEGIN:VALARM",
      "ACTION:DISPLAY",
      `TRIGGER:-PT${minutesBefore}M`,
      ...text("DESCRIPTION", stop.title || " "),
      "END:VALARM",
    ]),
  ];
}

export function write({ id, plan }: Trip, context: WriteContext): string {
  const zones = new ZoneWriter();
  const stamp = [`DTSTAMP:${utcText(context.now)}`, `SEQUENCE:${context.revision}`];
  const event = (uid: string, lines: string[]): string[] => [
    "BEGIN:VEVENT",
    `UID:${uid}`,
    ...stamp,
    ...lines,
    "END:VEVENT",
  ];
  const stops = scheduleOf(plan).flatMap(({ day, stops }) =>
    stops.flatMap((timed) => event(uidOf(id, "stop", timed.stop.id), stopLines(plan, day, timed, zones, context))),
  );
  const stays = staysOf(plan).flatMap((stay) =>
    event(uidOf(id, "stay", nightsOf(plan, stay).find((day) => day.stay === stay.name)?.id ?? stay.checkIn), [
      ...wholeDays(stay.checkIn, stay.nights),
      ...text("SUMMARY", stay.name),
      `${KIND}:${NIGHTS}`,
      ...where(plan.places.get(stay.placeId ?? "")),
      "TRANSP:TRANSPARENT",
    ]),
  );
  const bookings = lookUp(plan.bookings, "stopId", undefined).flatMap((booking) => {
    const [start, end = -Infinity] = [booking.start, booking.end].map((time) => parseInstant(time ?? ""));
    if (start === undefined) return [];
    return event(uidOf(id, "booking", booking.id), [
      `DTSTART:${utcText(start)}`,
      ...(end > start ? [`DTEND:${utcText(end)}`] : []),
      ...text("SUMMARY", booking.title),
      ...description([booking.confirmation ?? []].flat(), [booking.notes ?? []].flat(), context),
      "STATUS:CONFIRMED",
    ]);
  });
  const { title } = infoOf(plan);
  const lines = [
    ...["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Wendbook//Wendbook//EN"],
    ...[...text("NAME", title), ...text("X-WR-CALNAME", title)],
    ...["REFRESH-INTERVAL;VALUE=DURATION:PT1H", "X-PUBLISHED-TTL:PT1H"],
    ...zones.lines(),
    ...stops,
    ...stays,
    ...bookings,
    "END:VCALENDAR",
  ];
  return `${lines.map(folded).join("\r\n")}\r\n`;
}
