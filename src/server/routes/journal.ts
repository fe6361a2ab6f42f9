import * as z from "zod";
import { slugOf } from "../../service/trips/slugs.ts";
import { LIMITS } from "../../trip/limits.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { MalformedRequest } from "../input.ts";
import { type Route, route } from "../route.ts";

const ENTRY =
  "`time` (local to the trip), `kind` (food, stop, note, departure or arrival) and `title` (up to 60 characters); " +
  "optionally `body`, `items`, `rating` (1 to 10), `lat`, `lng`, `placeName`, `photo` and `tags`";

export const JOURNAL_ROUTES: Route[] = [
  route({
    method: "post",
    path: "/api/travel/actuals",
    name: "addJournalEntry",
    summary: "Add an entry to a trip's journal. In a live folder, its file is written before the reply",
    admits: "agents",
    query: z.object({ tripId: z.string().min(1).describe("The trip's slug, or the name of its folder") }),
    body: z.object({
      dayIndex: z
        .int()
        .min(0)
        .max(LIMITS.days - 1)
        .describe("0 is the first day"),
      entry: z.record(z.string(), z.unknown()).describe(ENTRY),
    }),
    status: 201,
    reply: z.object({ id: z.string(), revision: z.int(), file: z.string().optional() }),
    async handle({ context, actor, query: { tripId }, body: { dayIndex, entry } }) {
      if (/[/\\]|\.\./.test(tripId)) {
        throw new MalformedRequest(message("error.bad-request"), [problem("tripId", "problem.trip-id")]);
      }
      const { addJournalEntry } = await import("../../service/trips/journal.ts");
      const request = { requestId: context.newId(), dayNumber: dayIndex + 1, entry };
      return addJournalEntry(context, actor, await slugOf(tripId), request).catch((error) => {
        throw error instanceof Refusal && error.kind === "invalid"
          ? new MalformedRequest(error.reason, error.problems)
          : error;
      });
    },
  }),
];
