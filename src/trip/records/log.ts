// The log: records of what happened. Their links into the plan may dangle, so each link has a label too.
import * as z from "zod";
import type { Problem } from "../message.ts";
import { base, flag, id, json, latitude, longitude, text, texts } from "./fields.ts";
import { JOURNAL_KINDS } from "./kinds.ts";

export const journalEntry = z.strictObject({
  ...base,
  dayId: id.optional(),
  dayLabel: text,
  /** Set on entries from a folder, which refer to a day by number. That day may not exist yet. */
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

/** Marks the packing item with this title as packed. */
export const tick = z.strictObject({ ...base, title: z.string() });
export type Tick = z.infer<typeof tick>;

const problem = z.strictObject({ path: z.string(), code: z.string(), params: z.record(z.string(), json).optional() });
const problems = z.array(problem as z.ZodType<Problem>).optional();

/** A file in a trip folder, with its path as the id: its last valid content, and its present errors. */
export const folderFile = z.strictObject({
  ...base,
  content: json.optional(),
  /** The ids of the records read from the content, in file order. */
  ids: z.array(id).optional(),
  faults: problems,
  warnings: problems,
  /** True if a person chose the meal's places. */
  chosen: flag,
  /** Only on the folder's own record: the changes held back for review at a revision, and their source files. */
  held: z.strictObject({ revision: z.int().min(1), files: z.array(z.string()), changes: z.array(json) }).optional(),
});
export type FolderFile = z.infer<typeof folderFile>;
