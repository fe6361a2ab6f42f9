// Builds the blocks that a day comparison draws for each stop, before and after.
import type { DayComparison } from "../../../review/preview.ts";
import {
  type DaySchedule,
  type LocalTime,
  scheduledIn,
  type TimedStop,
  takesTime,
} from "../../../schedule/timing/day-schedule.ts";
import { type Message, message } from "../../../trip/message.ts";
import { isHiredCar } from "../../../trip/text/journey-titles.ts";
import { dayOffsetOf, MINUTE_MS } from "../../../trip/time/dates.ts";
import { minutesAt } from "../../../trip/time/zone.ts";
import type { Plan } from "../../../trip/trip.ts";

export interface Block {
  id: string;
  title: string | Message;
  /** Minutes after the day's midnight, in the day's zone. */
  start: number;
  end: number;
  /** The local clock times at the start and the end, each in its own zone. */
  clocks: [number, number];
  /** False for a background, all-day or skipped stop, which takes no part in the day's times. */
  scheduled: boolean;
  allDay: boolean;
  booked: boolean;
  marks: Message[];
  tone?: "good" | "warn" | "bad" | "leaving" | "moment";
}

/** Undefined if the day does not exist in that version. */
export type Side = { date: string; title: string; blocks: Block[] } | undefined;

const MOMENT = { scheduled: true, allDay: false, booked: false, marks: [], tone: "moment" } satisfies Partial<Block>;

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

/** A hotel or a hired car, which is shown by its start alone. */
function lastsDays({ stop, endClock }: TimedStop): boolean {
  return !takesTime(stop) && (stop.kind === "stay" || isHiredCar(stop)) && dayOffsetOf(endClock) > 0;
}

/** Why a stop takes no time in its day, where its times would not show that. */
function standingOf(timed: TimedStop): Message | undefined {
  const { stop, endClock } = timed;
  if (stop.progress === "skipped") return message("planner.progress.skipped");
  if (!lastsDays(timed)) return undefined;
  return stop.kind === "stay" ? message("day.nights", { count: dayOffsetOf(endClock) }) : message("day.car.pick-up");
}

/** The blocks before and after a day's stops: its arrival or the way from its stay, and the way to tonight's. */
function endsOfDay(schedule: DaySchedule): { opening: Block[]; closing: Block[] } {
  const { day, arrival: arrived, onBoard, lastNight, tonight, wayBack, backAt } = schedule;
  const block = (id: string, title: Message, { instant, clock }: LocalTime): Block => {
    const start = minutesAt(instant, day.date, day.zone);
    return { id, title, start, end: start, clocks: [clock, clock], ...MOMENT };
  };
  const leaveBy = scheduledIn(schedule)[0]?.leaveBy;
  const opening: Block[] = [];
  if (onBoard) {
    const midnight = { instant: onBoard.start, zone: day.zone, clock: 0 };
    opening.push({ ...block("on-board", message("day.on-board"), midnight), scheduled: false, allDay: true });
  } else if (arrived) {
    const title = arrived.place ? message("day.arrive-at", { place: arrived.place.name }) : message("day.arrive");
    opening.push(block("arrival", title, arrived.at));
  }
  if (lastNight && leaveBy) {
    opening.push(block("leaving", message("day.leave", { stay: lastNight.name }), leaveBy));
  }
  const returns = tonight && wayBack?.minutes && backAt;
  return {
    opening,
    closing: returns ? [block("return", message("day.arrive-at", { place: tonight.name }), backAt)] : [],
  };
}

function sideOf(
  schedule: DaySchedule | undefined,
  changeOf: (timed: TimedStop) => Message | undefined,
  changedTone: Block["tone"],
): Side {
  if (!schedule) return undefined;
  const { date, zone, title } = schedule.day;
  const blocks = schedule.stops.map((timed): Block => {
    const { stop, overlap, certainOverlap, shortfall } = timed;
    const change = changeOf(timed);
    const tight = shortfall > 0 ? message("day.tight") : undefined;
    const late = overlap > 0 ? message("reviewing.mark.late", { minutes: overlap }) : tight;
    const start = minutesAt(timed.start, date, zone);
    return {
      id: stop.id,
      title: stop.title,
      start,
      end: start + (timed.end - timed.start) / MINUTE_MS,
      clocks: [timed.startClock, lastsDays(timed) ? timed.startClock : timed.endClock],
      scheduled: takesTime(stop),
      allDay: stop.allDay === true,
      booked: timed.booked,
      marks: [late, standingOf(timed), change].filter((mark) => mark !== undefined),
      tone: late ? (certainOverlap > 0 ? "bad" : "warn") : change && changedTone,
    };
  });
  const { opening, closing } = endsOfDay(schedule);
  return { date, title, blocks: [...opening, ...blocks, ...closing] };
}

export function sidesOf(day: DayComparison, before: Plan, after: Plan): { before: Side; after: Side } {
  return {
    before: sideOf(day.before, (timed) => departure(timed, after), "leaving"),
    after: sideOf(day.after, (timed) => arrival(timed, day.before, before), "good"),
  };
}
