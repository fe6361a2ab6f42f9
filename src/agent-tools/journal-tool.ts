import * as z from "zod";
import { addJournalEntry } from "../service/trips/journal.ts";
import { derivedId } from "../trip/ids.ts";
import { LIMITS } from "../trip/limits.ts";
import { JOURNAL_KINDS } from "../trip/records/kinds.ts";
import { type AgentTool, tool, tripInput } from "./tool.ts";

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const number = z.number().optional();

export const JOURNAL_TOOL: AgentTool = tool({
  name: "add_journal_entry",
  title: "Add a journal entry",
  description: "Records what happened, as the traveller told it. It is saved at once, and changes no plan.",
  input: z.object({
    trip: tripInput,
    day: z.int().min(1).max(LIMITS.days),
    time: z.string().describe("Local, as 2027-04-06T14:00"),
    kind: z.enum(JOURNAL_KINDS),
    title: z.string().max(LIMITS.journalTitle),
    body: text,
    items: texts,
    rating: z.number().min(1).max(10).optional(),
    placeName: text,
    lat: number,
    lng: number,
    photo: text,
    tags: texts,
  }),
  writes: true,
  async run({ context, actor }, { trip, day, ...entry }) {
    // Deriving the id from the content makes a retry idempotent.
    const request = { requestId: derivedId(day, entry), dayNumber: day, entry };
    const { file } = await addJournalEntry(context, actor, trip, request);
    return `It is in the journal for day ${day}${file ? `, as ${file}` : ""}.`;
  },
});
