// What a calendar, map, confirmation or sheet brings, in terms that belong to none of them.

import type { Problem } from "../../trip/message.ts";
import type { Kind } from "../../trip/records/kinds.ts";
import type { Booking, Place, Stop } from "../../trip/trip.ts";
import type { SheetPreview } from "../sheet-columns.ts";

/** A place, known by its name and position. `0,0` and coordinates off the globe count as no position. */
export type ImportedPlace = Omit<Place, "id" | "rank" | "raw" | "areaId" | "kind"> & { kind?: Kind };

/** A date, and perhaps a time on it, as the file says them. */
export interface ImportedTime {
  date: string;
  /** What the clocks show, in minutes after the date's midnight. It may pass 1440. */
  minutes?: number;
  /**
   * Whose clocks. A name is kept. `UTC` or an offset only fixes the instant, which is shown in its place's zone. Without
   * one, the time takes the zone of its place, else the one that was asked for, else its day's.
   */
  zone?: string;
}

/** Something to do. With a time it is pinned, with only a date it follows the thing before it, and else it is in the tray. */
export interface ImportedEvent
  extends Pick<Stop, "title" | "mode" | "meters" | "route" | "details" | "price" | "progress"> {
  /** Where the file says it, such as a line or row, for warnings. */
  path?: string;
  /** What it is known by from one version of its file to the next, such as a UID. Without one: its title and date. */
  key?: string;
  kind?: Kind;
  start?: ImportedTime;
  /** For what is all day: its last date. For a stay: when it is left. */
  end?: ImportedTime;
  /** Minutes, where there is no end. */
  duration?: number;
  allDay?: boolean;
  background?: boolean;
  /** It is where the nights from `start` to `end` are spent, and takes no time in its day. */
  isStay?: boolean;
  place?: ImportedPlace;
  endPlace?: ImportedPlace;
  booked?: boolean;
  /** How many minutes before its start each goes off. */
  reminders?: number[];
  booking?: Omit<Booking, "id" | "raw" | "stopId" | "title" | "start" | "end">;
}

/** A day that the file has even if nothing happens on it, and what it says of it. */
export interface ImportedDay {
  date: string;
  title?: string;
  description?: string;
  stay?: ImportedPlace;
}

export interface ImportedItems {
  /** The file's own name for itself, for a new trip. Without one, the file's name serves. */
  title?: string;
  /** The zone that the file as a whole is kept in: the last resort for its times. */
  zone?: string;
  places?: ImportedPlace[];
  days?: ImportedDay[];
  /** In the file's order. A line or track is a thing with a `route`. */
  events?: ImportedEvent[];
  /** Things that are no longer to happen. Those that the trip has are proposed for deletion, and the rest are named. */
  cancelled?: ImportedEvent[];
  /** Each row or event that could not be used, by name, and whatever else is doubtful. */
  warnings?: Problem[];
  /** How a sheet was read. One that asks something brings nothing yet. */
  sheet?: SheetPreview;
}

/** The first and last dates of the trip that a file is brought to. */
export interface DateRange {
  first: string;
  last: string;
}

/** What a file brings. One that has repeating events brings them within the trip's span, if it has one. */
export type ItemSource = ImportedItems | ((span?: DateRange) => ImportedItems);
