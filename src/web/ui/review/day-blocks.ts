// Builds the blocks that a day comparison draws for each stop, before and after.
import type { DayComparison } from "../../../review/preview.ts";
import type { DaySchedule, TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { type Message, message } from "../../../trip/message.ts";
import { isScheduled } from "../../../trip/queries.ts";
import { MINUTE_MS } from "../../../trip/time/dates.ts";
import { minutesAt } from "../../../trip/time/zone.ts";
import type { Plan } from "../../../trip/trip.ts";

export interface Block {
  id: string;
  title: string;
  /** Minutes after the day's midnight, in the day's zone. */
  start: number;
  end: number;
  /** The local clock times at the start and the end, each in its own zone. */
  clocks: [number, number];
  /** False for a background or all-day stop, which takes no part in the day's times. */
  scheduled: boolean;
  allDay: boolean;
  booked: boolean;
  marks: Message[];
  tone?: "good" | "warn" | "bad" | "leaving";
}

/** Undefined if the day does not exist in that version. */
export type Side = { date: string; title: string; blocks: Block[] } | undefined;

function departure({ stop }: TimedStop, after: Plan): Message | undefined {
  const now = after.stops.get(stop.id);
  if (!now) return message("reviewing.mark.removed");
  if (now.dayId === stop.dayId) return undefined;
  const date = now.dayId === undefined ? undefined : after.days.get(now.dayId)?.date;
  return date ? message("reviewing.mark.to-day", { date }) : message("reviewing.mark.to-tray");
}

function arrival(now: TimedStop, day: DaySchedule | undefined, before: Plan): Message | undefined {
  if (!before.stops.has(now.stop.id)) return message("reviewing.mark.new");
  const old = day?.stops.find(({ stop }) => stop.id === now.stop.id);
  if (!old) return message("reviewing.mark.moved-here");
  if (old.startClock !== now.startClock) return message("reviewing.mark.moved");
  const longer = now.end - now.start - (old.end - old.start);
  if (longer !== 0) return message(longer > 0 ? "reviewing.mark.longer" : "reviewing.mark.shorter");
  return old.stop.title === now.stop.title ? undefined : message("reviewing.mark.renamed");
}

function sideOf(
  schedule: DaySchedule | undefined,
  changeOf: (timed: TimedStop) => Message | undefined,
  changedTone: Block["tone"],
): Side {
  if (!schedule) return undefined;
  const { date, zone, title } = schedule.day;
  const blocks = schedule.stops.map((timed): Block => {
    const { stop, overlap, certainOverlap } = timed;
    const change = changeOf(timed);
    const late = overlap > 0 ? message("reviewing.mark.late", { minutes: overlap }) : undefined;
    const start = minutesAt(timed.start, date, zone);
    return {
      id: stop.id,
      title: stop.title,
      start,
      end: start + (timed.end - timed.start) / MINUTE_MS,
      clocks: [timed.startClock, timed.endClock],
      scheduled: isScheduled(stop),
      allDay: stop.allDay === true,
      booked: timed.booked,
      marks: [late, change].filter((mark) => mark !== undefined),
      tone: late ? (certainOverlap > 0 ? "bad" : "warn") : change && changedTone,
    };
  });
  return { date, title, blocks };
}

export function sidesOf(day: DayComparison, before: Plan, after: Plan): { before: Side; after: Side } {
  return {
    before: sideOf(day.before, (timed) => departure(timed, after), "leaving"),
    after: sideOf(day.after, (timed) => arrival(timed, day.before, before), "good"),
  };
}
