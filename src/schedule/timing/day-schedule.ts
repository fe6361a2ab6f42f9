// The result of timing a day. Every screen, finding and export reads these values, and works out no time of its own.
// Instants are milliseconds since the epoch. A `clock` is in minutes after the day's midnight, on the local clocks.

import { isScheduled } from "../../trip/queries.ts";
import type { Day, Place, Stop } from "../../trip/trip.ts";
import type { Travel } from "./travel.ts";

export interface LocalTime {
  instant: number;
  zone: string;
  clock: number;
}

/** The places that a way joins. A stop without a place leaves the traveller at the last one that had one. */
export interface WayEnds {
  from?: Place;
  to?: Place;
}

export interface TimedStop {
  stop: Stop;
  place?: Place;
  booked: boolean;
  /** A skipped stop ends when it starts. */
  start: number;
  end: number;
  zone: string;
  endZone: string;
  startClock: number;
  endClock: number;
  /** The way here from the stop before. Absent for the day's first stop, and for those that take no time. */
  travel?: Travel;
  from?: Stop;
  /** The way here from wherever the traveller was: `travel`, or for the first stop the way from the stay or arrival. */
  way?: Travel;
  wayEnds?: WayEnds;
  /** The last moment to set out, margin included. Absent if the way is unknown, or the traveller is already there. */
  leaveBy?: LocalTime;
  /** For a departure: the minutes needed at the station before it leaves, and so the time to be there. */
  margin: number;
  beThereBy?: LocalTime;
  /** The minutes of `margin` that the plan does not leave, although the departure itself is reached. */
  shortfall: number;
  /** After a journey of this day with a margin, such as a flight: when the way here can begin. */
  readyAt?: LocalTime;
  /** For a connection: the minutes since the previous journey arrived. */
  layover?: number;
  /** For a check-in: when its stay lets guests in. Unless its time is fixed, it waits until then. */
  checkInFrom?: number;
  /** Minutes to spare before the pin or `checkInFrom`, beyond the margin. */
  buffer: number;
  /** Minutes late for the pin. */
  overlap: number;
  /** The part of `overlap` that remains if every rough estimate is taken as zero. */
  certainOverlap: number;
}

/** A night's stay, as far as times depend on it. `stayOn` has the rest. */
export interface Lodging {
  name: string;
  place?: Place;
}

/** A journey from an earlier day that ends on this day's date or later. */
export interface Arrival {
  /** Timed on the day that it leaves, so its clocks count from that day's midnight. */
  journey: TimedStop;
  place?: Place;
  at: LocalTime;
  /** When the traveller can leave the station: the arrival and its margin. */
  ready: LocalTime;
}

export interface DaySchedule {
  day: Day;
  /** Every stop of the day in order, including those that take no time. */
  stops: TimedStop[];
  /** Where the traveller wakes. */
  lastNight?: Lodging;
  /** The journey that arrives on this date. */
  arrival?: Arrival;
  /** A journey that is under way for the whole of this date. */
  onBoard?: TimedStop;
  /** Where the night is spent: a stay, or a journey, which needs none. */
  tonight?: Lodging;
  overnight?: TimedStop;
  /** The way from the last stop to tonight's stay, or the drives that end the day, and when it ends. */
  wayBack?: Travel;
  wayBackEnds?: WayEnds;
  backAt?: LocalTime;
  /** As for a stop: when `wayBack` can begin. */
  readyAt?: LocalTime;
  /** Totals. Travel counts travel stops, and the ways from and to the stays. */
  visitMinutes: number;
  travelMinutes: number;
  /** How many ways between stops have no known time. */
  notConsidered: number;
}

/** Whether the stop takes time in its day: it is not all-day, in the background or skipped. */
export function takesTime(stop: Stop): boolean {
  return isScheduled(stop) && stop.progress !== "skipped";
}

/** The stops that take time in their day. */
export function scheduledIn(schedule: DaySchedule | undefined): TimedStop[] {
  return schedule?.stops.filter(({ stop }) => takesTime(stop)) ?? [];
}
