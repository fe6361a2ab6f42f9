// Tools about real places. Each works without a trip, for planning a new one.
import * as z from "zod";
import { fullId } from "../formats/proposal/short-ids.ts";
import { writeClock } from "../formats/proposal/values.ts";
import { referencesIn } from "../formats/proposal/write.ts";
import { listed } from "../messages/feedback.ts";
import { savedPlaceFor } from "../review/same-place.ts";
import { openingsOn } from "../schedule/hours/openings.ts";
import { metersBetween, type Point } from "../schedule/places/geo.ts";
import { MAX_RADIUS_METERS, NEARBY_KINDS } from "../schedule/places/nearby.ts";
import { nearestLocatedPlace } from "../schedule/places/whereabouts.ts";
import { gettingAroundOn } from "../schedule/timing/getting-around.ts";
import { ROUTE_MODES, routeModeOf } from "../schedule/timing/routed.ts";
import { travelBetweenPlaces } from "../schedule/timing/travel.ts";
import { factsForAgent } from "../service/lookups/facts/agent-facts.ts";
import { placesWithin } from "../service/lookups/nearby.ts";
import { searchMap } from "../service/lookups/place-search.ts";
import type { FoundPlace } from "../trip/edits/places.ts";
import { pushTo } from "../trip/groups.ts";
import { Refusal } from "../trip/message.ts";
import { hoursOf } from "../trip/place-facts.ts";
import { daysOf, isLocated } from "../trip/queries.ts";
import { isDate } from "../trip/time/dates.ts";
import { instantOf } from "../trip/time/zone.ts";
import type { Place, Plan, Trip } from "../trip/trip.ts";
import { dayNamed, knownPlace, openOptional, PLACE_FORMS, placeInput, placeNamed } from "./arguments.ts";
import { recordLine, wayText } from "./days.ts";
import { type AgentTool, paragraphs, quoted, type ToolCall, ToolError, tool, tripInput } from "./tool.ts";

const NEARBY_METERS = 1500;
const MOST_FOUND = 15;
const MOST_DATES = 31;
/** Public transport is timed for this hour of the day. */
const DEPARTURE = 10 * 60;

const kilometres = (meters: number): string => `${(meters / 1000).toFixed(1)} km`;

/** `near` is a day, anything that names a place, or else a town to look up. */
async function centreOf({ context }: ToolCall, trip: Trip, near: string | undefined): Promise<Point | undefined> {
  const { plan } = trip;
  if (!near) return nearestLocatedPlace(plan, undefined);
  if (isDate(near) || fullId(plan.days, near)) return nearestLocatedPlace(plan, dayNamed(trip, near, "near").id);
  const place = knownPlace(plan, near);
  if (isLocated(place)) return place;
  if (place) throw new ToolError(`near: ${quoted(place.name)} has no coordinates. Name its town instead.`);
  const [town] = (await searchMap(context, { text: near, near: nearestLocatedPlace(plan, undefined), language: "en" }))
    .places;
  if (town) return town;
  throw new ToolError(`near: nothing called ${quoted(near)} was found. Give a town, or "latitude,longitude".`);
}

/** The JSON is a place's values, so remarks follow it. */
function foundLine(plan: Plan, found: FoundPlace, centre?: Point): string {
  const { name, kind, category, latitude, longitude, address } = found;
  const saved = savedPlaceFor(plan, found);
  return [
    JSON.stringify({ name, kind, category, latitude, longitude, address }),
    centre && `${kilometres(metersBetween(centre, found))} away`,
    saved && `already saved as ${quoted(saved.name)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The dates of the trip, grouped by their opening hours. */
function openingLines(plan: Plan, place: Place): string[] {
  const dates = new Map<string, string[]>();
  for (const { date, zone } of daysOf(plan).slice(0, MOST_DATES)) {
    const spans = openingsOn(place, date, zone)?.map(({ open, close }) => `${writeClock(open)}-${writeClock(close)}`);
    pushTo(dates, spans ? spans.join(", ") || "closed" : "unknown", date);
  }
  return [...dates].map(([hours, on]) => `${hours} on ${on.join(", ")}`);
}

export const MAP_TOOLS: AgentTool[] = [
  tool({
    name: "search_map",
    title: "Search the map",
    description: "Finds real places by name, or those of a kind nearby. Pass a result as a `place`. It needs no trip.",
    input: z.object({
      trip: tripInput.optional(),
      query: z.string().min(1).max(200).optional().describe("A name, with its town"),
      near: z.string().max(200).optional().describe("A date, saved place, stop id, town or lat,lng"),
      kind: z.enum(NEARBY_KINDS).optional().describe("Instead of query"),
      meters: z.number().min(100).max(MAX_RADIUS_METERS).optional(),
    }),
    external: true,
    isOffered: ({ providers }) => providers.placeSearch !== undefined,
    async run(call, { trip: slug, query, near, kind, meters = NEARBY_METERS }) {
      const trip = await openOptional(call, slug);
      const centre = await centreOf(call, trip, near?.trim());
      if (query) {
        const { places, credit } = await searchMap(call.context, { text: query, near: centre, language: "en" });
        const lines = places.map((place) => foundLine(trip.plan, place, near ? centre : undefined));
        return listed(`Found (${credit?.label}):`, lines) || "Nothing was found. Try the local name, or fewer words.";
      }
      if (!kind || !centre) throw new ToolError("Give a query, or a kind and somewhere to search near.");
      const found = await placesWithin(call.context, { kind, centres: [centre], radius: meters, language: "en" });
      const lines = found.places.slice(0, MOST_FOUND).map((place) => foundLine(trip.plan, place, centre));
      return paragraphs(
        listed(`Found within ${meters} m (${found.credits.map(({ label }) => label).join(", ")}):`, lines) ||
          `Nothing was found within ${meters} m. Try more meters.`,
        ...found.failures.map(call.words.say),
      );
    },
  }),
  tool({
    name: "read_place",
    title: "Read a place",
    description: `A place's summary, website and opening hours on the trip's dates. A place is ${PLACE_FORMS}.`,
    input: z.object({ trip: tripInput.optional(), place: placeInput }),
    external: true,
    async run(call, { trip: slug, place: given }) {
      const trip = await openOptional(call, slug);
      const { plan } = trip;
      const place = placeNamed(trip, given, "place");
      const {
        summaries = {},
        hours,
        website,
        failures,
        retryAfter,
      } = await factsForAgent(call.context, call.actor, slug, place);
      const facts = Object.entries({ summary: summaries.en ?? Object.values(summaries)[0], hours, website });
      const lines = facts.flatMap(([name, fact]) =>
        fact ? `${name}: ${quoted(fact.text)} (${fact.source}, ${fact.date})` : [],
      );
      const known = { ...place, hours: place.hours ?? hours?.text };
      return paragraphs(
        plan.places.has(place.id) ? recordLine(plan, "place", place) : `${quoted(place.name)} is not saved in a trip.`,
        listed("From open data:", lines) || "No open data about it is at hand.",
        known.hours === undefined ? "Its opening hours are unknown." : listed("Hours:", openingLines(plan, known)),
        hours &&
          !hoursOf(place) &&
          "Set these hours on the place in your proposal, so that visits are checked against them.",
        retryAfter !== null && `More may be known in ${retryAfter} seconds.`,
        ...failures.map(call.words.say),
      );
    },
  }),
  tool({
    name: "travel_time",
    title: "Travel time",
    description: "Minutes between two places, given as for read_place. By default, the way that the party gets around.",
    input: z.object({
      trip: tripInput.optional(),
      from: placeInput,
      to: placeInput,
      mode: z.enum(ROUTE_MODES).optional(),
      day: z.string().optional(),
    }),
    external: true,
    async run(call, { trip: slug, mode, ...given }) {
      const trip = await openOptional(call, slug);
      const { plan } = trip;
      const [from, to] = [placeNamed(trip, given.from, "from"), placeNamed(trip, given.to, "to")];
      const day = given.day === undefined || !slug ? undefined : dayNamed(trip, given.day);
      const around = gettingAroundOn(plan, day);
      const planned = travelBetweenPlaces(plan, from, to, { around });
      const head = `${quoted(from.name)} to ${quoted(to.name)}. The schedule counts ${wayText(planned)}.`;
      if (!isLocated(from) || !isLocated(to) || from.id === to.id) return head;

      // Without rules, which would hide the estimate for another mode.
      const ends = [from, to].map((place) => ({ ...place, areaId: undefined }));
      const rough = travelBetweenPlaces({ ...plan, rules: new Map() }, ends[0], ends[1], { mode, around });
      const routeMode = routeModeOf(rough);
      const router = routeMode && call.context.providers.routers?.[routeMode];
      const dated = day ?? daysOf(plan)[0];
      const departs = dated ? instantOf(dated.date, DEPARTURE, dated.zone) : call.context.now();
      const route = await router?.route(from, to, departs).catch((error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      });
      const routed = route instanceof Refusal ? undefined : route;
      const minutes = routed?.minutes ?? rough.minutes;
      const how = routed
        ? `routed, ${kilometres(routed.meters ?? 0)}`
        : `rough estimate, ${kilometres(rough.meters ?? 0)} in a straight line`;
      const [a, b] = [from, to].map(({ id, name }) =>
        plan.places.has(id) ? referencesIn(plan, new Map())("places", id) : name,
      );
      const cost = { minutes, mode: rough.mode, confidence: routed ? undefined : "rough" };
      const rule = { action: "add", type: "rule", values: { scope: "places", a, b, cost } };
      return paragraphs(
        `${head}\nBy ${rough.mode}: ${minutes} min (${how}).`,
        route === null && "The router found no route.",
        route instanceof Refusal && call.words.say(route.reason),
        minutes !== planned.minutes &&
          [from, to].every(({ id, name }) => plan.places.has(id) || id !== name) &&
          `To have the schedule count that both ways, once both places are saved:\n${JSON.stringify([rule])}`,
      );
    },
  }),
];
