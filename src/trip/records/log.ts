// What happened. Links from here into the plan may dangle, so each comes with a label.
import * as z from "zod";
import type { Problem } from "../message.ts";
import { base, flag, id, json, latitude, longitude, text, texts } from "./fields.ts";
import { JOURNAL_KINDS } from "./kinds.ts";

export const journalEntry = z.strictObject({
  ...base,
  dayId: id.optional(),
  dayLabel: text,
  /** For an entry that was written by its day's number, which may be before that day is. */
  dayNumber: z.int().min(1).optional(),
  /** Local to the trip, without an offset: `2026-03-18T04:30:00`. */
  time: z.string(),
  kind: z.enum(JOURNAL_KINDS),
  title: z.string(),
  body: text,
  items: texts,
  rating: z.number().min(1).max(10).optional(),
  latitude: latitude.optional(),
  longitude: longitude.optional(),
  placeName: text,
  photo: text,
  tags: texts,
});
export type JournalEntry = z.infer<typeof journalEntry>;

/** Says that the packing item with this title is packed. */
export const tick = z.strictObject({ ...base, title: z.string() });
export type Tick = z.infer<typeof tick>;

const problem = z.strictObject({ path: z.string(), code: z.string(), params: z.record(z.string(), json).optional() });
const problems = z.array(problem as z.ZodType<Problem>).optional();

/** A file of a trip folder, by its path: its last good content, and what is wrong with it now. */
export const folderFile = z.strictObject({
  ...base,
  content: json.optional(),
  /** The records that the content holds, in its own order. */
  ids: z.array(id).optional(),
  faults: problems,
  warnings: problems,
  /** A meal's choice in it is a person's. */
  chosen: flag,
  /** Only the folder itself has this: the changes that a revision held back, and the files that they came from. */
  held: z.strictObject({ revision: z.int().min(1), files: z.array(z.string()), changes: z.array(json) }).optional(),
});
export type FolderFile = z.infer<typeof folderFile>;
