import type { Recommendations } from "../publish/recommendations.ts";
import type { Circumstances, Draft } from "../review/change.ts";
import type { Bringing } from "../review/items/items.ts";
import type { SheetOptions, SheetPreview } from "../review/sheet-columns.ts";
import type { Json, JsonObject } from "../trip/json.ts";
import type { Message, Problem } from "../trip/message.ts";
import type { Profile } from "../trip/records/profile.ts";
import type { Trip } from "../trip/trip.ts";
import type { Entry } from "./input/zip.ts";

export interface ReadOptions extends SheetOptions {
  /** Someone is there to answer, so a sheet that leaves a question open is previewed rather than refused. */
  mayAsk?: boolean;
  /** The first date of the trip that it is brought to, near which a date without a year falls. */
  tripStart?: string;
  /** It names a new trip whose file has no title in it. */
  fileName?: string;
  /** The zone for a file that has none. */
  zone?: string;
  /** Write a weekday label again where it disagrees with its date, rather than refuse the file. */
  correctWeekdays?: boolean;
  /** It is read to be shown and never written again, so its spellings need not be remembered. */
  forPage?: boolean;
  /** Refuse a document in any other format. */
  only?: "result";
}

export interface ProposeContext extends Circumstances {
  slug: string;
  /** Some of this very document has been accepted before. */
  isRepeat?: boolean;
  /** Takes what is doubtful about the document in the light of its trip. */
  warn?: (warning: Problem) => void;
}

/** A document that has been read and found sound in itself. */
export interface Reading {
  /** The trip that it says it is about, by upper-case permanent id or by slug. A `name` only suggests a slug. */
  about: {
    id?: string;
    slug?: string;
    name?: string;
    /** It may be brought to any trip. Brought to none, it finds the trip that it made before by this. */
    anyTrip?: string;
  };
  /** Its own words for what it does. */
  title?: string;
  warnings: Problem[];
  /** When it says it was exported, in milliseconds. It finds the revision that it was made from. */
  exportedAt?: number;
  /** The revision that it says it was made from. */
  baseRevision?: number;
  /** The document as a new trip. A document that only changes a trip has none. */
  create?: (id: string) => Trip;
  /** The document is this page, and no trip. */
  page?: Recommendations;
  /** A new trip made from it has no zone of its own. */
  needsZone?: boolean;
  /**
   * The document as changes to a trip, in the order in which they must apply. Throws a refusal that lists every problem.
   */
  propose: (context: ProposeContext) => Draft[];
  policy?: Message;
  sheet?: SheetPreview;
}

export interface WriteContext {
  slug: string;
  revision: number;
  /** The time of the export, in milliseconds. */
  now: number;
  /** For a file that goes to an agent: what the traveller asks of it, who they are, and messages in their language. */
  request?: string;
  profile?: Profile;
  say?: (message: Message) => string;
}

/** Throws a refusal that lists every problem. */
export type Read = (document: JsonObject, options: ReadOptions) => Reading;
/** A file whose format is not yet known. */
export interface Given {
  /** Empty for a zip. */
  text: string;
  /** Only for a zip, or a file that is not Unicode. */
  bytes?: Uint8Array;
  /** What a zip holds: see `unpack` in zip.ts. */
  entries?: Entry[];
  /** Its encoding could not be told, so `text` has a character for each byte: see `soundText` in given.ts. */
  isGarbled?: boolean;
  /** For a format that was found by `detect`. */
  json?: JsonObject;
}

/** The reader of a file that is not a trip, but brings things to one. Throws a refusal if it can make nothing of it. */
export type Bring = (file: Given, options: ReadOptions) => Bringing | Promise<Bringing>;
/** A string is the file itself. Anything else is written as JSON. */
export type Write = (trip: Trip, context: WriteContext) => Json;

/** A file format. Only this description is loaded at start; its reader and writer are loaded when they are used. */
export interface Format {
  name: string;
  extension: string;
  detect?: (document: JsonObject) => boolean;
  /** Tells the format by a sure sign, before the file is tried as JSON. */
  sniff?: (file: Given) => boolean;
  /** Whether a file that is in no other format, and holds no JSON, may be in this one. */
  guess?: (file: Given) => boolean;
  bringer?: () => Promise<Bring>;
  reader?: () => Promise<Read>;
  writer?: () => Promise<Write>;
  /** Its files name tickets or photos without holding them, which someone who is moving a trip must be told. */
  namesAttachments?: true;
  /** For a writer of part of another format's file: that format. Its exports are bases for what comes back in it. */
  partOf?: string;
  /** For a list of changes rather than a whole document: the format of the file that it is written against. */
  against?: string;
  /** For a whole document that is the reply to a file in another format: that format. */
  answers?: string;
}
