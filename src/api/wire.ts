// HTTP schemas for trips, revisions and reviews. The server uses them for validation and OpenAPI; the browser imports
// only their types.

import * as z from "zod";
import { ACTIONS, type Change, FLAGS } from "../review/change.ts";
import type { Review } from "../review/review.ts";
import { COLUMN_ROLES, DATE_ORDERS } from "../review/sheet-columns.ts";
import type { Conflict } from "../trip/engine/batch.ts";
import type { Impact } from "../trip/engine/impact.ts";
import { operationSchema, patchSchema } from "../trip/engine/operation-schema.ts";
import type { Revision, RevisionSource } from "../trip/engine/revision.ts";
import type { Message } from "../trip/message.ts";
import type { TripData } from "../trip/records/data.ts";
import { info } from "../trip/records/info.ts";
import { ROLES } from "../trip/records/roles.ts";
import { correctionSchema, readingSchema } from "./reading.ts";

/** Documents an engine type in OpenAPI. Replies are not validated against it. */
const describing = <T>(id: string, schema: z.ZodType): z.ZodType<T> => schema.meta({ id }) as z.ZodType<T>;

const requestId = z
  .string()
  .min(1)
  .max(100)
  .regex(/^[ -~]*$/)
  .describe("Chosen by the client. A request sent again gets its first result.");
const message = z.object({ code: z.string(), params: z.record(z.string(), z.unknown()).optional() });
const recordRef = z.object({ table: z.string(), id: z.string() });
const lists = z.record(z.string(), z.array(z.looseObject({ id: z.string() })));

const impact = describing<Impact>(
  "Impact",
  message.extend({ key: z.string(), record: recordRef, concern: z.enum(["booked", "deletes"]).optional() }),
);
const conflict = describing<Conflict>(
  "Conflict",
  recordRef.extend({ label: z.unknown(), field: z.string().optional(), mine: z.unknown(), theirs: z.unknown() }),
);

/** The body of every error reply, in the language of `Accept-Language`. */
export const errorReply = z
  .object({
    error: z.object({
      code: z.string(),
      message: z.string(),
      problems: z.array(z.object({ path: z.string(), message: z.string() })),
    }),
    conflicts: z.array(conflict).optional().describe("With 409 and the code `conflict`"),
    impact: z.array(impact).optional().describe("With 409 and the code `unconfirmed`"),
  })
  .meta({ id: "Error" });
export type ErrorReply = z.infer<typeof errorReply>;

const role = z.enum(ROLES).optional();

const cover = z.object({
  photo: z
    .object({ file: z.string(), author: z.string().optional(), license: z.string(), url: z.string() })
    .optional()
    .describe("A place's photo, with its credit"),
  attachment: z.string().optional().describe("The id of the traveller's own photo"),
  route: z
    .array(
      z.object({
        name: z.string(),
        latitude: z.number(),
        longitude: z.number(),
        day: z.int(),
        location: z.string().optional(),
        role: z.enum(["visit", "stay", "station"]),
        flown: z.literal(true).optional(),
        approximate: z.literal(true).optional(),
      }),
    )
    .describe("The route's main places, to draw when there is no photo"),
});

export const tripSummary = z
  .object({
    id: z.string(),
    slug: z.string(),
    title: z.string(),
    region: z.string().optional(),
    startDate: z.string().optional(),
    endDate: z.string().optional(),
    dayCount: z.int(),
    stopCount: z.int(),
    phases: z.array(z.object({ label: z.string(), color: z.string().optional(), dayCount: z.int() })),
    example: z.boolean(),
    cover: cover.optional(),
    revision: z.int(),
    updatedAt: z.string(),
    deletedAt: z.string().optional(),
    damaged: z.literal(true).optional().describe("It cannot be opened until it is repaired"),
    role: role.describe("In a trip that is shared"),
  })
  .meta({ id: "TripSummary" });
export type TripSummary = z.infer<typeof tripSummary>;

const ONE_TO_500 = "[1-9]\\d?|[1-4]\\d\\d|500";

export const tripListQuery = z.object({
  q: z.string().max(200).optional().describe("Words of a trip's title, region, phases or dates"),
  after: z
    .string()
    .regex(/^[\d:.TZ-]{24}_[\w-]{1,64}$/, "expected the `next` of an earlier page")
    .optional(),
  limit: z
    .string()
    .regex(new RegExp(`^(${ONE_TO_500}|all)$`), "expected a number from 1 to 500, or all")
    .optional()
    .describe("From 1 to 500, or `all`; 24 by default"),
});

export const tripList = z.object({
  trips: z.array(tripSummary).describe("The last changed first"),
  deleted: z.array(tripSummary).describe("The whole bin, with the first page"),
  next: z.string().optional().describe("The `after` that gives the next page, if there is one"),
  upcoming: z
    .array(tripSummary)
    .optional()
    .describe("With the first of several pages: the few trips that end soonest from now, on any page"),
});
export type TripList = z.infer<typeof tripList>;

export const newTripRequest = z.strictObject({
  title: z.string(),
  zone: z.string(),
  startDate: z.string().optional(),
  endDate: z.string().optional(),
  ...info.pick({ region: true, adults: true, childAges: true, gettingAround: true }).shape,
});
export const duplicateRequest = z.strictObject({ title: z.string().min(1) });

const epoch = z.string().describe("Changes when the trip's history is replaced. A client that sees a new one reloads.");

export const tripReply = z.object({
  slug: z.string(),
  epoch,
  revision: z.int(),
  updatedAt: z.string().optional().describe("The time of that revision"),
  version: z.int(),
  role,
  hasPage: z.boolean().optional().describe("Whether the journey page is online. An edition alone makes no page"),
  trip: describing<TripData>(
    "Trip",
    z.object({ id: z.string(), plan: lists, published: lists.nullable(), log: lists }),
  ),
});
export type TripReply = z.infer<typeof tripReply>;

export const actor = z.object({
  id: z.string(),
  kind: z.enum(["person", "agent"]),
  name: z.string().optional(),
  for: z.string().optional().describe("The name of the person that an agent works for"),
});
const source = describing<RevisionSource>("RevisionSource", z.looseObject({ kind: z.string() }));

const revision = describing<Revision>(
  "Revision",
  z.object({
    trip: z.string(),
    number: z.int(),
    version: z.int(),
    requestId: z.string(),
    actor,
    source,
    at: z.string(),
    undoes: z.int().optional(),
    patch: patchSchema,
  }),
);

export const revisionsReply = z.object({
  epoch,
  role,
  revisions: z.array(revision),
  afterAt: z
    .string()
    .optional()
    .describe(
      "The time of the revision `after`, if there is one. A client that holds another has lost history, and reloads.",
    ),
});
export type RevisionsReply = z.infer<typeof revisionsReply>;

/** A whole number in a path or a query. */
export const numeral = z.string().regex(/^\d{1,9}$/, "expected a whole number");

export const historyQuery = z.object({
  before: numeral.optional().describe("Only revisions below this number"),
  limit: z
    .string()
    .regex(new RegExp(`^(${ONE_TO_500})$`), "expected a number from 1 to 500")
    .optional()
    .describe("From 1 to 500; 50 by default"),
});

export const historyReply = z.object({
  newest: z.int(),
  entries: z.array(
    z.object({
      number: z.int(),
      at: z.string(),
      actor,
      source,
      undoes: z.int().optional(),
      undone: z.boolean().describe("A later revision has taken it back"),
      summary: describing<Message>("Summary", message),
    }),
  ),
  next: z.int().nullable().describe("The `before` that gives the next page"),
});
export type HistoryReply = z.infer<typeof historyReply>;

/** The data of a `revision` event. */
export interface Announcement {
  epoch: string;
  revision: number;
}

export const editRequest = z.strictObject({
  requestId,
  version: z.int().describe("The version of the records in the operations"),
  operations: z.array(operationSchema),
  confirmed: z.array(z.string()).optional().describe("The keys of the impacts that the person has agreed to"),
  undoes: z.int().optional().describe("The revision that this takes back"),
});
export type EditRequest = z.infer<typeof editRequest>;

export const resetRequest = editRequest.pick({ requestId: true, confirmed: true });

export const restoreRequest = z.strictObject({ requestId, revision: z.int().min(1) });

/** `revision` is the one that the request made, or `null` if it changed nothing. `newest` is the trip's newest. */
export const editReply = z.object({ slug: z.string(), epoch, newest: z.int(), revision: revision.nullable() });
export type EditReply = z.infer<typeof editReply>;

export const reviewRequest = z.strictObject({
  text: z
    .string()
    .describe(
      "The document, in any format that Wendbook reads. A binary file is `data:application/octet-stream;base64,…`",
    ),
  fileName: z.string().max(500).optional().describe("It names a new trip whose file has no title in it"),
  more: z
    .array(z.strictObject({ text: z.string(), fileName: z.string().max(500).optional() }))
    .max(99)
    .optional()
    .describe("Further files, to read together with it"),
  trip: z.string().optional().describe("The slug of the trip that it must be about"),
  forPlan: z.boolean().optional().describe("Compare a Travelpages source with the plan, instead of the edition"),
  timeZone: z.string().optional().describe("For a file that has none"),
  base: z.int().min(1).optional().describe("The revision that it was made from"),
  correctWeekdays: z.boolean().optional().describe("Correct weekday labels that disagree with their dates"),
  copy: z.boolean().optional().describe("Make a separate trip, even if the document's own exists"),
  startDate: z.string().optional().describe("The first date of a text or sheet that has only day numbers, or no year"),
  dateOrder: z.enum(DATE_ORDERS).optional().describe("For a text or sheet whose dates can be read either way"),
  columns: z.record(z.string(), z.enum(COLUMN_ROLES)).optional().describe("What a sheet's columns mean, by letter"),
  tab: z.string().optional().describe("The tab of a workbook to read"),
  corrections: z
    .record(z.string(), correctionSchema)
    .optional()
    .describe("Changes to what was read, by the id of an item in the review's `reading`"),
  answers: z.array(z.string()).max(20).optional().describe("An agent's answers to requests about the unread lines"),
  only: z.literal("result").optional().describe("Refuse anything but an agent's result"),
});
export type ReviewRequest = z.infer<typeof reviewRequest>;

export const importRequest = reviewRequest.extend({
  requestId,
  accept: z.array(z.strictObject({ id: z.string(), seen: z.string() })).describe("The chosen changes, from the review"),
});
export type ImportRequest = z.infer<typeof importRequest>;

const change = describing<Change>(
  "Change",
  z.object({
    id: z.string(),
    action: z.enum(ACTIONS),
    subject: recordRef,
    operations: z.array(operationSchema),
    summary: message,
    reason: z.string().optional(),
    differences: z.array(z.object({ field: message, before: z.unknown().optional(), after: z.unknown().optional() })),
    impact: z.array(impact),
    needs: z.array(z.string()),
    flags: z.array(z.enum(FLAGS)),
    selected: z.boolean(),
    blocked: message.optional(),
    seen: z.string(),
  }),
);

export const reviewReply = describing<Review>(
  "Review",
  z.object({
    format: z.string(),
    title: z.string().optional(),
    trip: z.object({ id: z.string(), slug: z.string(), title: z.string() }),
    revision: z.int(),
    base: z.object({ revision: z.int(), laterEdits: z.int() }).optional(),
    needsZone: z.boolean().optional(),
    isBrought: z.boolean().optional(),
    later: z.array(z.int()).optional().describe("Files to review after this: 0 is `text`, and 1 the first of `more`"),
    policy: message.optional(),
    page: z
      .object({ before: z.unknown().optional(), after: z.unknown() })
      .optional()
      .describe("For a recommendation packet"),
    reading: readingSchema.optional().describe("What each line of a text or sheet became"),
    sheet: z
      .object({
        columns: z.array(
          z.object({
            letter: z.string(),
            header: z.string(),
            samples: z.array(z.string()),
            role: z.enum(COLUMN_ROLES),
          }),
        ),
        tabs: z.array(z.string()).optional(),
        tab: z.string().optional(),
        usesStartDate: z.boolean().optional(),
        ambiguous: z
          .object({ written: z.string(), dmy: z.string(), mdy: z.string(), order: z.enum(DATE_ORDERS).optional() })
          .optional(),
        asks: z.enum(["startDate", "dateOrder", "columns"]).optional(),
      })
      .optional()
      .describe("How a sheet was read. While it `asks` for a field of the request, there are no changes."),
    changes: z.array(change),
    warnings: z.array(message.extend({ path: z.string() })),
  }),
);
