// Times one day, starting from wherever the day before left the traveller.

import { journeyMode, marginsOf } from "../../trip/margins.ts";
import { DEFAULT_START, isBooked, isScheduled, zonesOf } from "../../trip/queries.ts";
import type { GettingAround } from "../../trip/records/kinds.ts";
import { isBackgroundDrive } from "../../trip/text/journey-titles.ts";
import { DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, instantOf, minutesAt } from "../../trip/time/zone.ts";
import type { Day, Place, Plan, Stop } from "../../trip/trip.ts";
import { type DaySchedule, type LocalTime, type Lodging, type TimedStop, takesTime } from "./day-schedule.ts";
import { approachOf, type Position, positionAfter, positionAt, wayFrom } from "./position.ts";
import { endPlaceOf, isUnknown, placeOf, type Travel } from "./travel.ts";

/** What a day hands on to the next. */
export interface Carried {
  position: Position;
  /** The last journey so far, if it ends on the next day's date or later. */
  journey?: TimedStop;
}

/** All that a day's times depend on, apart from its own records. */
export interface DayContext {
  lastNight?: Lodging;
  tonight?: Lodging;
  /** The ids of the stops that check out of last night's stay, and in to tonight's. They need no place of their own. */
  checkOutId?: string;
  checkInId?: string;
  checkInTime?: number;
  carried?: Carried;
  around?: GettingAround;
}

/** Whoever is under way at this hour of the next date needs no bed. */
export const DEAD_OF_NIGHT = DAY_MINUTES + 3 * 60;

const minutesIn = (ms: number): number => Math.max(0, ms) / MINUTE_MS;

/** Walks through a day's stops in order, and fills in its schedule. */
class DayWalk {
  readonly schedule: DaySchedule;
  position: Position;
  /** The last travel stop that took time. */
  journey?: TimedStop;
  /** The background drives since the last stop that took time. */
  private drives: TimedStop[] = [];

  constructor(
    private readonly plan: Plan,
    private readonly day: Day,
    private readonly context: DayContext,
  ) {
    const { lastNight, tonight, carried } = context;
    this.schedule = { day, stops: [], lastNight, tonight, visitMinutes: 0, travelMinutes: 0, notConsidered: 0 };
    this.position = carried ? { ...carried.position, stop: undefined } : positionAt(lastNight?.place, day.zone);
    if (carried?.journey) this.receive(carried.journey);
  }

  private local(instant: number, zone: string): LocalTime {
    return { instant, zone, clock: minutesAt(instant, this.day.date, zone) };
  }

  /** Takes over a journey from an earlier day. */
  private receive(journey: TimedStop): void {
    const { stop, end, endZone } = journey;
    if (dateAt(end, endZone) > this.day.date) {
      this.schedule.onBoard = journey;
      // A ship or a train may have stops on board, but nothing starts before a flight has landed.
      if (journeyMode(stop) !== "flight") this.position = positionAt(undefined, this.day.zone);
      return;
    }
    const ready = this.local(end + marginsOf(stop).after * MINUTE_MS, endZone);
    this.schedule.arrival = { journey, place: endPlaceOf(this.plan, stop), at: this.local(end, endZone), ready };
  }

  private placeFor(stop: Stop): Place | undefined {
    const { lastNight, tonight, checkInId, checkOutId } = this.context;
    if (stop.placeId !== undefined) return placeOf(this.plan, stop);
    if (stop.id === checkOutId) return lastNight?.place;
    return stop.id === checkInId ? tonight?.place : undefined;
  }

  private wayTo(stop: Stop | undefined, place: Place | undefined): Travel {
    const drives = this.drives.map((drive) => drive.stop);
    return wayFrom(this.plan, this.position, { stop, place, drives }, this.context.around);
  }

  add(stop: Stop, zone: string, endZone: string): void {
    const { plan, day } = this;
    const pinned = stop.pin === undefined ? undefined : instantOf(day.date, stop.pin, zone, stop.fold);
    const timed: TimedStop = {
      stop,
      place: placeOf(plan, stop),
      booked: isBooked(plan, stop),
      start: 0,
      end: 0,
      zone,
      endZone,
      startClock: 0,
      endClock: 0,
      margin: 0,
      shortfall: 0,
      buffer: 0,
      overlap: 0,
      certainOverlap: 0,
    };
    this.schedule.stops.push(timed);
    if (takesTime(stop)) {
      this.visit(timed, pinned);
    } else if (isScheduled(stop)) {
      this.setTimes(timed, pinned ?? (this.position.stop ? this.position.free : this.dayStart()), 0);
    } else {
      const isWholeDay = stop.allDay && stop.duration === 0 && pinned === undefined;
      this.setTimes(timed, pinned ?? instantOf(day.date, 0, zone), isWholeDay ? DAY_MINUTES : stop.duration);
      if (isBackgroundDrive(stop) && stop.progress !== "skipped") this.drives.push(timed);
    }
  }

  private dayStart(): number {
    return instantOf(this.day.date, this.day.start ?? DEFAULT_START, this.day.zone);
  }

  private setTimes(timed: TimedStop, start: number, minutes: number): void {
    timed.start = start;
    timed.end = start + minutes * MINUTE_MS;
    timed.startClock = minutesAt(timed.start, this.day.date, timed.zone);
    timed.endClock = minutesAt(timed.end, this.day.date, timed.endZone);
  }

  /** Times a stop that takes time, and moves the position past it. */
  private visit(timed: TimedStop, pinned: number | undefined): void {
    const { schedule, position } = this;
    const { stop } = timed;
    const place = this.placeFor(stop);
    const way = this.wayTo(stop, place);
    const approach = approachOf(position, way, stop, place);
    const { arrives, arrivesCertain, since, margin } = approach;
    const ready = Math.max(arrives, since + margin * MINUTE_MS);
    const { checkInId, checkInTime } = this.context;
    if (stop.id === checkInId && checkInTime !== undefined) {
      timed.checkInFrom = instantOf(this.day.date, checkInTime, timed.zone);
    }
    const earliest = Math.max(position.stop ? -Infinity : this.dayStart(), timed.checkInFrom ?? -Infinity);
    const start = pinned ?? Math.max(ready, earliest);
    this.setTimes(timed, start, stop.duration);

    timed.margin = margin;
    timed.wayEnds = { from: position.place, to: place };
    if (margin > 0) timed.beThereBy = this.local(start - margin * MINUTE_MS, timed.zone);
    if (approach.isConnection && position.arrivedBy) timed.layover = minutesIn(start - position.arrivedBy.end);
    if (position.stop) {
      timed.travel = way;
      timed.from = position.stop;
      if (approach.released) timed.readyAt = this.local(approach.released, position.zone);
      if (isUnknown(way)) schedule.notConsidered += 1;
    }
    if (position.stop || this.context.lastNight || schedule.arrival || way.minutes !== null) timed.way = way;
    if (way.minutes) {
      const zone = position.stop || schedule.arrival ? position.zone : timed.zone;
      timed.leaveBy = this.local(start - (way.minutes + margin) * MINUTE_MS, zone);
    }
    // On waking the traveller leaves as early as it takes. A cruise may hold stops of its own before it docks.
    const isDuringVoyage =
      !position.stop &&
      start < position.free &&
      (schedule.arrival?.journey.stop.duration ?? 0) >= DAY_MINUTES &&
      !place;
    if (Number.isFinite(arrives) && !isDuringVoyage) {
      timed.overlap = minutesIn(arrives - start);
      timed.certainOverlap = minutesIn(arrivesCertain - start);
      if (timed.overlap === 0) timed.shortfall = minutesIn(ready - start);
      if (pinned !== undefined || start === timed.checkInFrom) timed.buffer = minutesIn(start - ready);
    }

    schedule[stop.kind === "travel" ? "travelMinutes" : "visitMinutes"] += stop.duration;
    schedule.travelMinutes += way.minutes ?? 0;
    this.timeDrives(way, start - ((way.minutes ?? 0) + margin) * MINUTE_MS);
    const startCertain = pinned ?? Math.max(arrivesCertain, earliest);
    const there = Number.isFinite(since) ? since : start;
    this.position = positionAfter(this.plan, position, timed, { place, arrives, since: there, startCertain });
    if (this.position.arrivedBy === timed) this.journey = timed;
  }

  /** Gives each background drive of a way its time to leave, one after the other from `leaves`. */
  private timeDrives(way: Travel, leaves: number): void {
    let at = leaves;
    for (const drive of this.drives) {
      if (way.source !== "drives") this.schedule.travelMinutes += drive.stop.duration;
      else if (Number.isFinite(at)) drive.leaveBy = this.local(at, drive.zone);
      at += drive.stop.duration * MINUTE_MS;
    }
    this.drives = [];
  }

  /** Adds the way to tonight's stay, unless the night is spent under way. */
  finish(): void {
    const { schedule, position, day } = this;
    const journey = schedule.onBoard ?? this.journey;
    const isUnderWay =
      journey &&
      journey.start <= instantOf(day.date, DEAD_OF_NIGHT, journey.zone) &&
      journey.end >= instantOf(day.date, DEAD_OF_NIGHT, journey.endZone);
    if (isUnderWay) {
      schedule.overnight = journey;
      return;
    }
    const { tonight } = schedule;
    if (!tonight && this.drives.length === 0) return;
    const way = this.wayTo(undefined, tonight?.place);
    const { arrives, since, released } = approachOf(position, way);
    const lastDrive = this.drives.at(-1);
    this.timeDrives(way, -Infinity);
    const hasMoved = position.stop !== undefined || schedule.arrival !== undefined;
    if (!hasMoved && !way.minutes) return;
    schedule.wayBack = way;
    if (released && position.stop) schedule.readyAt = this.local(released, position.zone);
    schedule.wayBackEnds = { from: position.place, to: tonight?.place };
    schedule.travelMinutes += way.minutes ?? 0;
    const driven = lastDrive?.stop.pin === undefined ? -Infinity : lastDrive.end;
    const backAt = Math.max(way.source === "same-place" ? since : arrives, driven);
    if (way.minutes !== null && Number.isFinite(backAt)) schedule.backAt = this.local(backAt, position.zone);
    if (tonight) this.position = positionAt(tonight.place, position.zone, Math.max(arrives, driven));
  }
}

export interface TimedDay {
  schedule: DaySchedule;
  /** Where the day leaves the traveller, and its last journey. */
  end: Carried;
}

/** Times these stops, in this order. Nothing is shortened to hide an overlap. */
export function walkDay(plan: Plan, day: Day, stops: readonly Stop[], context: DayContext): TimedDay {
  const walk = new DayWalk(plan, day, context);
  const zones = zonesOf(day.zone, stops);
  for (const [i, stop] of stops.entries()) walk.add(stop, zones[i]?.zone ?? day.zone, zones[i]?.endZone ?? day.zone);
  walk.finish();
  const { schedule, position, journey } = walk;
  const { onBoard } = schedule;
  if (!onBoard || !context.carried) return { schedule, end: { position, journey } };
  if (journeyMode(onBoard.stop) !== "flight") return { schedule, end: context.carried };
  return { schedule, end: { position, journey: journey && journey.end > onBoard.end ? journey : onBoard } };
}
