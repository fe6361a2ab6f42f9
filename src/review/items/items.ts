// The common shape into which calendars, maps, confirmations and sheets are read.

import type { Problem } from "../../trip/message.ts";
import type { Kind } from "../../trip/records/kinds.ts";
import type { Booking, Expense, Place, Stop } from "../../trip/trip.ts";
import type { SheetPreview } from "../sheet-columns.ts";

/** A value that the file does not state plainly. The review marks it, and the person can change it. */
export type GuessedField = (typeof GUESSED_FIELDS)[number];
export const GUESSED_FIELDS = ["date", "time", "end", "zone", "kind"] as const;

/** Ties an item to the text that it was read from. None of this is stored. */
export interface Sourced {
  /** The indexes, in `SourceText.lines`, of the lines whose words this item holds, in its title, times or details. */
  lines?: number[];
  guessed?: GuessedField[];
}

export function withGuess<Item extends Sourced>(item: Item, field: GuessedField): Item {
  return item.guessed?.includes(field) ? item : { ...item, guessed: [field, ...(item.guessed ?? [])] };
}

/** The text that was read. A line that is not blank, and that neither an item nor `structure` names, is shown as unread. */
export interface SourceText {
  /** A text's lines, or a sheet's rows with their cells joined. */
  lines: string[];
  /** Lines that were understood but belong to no one item, such as the title, a table's header or a day's heading. */
  structure?: number[];
  /** If several files were joined: the index of each one's first line. */
  fileStarts?: number[];
}

/** A place, identified by its name and position. `0,0` and coordinates off the globe count as no position. */
export type ImportedPlace = Omit<Place, "id" | "rank" | "raw" | "areaId" | "kind"> & {
  kind?: Kind;
  /** The time zone that its address implies. Its position comes first, and this is not stored. */
  zone?: string;
} & Sourced;

/** A date, with a time of day if the file gives one. */
export interface ImportedTime {
  date: string;
  /** Local time in minutes after the date's midnight. It may exceed 1440. */
  minutes?: number;
  /**
   * An IANA name is kept. `UTC` or an offset only fixes the instant, which is shown in its place's zone. Without a
   * zone, the time takes its place's, else the one in the request, else its day's.
   */
  zone?: string;
}

export type PartOfDay = "morning" | "midday" | "afternoon" | "evening" | "night";

/** A stop-to-be. With a time it is pinned, with only a date it follows the previous event, and otherwise it is a candidate. */
export interface ImportedEvent
  extends Pick<Stop, "title" | "mode" | "meters" | "route" | "details" | "price" | "progress">,
    Sourced {
  /** Its position in the file, such as a line or row, for warnings. */
  path?: string;
  /** Its file's index in `fileZones`, if several were joined. */
  file?: number;
  /** Identifies it across versions of its file, such as a UID. Without one, its title and date do. */
  key?: string;
  kind?: Kind;
  start?: ImportedTime;
  /** For an all-day event, its last date. For a stay, the check-out. */
  end?: ImportedTime;
  /** Minutes, where there is no end. */
  duration?: number;
  /** For a start without a time. The stop starts no earlier than this part of its day. */
  partOfDay?: PartOfDay;
  /** Its times are in the zone of the calendar's owner, so they are shown in the zone where it happens, if that is known. */
  isInHomeZone?: boolean;
  allDay?: boolean;
  background?: boolean;
  /** Lodging for the nights from `start` to `end`. It takes no time in its day. */
  isStay?: boolean;
  place?: ImportedPlace;
  endPlace?: ImportedPlace;
  booked?: boolean;
  /** The event before the person corrected it. A later import is compared with this, so that it keeps the corrections. */
  asRead?: ImportedEvent;
  /** Each is in minutes before the start. */
  reminders?: number[];
  booking?: Omit<Booking, "id" | "raw" | "stopId" | "title" | "start" | "end">;
}

/** A day that the file lists, even if it has no events. */
export interface ImportedDay extends Sourced {
  date: string;
  title?: string;
  description?: string;
  stay?: ImportedPlace;
}

/** Money that was spent or repaid. Its `currency` may be a sign such as `$`, which the trip's own currency settles. */
export interface ImportedExpense
  extends Pick<Expense, "title" | "amount" | "currency" | "category" | "paidBy" | "sharedBy" | "repayment" | "notes">,
    Sourced {
  date?: string;
  /** Local time in minutes after midnight. */
  minutes?: number;
  /** The file does not say who shares it, so `sharedBy` is everyone whom the file names. */
  isSharedByAll?: boolean;
}

/** A file that a booking's `tickets` refer to by its id. It is stored when the import is accepted. */
export interface ImportedAttachment {
  id: string;
  type: string;
  bytes: Uint8Array;
}

export interface ImportedItems {
  /** The title for a new trip. Without one, the file's name is used. */
  title?: string;
  /** The file's default time zone, used when nothing else gives one. */
  zone?: string;
  /** Set if several files were joined: the default time zone of each. */
  fileZones?: (string | undefined)[];
  /** When a mail was sent, as text that sorts by time. Of two mails about one booking, the later holds. */
  sent?: string;
  /** It announces a change to a booking. */
  isChange?: boolean;
  places?: ImportedPlace[];
  days?: ImportedDay[];
  /** In the file's order. A line or track is an event with a `route`. */
  events?: ImportedEvent[];
  expenses?: ImportedExpense[];
  attachments?: ImportedAttachment[];
  /** Cancelled events. Those in the trip are proposed for deletion, and the rest get a warning. */
  cancelled?: ImportedEvent[];
  /** Names each row or event that could not be used, and anything else doubtful. */
  warnings?: Problem[];
  /** How a sheet was read. While `asks` is set, there are no items. */
  sheet?: SheetPreview;
  source?: SourceText;
}

/** The first and last dates of the target trip. */
export interface DateRange {
  first: string;
  last: string;
}

/** A file with repeating events gives a function, which expands them within the target trip's dates. */
export type ItemSource = ImportedItems | ((range?: DateRange) => ImportedItems);
