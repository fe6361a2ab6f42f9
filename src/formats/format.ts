import type { Recommendations } from "../publish/recommendations.ts";
import type { ChangeDraft, MergeContext } from "../review/change.ts";
import type { Corrections } from "../review/items/corrections.ts";
import type { ImportedAttachment, ItemSource } from "../review/items/items.ts";
import type { SourceReading } from "../review/items/reading.ts";
import type { SheetOptions, SheetPreview } from "../review/sheet-columns.ts";
import type { Json, JsonObject } from "../trip/json.ts";
import type { Message, Problem } from "../trip/message.ts";
import type { Profile } from "../trip/records/profile.ts";
import type { Trip } from "../trip/trip.ts";
import type { OpenedFile } from "./input/open.ts";

export interface ReadOptions extends SheetOptions {
  /** A person can answer questions, so an ambiguous sheet is previewed rather than refused. */
  mayAsk?: boolean;
  /** The first date of the target trip. A date without a year is taken to be near it. */
  tripStart?: string;
  /** The time zone for a file that has none. */
  zone?: string;
  /** Correct a weekday label that disagrees with its date, rather than refuse the file. */
  correctWeekdays?: boolean;
  /** Compare a TravelPages source with the working plan, instead of the published edition. */
  forPlan?: boolean;
  /** The trip will only be shown and never exported, so the file's spellings need not be kept in `raw`. */
  forPage?: boolean;
  /** Refuse a document in any other format. */
  only?: "result";
}

export interface ProposeContext extends MergeContext {
  slug: string;
  /** Some changes from this same document have been accepted before. */
  isRepeat?: boolean;
  /** Collects the warnings that arise only when the document is compared with its trip. */
  warn?: (warning: Problem) => void;
}

interface BaseReading {
  /** The document's own title or summary. */
  title?: string;
  /** A sentence for the review on how this format is merged. */
  policy?: Message;
  /** The changes to an existing trip, in the order in which they must apply. Throws a refusal that lists every problem. */
  propose: (context: ProposeContext) => ChangeDraft[];
}

/** A document that names the trip that it belongs to. */
interface AddressedReading extends BaseReading {
  /** The trip's upper-case permanent id, or its slug. A `name` only suggests a slug. */
  about: { id?: string; slug?: string; name?: string };
  warnings: Problem[];
  /** The revision that the document says it was made from. */
  baseRevision?: number;
}

/** A whole trip, which can be created or merged into an existing copy. */
export interface TripReading extends AddressedReading {
  kind: "trip";
  create: (id: string) => Trip;
  /** The export time in milliseconds, used to find the revision that the document was made from. */
  exportedAt?: number;
  /** The document has no time zone of its own. */
  needsZone?: boolean;
}

/** A list of changes to one existing trip. */
export interface ChangesReading extends AddressedReading {
  kind: "changes";
}

export interface NewTripResult {
  trip: Trip;
  warnings: Problem[];
  needsZone?: boolean;
}

/** What a person adds to the items in the review, whichever importer read them. */
export interface Amendments {
  corrections?: Corrections;
  /** An agent's answers to requests about the unread lines, in the order in which they came. */
  answers?: readonly string[];
}

/** The events, places and days of a calendar, map, confirmation or sheet. They fit any trip, or make a new one. */
export interface ItemsReading extends BaseReading {
  kind: "items";
  /** The same for the same file and options, so that importing it again finds the trip that it made. */
  identity: string;
  /** As the importer gave them, to join with those of other files. */
  items: ItemSource;
  attachments: ImportedAttachment[];
  create: (id: string) => NewTripResult;
  sheet?: SheetPreview;
  source?: SourceReading;
  /** The same file with the person's amendments. Its `identity` stays, so that it is still about the same trip. */
  amend: (amendments: Amendments) => Promise<ItemsReading>;
}

/** A valid document for a trip, ready to be reviewed. */
export type Reading = TripReading | ChangesReading | ItemsReading;

/** A recommendation page, which is the only document that is not for a trip. */
export interface PageReading {
  kind: "page";
  page: Recommendations;
  warnings: Problem[];
}

export interface WriteContext {
  slug: string;
  revision: number;
  /** The time of the export, in milliseconds. */
  now: number;
  /** For a file that goes to an agent: the traveller's request, their profile, and a translator into their language. */
  request?: string;
  profile?: Profile;
  say?: (message: Message) => string;
}

/** Reads a JSON document. Throws a refusal that lists every problem. */
export type Read = (document: JsonObject, options: ReadOptions) => TripReading | ChangesReading | PageReading;
/** Reads a file of items. Throws a refusal if nothing in it is usable. */
export type Importer = (file: OpenedFile, options: ReadOptions) => ItemSource | Promise<ItemSource>;
/** A string is the file itself. Anything else is written as JSON. */
export type Write = (trip: Trip, context: WriteContext) => Json;

/** A file format. Only this description is loaded at start; its reader and writer are loaded when they are used. */
export interface Format {
  name: string;
  extension: string;
  /** Recognises a JSON document. */
  detect?: (document: JsonObject) => boolean;
  /** Recognises a file by a sure sign, before it is tried as JSON. */
  sniff?: (file: OpenedFile) => boolean;
  /** The last resort, for a file that matches no other format and holds no JSON. */
  guess?: (file: OpenedFile) => boolean;
  /** Joins lines that may have been folded inside a character, so that the file can be decoded. */
  unfold?: (bytes: Uint8Array) => Uint8Array;
  importer?: () => Promise<Importer>;
  reader?: () => Promise<Read>;
  writer?: () => Promise<Write>;
  /** Its files refer to tickets and photos without containing them, so an export warns of that. */
  namesAttachments?: true;
  /** The format of which this one writes a subset. Its exports count as that format's when a merge base is chosen. */
  partOf?: string;
  /** For a change list: the format of the export that it is written against. */
  against?: string;
  /** For a reply: the format of the file that it answers. */
  answers?: string;
}
