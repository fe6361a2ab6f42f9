import * as z from "zod";
import { tripListQuery } from "../api/wire.ts";
import { changeSchema } from "../formats/proposal/schema.ts";
import { TYPE_NAMES, TYPES, type TypeName } from "../formats/proposal/types.ts";
import { listed } from "../messages/feedback.ts";
import { openForAgent, titleForAgent } from "../service/inbox/agent-work.ts";
import { profileForAgent, readProfile } from "../service/trips/profiles.ts";
import { listTrips } from "../service/trips/trip-list.ts";
import { unlessDamaged } from "../store/store.ts";
import { datesAt } from "../trip/edits/places.ts";
import { AGENT_FIELDS } from "../trip/privacy/agent-view.ts";
import { lookUp } from "../trip/records/references.ts";
import { staysOf } from "../trip/stays.ts";
import { matcher } from "../trip/text/search.ts";
import { type AnyRecord, type Plan, tableOf } from "../trip/trip.ts";
import { daysNamed, TRAY } from "./arguments.ts";
import { dayInFull, recordLine } from "./days.ts";
import { describeType } from "./fields.ts";
import { outlineOf } from "./outline.ts";
import { STAY_FIELDS_TEXT, stayText } from "./stays.ts";
import { type AgentTool, paragraphs, quoted, tool, tripInput } from "./tool.ts";

const PAGE = 40;
const MOST_DAYS = 10;
const READABLE = TYPE_NAMES.filter((name) => TYPES[name].table in AGENT_FIELDS) as [TypeName, ...TypeName[]];

const offsetInput = z.int().min(0).max(100_000).optional();

function page<T>(items: readonly T[], offset: number, line: (item: T) => string): string {
  const rest = items.length - offset - PAGE;
  const lines = items.slice(offset, offset + PAGE).map(line);
  return [...lines, ...(rest > 0 ? [`${rest} more: ask again with offset ${offset + PAGE}.`] : [])].join("\n");
}

function visitsTo(plan: Plan, placeId: string): string {
  const isCandidate = lookUp(plan.stops, "placeId", placeId).some(({ dayId }) => dayId === undefined);
  const dates = [...datesAt(plan, placeId), ...(isCandidate ? [TRAY] : [])];
  return dates.length > 0 ? `on ${dates.join(", ")}` : "not planned";
}

export const READING_TOOLS: AgentTool[] = [
  tool({
    name: "list_trips",
    title: "List trips",
    description: "The traveller's trips with their slugs, and how they like to travel. Start here.",
    input: z.object({
      query: z.string().max(200).optional(),
      after: tripListQuery.shape.after,
    }),
    async run({ context, actor }, { query, after }) {
      const { trips, next } = await listTrips(context, actor, { query, after, limit: PAGE });
      const lines: string[] = [];
      for (const { slug, startDate, endDate, dayCount, stopCount } of trips) {
        const title = await unlessDamaged(titleForAgent(context, actor, slug));
        if (title === undefined) {
          lines.push(`${slug}, damaged: its owner must repair it before it can be read`);
          continue;
        }
        const dates = startDate ? `${startDate} to ${endDate ?? startDate}` : "no dates";
        lines.push(`${slug} ${quoted(title, 200)}, ${dates}, days ${dayCount}, stops ${stopCount}`);
      }
      const none = query
        ? "No trip matches. Try fewer words."
        : "There are no trips yet. Propose one with file_proposal and newTrip.";
      const profile = await profileForAgent(context, actor, ...trips.map(({ slug }) => slug));
      return paragraphs(
        listed("Trips:", lines) || none,
        next && `There are more: give a query, or ask again with after "${next}".`,
        Object.keys(profile).length > 0 && `How they like to travel, on any trip: ${JSON.stringify(profile)}`,
      );
    },
  }),
  tool({
    name: "read_outline",
    title: "Read a trip's outline",
    description:
      "A whole trip in brief: revision, party, stays, each day's stops with times and ids, candidates and findings. Read it before proposing.",
    input: z.object({ trip: tripInput }),
    run: async ({ context, actor, words }, { trip }) =>
      outlineOf(words, await openForAgent(context, actor, trip), await profileForAgent(context, actor, trip)),
  }),
  tool({
    name: "read_days",
    title: "Read days",
    description:
      "Everything on some days: stops' times and fields, travel, free time, notes, bookings, findings and what could not be checked.",
    input: z.object({
      trip: tripInput,
      days: z.array(z.string()).min(1).max(MOST_DAYS).describe(`Dates such as 2027-04-06, day ids, or "${TRAY}"`),
    }),
    async run({ context, actor, words }, { trip: slug, days }) {
      const { trip, revision } = await openForAgent(context, actor, slug);
      const profile = await readProfile(context, actor);
      const read = daysNamed(trip, days, "day").map((day) => dayInFull(words, trip.plan, day, profile));
      return paragraphs(`Trip ${slug}, revision ${revision}.`, ...read);
    },
  }),
  tool({
    name: "search_places",
    title: "Search a trip's places",
    description: "The places saved in a trip, and the days that visit them.",
    input: z.object({
      trip: tripInput,
      query: z.string().max(200).optional().describe("Omit for all"),
      unplanned: z.boolean().optional().describe("Only places that no day visits"),
      offset: offsetInput,
    }),
    async run({ context, actor }, { trip, query = "", unplanned, offset = 0 }) {
      const { plan } = (await openForAgent(context, actor, trip)).trip;
      const matches = matcher(query);
      const found = [...plan.places.values()].filter(({ id, name, kind, category, areaId, tags, address, notes }) => {
        const area = plan.areas.get(areaId ?? "")?.name;
        const isPlanned = datesAt(plan, id).length > 0;
        return matches(name, kind, category, area, address, notes, ...(tags ?? [])) && !(unplanned && isPlanned);
      });
      return (
        page(found, offset, (place) => `${recordLine(plan, "place", place)} ${visitsTo(plan, place.id)}`) ||
        `None of the trip's ${plan.places.size} places matches. Try fewer words, or add the place in your proposal.`
      );
    },
  }),
  tool({
    name: "read_records",
    title: "Read records",
    description:
      "All records of one type: the brief (aims and constraints), stays with the ways from and to them, bookings and so on.",
    input: z.object({ trip: tripInput, type: z.enum([...READABLE, "stay"]), offset: offsetInput }),
    async run({ context, actor }, { trip: slug, type, offset = 0 }) {
      const { trip } = await openForAgent(context, actor, slug);
      if (type === "stay")
        return page(staysOf(trip.plan), offset, (stay) => stayText(trip.plan, stay)) || "There are none.";
      const records: AnyRecord[] = [...tableOf(trip, TYPES[type].table).values()];
      return page(records, offset, (record) => recordLine(trip.plan, type, record)) || "There are none.";
    },
  }),
  tool({
    name: "describe_fields",
    title: "Describe fields",
    description: "The fields that a proposal can set on each type of record, and how to write them.",
    input: z.object({ types: z.array(changeSchema.shape.type).min(1) }),
    run: async (_call, { types }) =>
      paragraphs(...[...new Set(types)].map((type) => (type === "stay" ? STAY_FIELDS_TEXT : describeType(type)))),
  }),
];
