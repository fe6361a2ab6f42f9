// The view of a trip that agents get. It is an allow-list, so a new field is private until it is added here.

import { fetchedFactsOf } from "../place-facts.ts";
import { tidy, valuesOf } from "../records/values.ts";
import type { Place } from "../trip.ts";
import {
  type AnyRecord,
  logOf,
  PLAN_TABLES,
  type Plan,
  type PlanTable,
  planOf,
  type Records,
  type Table,
  type Trip,
} from "../trip.ts";
import { type Editions, labelQuotes } from "./masking.ts";
import { secretsOf } from "./secrets.ts";

const JOURNEY = ["mode", "meters", "costs"] as const;

/** Left out: travellers' names, confirmation numbers, contacts, booking notes, the content of details, and the whole log. */
export const AGENT_FIELDS: { [T in PlanTable]?: readonly (keyof Records[T] & string)[] } = {
  info: [
    ...["title", "region", "accent", "zone", "startDate", "endDate", "example", "dayStyle", "spanStyle"],
    ...["detailMode", "keywords", "sectionAliases", "compiledFrom", "assumptions", "needsReview", "omitted"],
    ...["dismissed", "adults", "childAges", "gettingAround"],
  ] as const,
  brief: ["thesis", "influences", "constraints", "openDecisions", "document", "documentVersion"],
  phases: ["rank", "label", "color", "gettingAround", "mapLabels", "mapPoints"],
  areas: ["name"],
  places: [
    ...["rank", "name", "kind", "category", "areaId", "duration", "latitude", "longitude", "address", "phone"],
    ...["website", "hours", "cost", "notes", "facts", "tags", "picks", "priority"],
  ] as const,
  rules: ["scope", "a", "b", "cost", "skip"],
  days: [
    ...["rank", "date", "zone", "start", "phaseId", "title", "location", "description", "stay", "stayPlaceId"],
    ...["stayTerm", "pills", "narrative", "links", "reservations", "uncertainties", "mapLabel"],
    ...["checkInTime", "checkOutTime", "stayBookingId"],
  ] as const,
  stops: [
    ...["rank", "dayId", "title", "kind", "duration", "placeId", "pin", "fold", "booked", "background", "allDay"],
    ...["zone", "endPlaceId", "endZone", "marginBefore", "marginAfter", "details", "progress", "parentId", ...JOURNEY],
  ] as const,
  legs: ["fromId", "toId", "minutes", "effort", "fetched", "booked", ...JOURNEY],
  notes: ["rank", "dayId", "title", "body", "kind", "time", "parentId"],
  bookings: ["stopId", "title", "provider", "start", "end"],
  reminders: ["stopId", "minutesBefore", "off", "urgent"],
  details: ["rank", "stopId", "kind", "title"],
  meals: ["rank", "title", "subtitle", "dayNumber", "budget", "preferences", "notes", "candidateIds", "chosenIds"],
  safety: ["hospitalIds", "coverage", "crashProtocol", "checklist"],
  packing: ["rank", "title"],
  forecasts: ["date", "facts"],
};

export function isOpenToAgents(table: Table, field: string): boolean {
  const fields: readonly string[] = AGENT_FIELDS[table as PlanTable] ?? [];
  return fields.includes(field);
}

/** The formats that agents write. `raw` data from any other format may be private. */
const AGENT_FORMATS = ["travelpages", "draft"];

/** Of a place's fetched facts, the schedule needs only the hours. A fetched phone number may also be a booking's. */
function fetchedHours(place: Place): Pick<Place, "fetched"> {
  const facts = fetchedFactsOf(place);
  return { fetched: facts?.hours && { asked: facts.asked, hours: facts.hours } };
}

function viewOf(plan: Plan): Plan {
  const lists = PLAN_TABLES.map((table) => {
    const fields: readonly string[] | undefined = AGENT_FIELDS[table];
    const records: AnyRecord[] = fields ? [...plan[table].values()] : [];
    const allowed = records.map((record) => {
      const raw = Object.entries(record.raw ?? {}).filter(([format]) => AGENT_FORMATS.includes(format));
      const hours = table === "places" && fetchedHours(record as Place);
      return tidy({ id: record.id, ...valuesOf(record, fields ?? []), ...hours, raw: Object.fromEntries(raw) });
    });
    return [table, allowed];
  });
  return planOf(Object.fromEntries(lists));
}

/** The fields that an agent may see, before the secrets that they quote are masked. */
export function allowedView({ plan, published }: Editions): Editions {
  return { plan: viewOf(plan), published: published && viewOf(published) };
}

interface MaskedView {
  view: Trip;
  quotes: ReadonlyMap<string, string>;
}

const views = new WeakMap<Trip, MaskedView>();

function maskedView(trip: Trip): MaskedView {
  const known = views.get(trip);
  if (known) return known;
  const { quotes, ...editions } = labelQuotes(allowedView(trip), secretsOf([trip.plan, trip.published]));
  const masked = { view: { id: trip.id, ...editions, log: logOf() }, quotes };
  views.set(trip, masked);
  return masked;
}

export function agentView(trip: Trip): Trip {
  return maskedView(trip).view;
}

/** Maps each mask in the trip's `agentView` to the text that it hides. */
export function maskedQuotes(trip: Trip): ReadonlyMap<string, string> {
  return maskedView(trip).quotes;
}
