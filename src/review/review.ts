import type { Recommendations } from "../publish/recommendations.ts";
import type { Message, Problem } from "../trip/message.ts";
import type { Change } from "./change.ts";
import type { SourceReading } from "./items/reading.ts";
import type { SheetPreview } from "./sheet-columns.ts";

/** The changes that a document proposes. Building a review writes nothing. */
export interface Review {
  format: string;
  /** The document's own description of its changes. */
  title?: string;
  /** The trip that it changes or, for a new trip, the slug that it will have. */
  trip: { id: string; slug: string; title: string };
  /** The revision that the changes were worked out against: 0 for a new trip, which is one change. */
  revision: number;
  /** The revision that the document was made from, and how many edits of a person's came after that and are kept. */
  base?: { revision: number; laterEdits: number };
  /** A new trip whose file has no time zone: ask for one, and review again with it. */
  needsZone?: boolean;
  /** True for a calendar, confirmation, map or sheet, where no agent awaits feedback. The name is in the API. */
  isBrought?: boolean;
  /** A note on what applying will and will not do, if the changes do not make that clear. */
  policy?: Message;
  /** For a recommendation packet: the present page and the proposed one. `trip` then identifies the page. */
  page?: { before?: Recommendations; after: Recommendations };
  /** For a text or sheet: what each line became, what was guessed, and the lines that were not used. */
  reading?: SourceReading;
  /** How a sheet was read. While it `asks` something there are no changes: review again with the answer. */
  sheet?: SheetPreview;
  /** The files that need a review of their own after this one: 0 is `text`, and 1 the first of `more`. */
  later?: number[];
  changes: Change[];
  /** Problems in the document that are not serious enough to refuse it. */
  warnings: Problem[];
}
