// How a text or sheet was read, and a person's corrections to that.
import * as z from "zod";
import { GUESSED_FIELDS } from "../review/items/items.ts";
import { READ_TYPES } from "../review/items/reading.ts";
import { KINDS } from "../trip/records/kinds.ts";
import { DAY_MINUTES, isDate } from "../trip/time/dates.ts";
import { isZone } from "../trip/time/zone.ts";

const date = z.string().refine(isDate, "Expected a date such as 2027-05-01");
const minutes = z
  .int()
  .min(0)
  .max(2 * DAY_MINUTES)
  .describe("Local minutes after midnight");
const zone = z.string().refine(isZone, "Expected a time zone such as Asia/Tokyo");

export const correctionSchema = z
  .strictObject({
    title: z.string(),
    date: date.nullable(),
    time: minutes.nullable(),
    endDate: date.nullable(),
    endTime: minutes.nullable(),
    zone,
    endZone: zone,
    kind: z.enum(KINDS),
    skip: z.boolean().describe("Leave the item out"),
    checked: z.boolean().describe("Its guesses are right"),
    keep: z.boolean().describe("Keep an unused line as a note"),
  })
  .partial();

const time = z.object({ date: z.string(), minutes: z.number().optional(), zone: z.string().optional() });

export const readingSchema = z.object({
  lines: z.array(z.string()),
  unread: z.array(z.int()).describe("The indexes of the lines that were not used"),
  items: z.array(
    z.object({
      id: z.string(),
      type: z.enum(READ_TYPES),
      title: z.string(),
      kind: z.enum(KINDS).optional(),
      mode: z.string().optional(),
      start: time.optional(),
      end: time.optional(),
      duration: z.number().optional(),
      notes: z.array(z.string()),
      lines: z.array(z.int()),
      guessed: z.array(z.enum(GUESSED_FIELDS)),
      mergedIds: z
        .array(z.string())
        .optional()
        .describe("Other files' items that are the same thing. Correct them too"),
      skipped: z.boolean().optional(),
    }),
  ),
});
