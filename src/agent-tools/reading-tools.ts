import * as z from "zod";
import { tripListQuery } from "../api/wire.ts";
import { ProposalScope } from "../formats/proposal/scope.ts";
import { TYPE_NAMES, TYPES, type TypeName } from "../formats/proposal/types.ts";
import { listed } from "../messages/feedback.ts";
import { openForAgent, titleForAgent } from "../service/inbox/agent-work.ts";
import { searchPlaces } from "../service/lookups/place-search.ts";
import { readProfile } from "../service/trips/profiles.ts";
import { listTrips } from "../service/trips/trip-list.ts";
import { unlessDamaged } from "../store/store.ts";
import { datesAt } from "../trip/edits/places.ts";
import { message, Refusal } from "../trip/message.ts";
import { AGENT_FIELDS } from "../trip/privacy/agent-view.ts";
import { Problems } from "../trip/problems.ts";
import { lookUp } from "../trip/records/references.ts";
import { matcher } from "../trip/text/search.ts";
import { type AnyRecord, type Day, type Plan, type Trip, tableOf } from "../trip/trip.ts";
import { dayInFull, recordLine } from "./days.ts";
import { describeType } from "./fields.ts";
import { outlineOf } from "./outline.ts";
import { type AgentTool, paragraphs, quoted, tool, tripInput } from "./tool.ts";

const PAGE = 40;
const MOST_DAYS = 10;
const TRAY = "candidates";
const READABLE = TYPE_NAMES.filter((name) => TYPES[name].table in AGENT_FIELDS) as [TypeName, ...TypeName[]];

const offsetInput = z.int().min(0).max(100_000).optional().describe("How many to skip, for the next page");

function page<T>(items: readonly T[], offset: number, line: (item: T) => string): string {
  const rest = items.length - offset - PAGE;
  const lines = items.slice(offset, offset + PAGE).map(line);
  return [...lines, ...(rest > 0 ? [`${rest} more: ask again with offset ${offset + PAGE}.`] : [])].join("\n");
}

/** Resolves dates or ids to days. "candidates" resolves to `undefined`. */
function daysNamed(trip: Trip, names: readonly string[], path: string): (Day | undefined)[] {
  const scope = new ProposalScope(trip, new Problems());
  const ids = names.map((name) => (name === TRAY ? undefined : scope.find(["days"], name, `${path} ${name}`)));
  try {
    scope.problems.throwIfAny();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(message("error.invalid-request"), error.problems) : error;
  }
  return [...new Set(ids)].map((id) => (id === undefined ? undefined : trip.plan.days.get(id)));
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
    description:
      "The traveller's trips, each with the slug that the other tools take, and how they like to travel. Start here.",
    input: z.object({
      query: z.string().max(200).optional().describe("Words in a trip's title, region or dates"),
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
      const profile = await readProfile(context, actor);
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
      "A whole trip in brief: its revision, every day with its stops' times and ids, the candidates, and what is wrong with it. Read this before proposing anything.",
    input: z.object({ trip: tripInput }),
    run: async ({ context, actor, words }, { trip }) =>
      outlineOf(words, await openForAgent(context, actor, trip), await readProfile(context, actor)),
  }),
  tool({
    name: "read_days",
    title: "Read days in detail",
    description:
      "Everything on some days: each stop's times and fields, the travel between stops and its source, free time, notes, bookings and findings. Fields are named as a proposal takes them.",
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
    description:
      "The places saved in a trip, with their ids, hours, coordinates and the days that visit them. Use one of these rather than adding it again.",
    input: z.object({
      trip: tripInput,
      query: z
        .string()
        .max(200)
        .optional()
        .describe("Words in the name, kind, area, tags, address or notes. Omit for all"),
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
    name: "search_map",
    title: "Search the map",
    description: "Finds real places near a trip, with the coordinates and address to give a place that you add.",
    input: z.object({
      trip: tripInput,
      query: z.string().min(1).max(200).describe("A name, with its town if that helps"),
      near: z.string().optional().describe("The date or id of a day to search near"),
    }),
    external: true,
    isOffered: ({ providers }) => providers.placeSearch !== undefined,
    async run({ context, actor }, { trip: slug, query, near }) {
      const [day] = daysNamed((await openForAgent(context, actor, slug)).trip, near ? [near] : [], "near");
      const { places, credit } = await searchPlaces(context, actor, slug, {
        text: query,
        dayId: day?.id,
        language: "en",
      });
      const lines = places.map(({ provider: _, providerId: __, ...values }) => JSON.stringify(values));
      return listed(`Found (${credit?.label}):`, lines) || "Nothing was found. Try the local name, or fewer words.";
    },
  }),
  tool({
    name: "read_records",
    title: "Read records of one type",
    description:
      "All of a trip's records of one type, for what the outline and days leave out: the brief (the traveller's aims and constraints), the trip's own fields, areas, travel rules, bookings, meals, safety, packing, forecasts.",
    input: z.object({ trip: tripInput, type: z.enum(READABLE), offset: offsetInput }),
    async run({ context, actor }, { trip: slug, type, offset = 0 }) {
      const { trip } = await openForAgent(context, actor, slug);
      const records: AnyRecord[] = [...tableOf(trip, TYPES[type].table).values()];
      return page(records, offset, (record) => recordLine(trip.plan, type, record)) || "There are none.";
    },
  }),
  tool({
    name: "describe_fields",
    title: "Describe a record's fields",
    description: "The fields that a proposal can set on each type of record, and how to write them.",
    input: z.object({ types: z.array(z.enum(TYPE_NAMES)).min(1) }),
    run: async (_call, { types }) => paragraphs(...[...new Set(types)].map(describeType)),
  }),
];
