import type { Recommendations } from "../publish/recommendations.ts";
import type { Message, Problem } from "../trip/message.ts";
import type { Change } from "./change.ts";
import type { SheetPreview } from "./sheet-columns.ts";

/** What a document proposes. Making one writes nothing. */
export interface Review {
  format: string;
  /** The document's own words for what it does. */
  title?: string;
  /** The trip that it changes or, for a new trip, the slug that it will have. */
  trip: { id: string; slug: string; title: string };
  /** The revision that the changes were worked out against: 0 for a new trip, which is one change. */
  revision: number;
  /** The revision that the document was made from, and how many edits of a person's came after that and are kept. */
  base?: { revision: number; laterEdits: number };
  /** A new trip whose file has no time zone: ask for one, and review again with it. */
  needsZone?: boolean;
  /** It is a calendar, confirmation, map or sheet, so no agent waits for feedback on it. */
  isBrought?: boolean;
  /** What applying does and leaves alone, where that is not plain from the changes. */
  policy?: Message;
  /** For a recommendation packet, whose page `trip` then names: the page as it is, and as the packet has it. */
  page?: { before?: Recommendations; after: Recommendations };
  /** How a sheet was read. While it `asks` something there are no changes: review again with the answer. */
  sheet?: SheetPreview;
  changes: Change[];
  /** What is doubtful about the document, though not enough to refuse it. */
  warnings: Problem[];
}
