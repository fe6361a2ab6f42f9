// Resolves what a tool's arguments name: the trip with any changes so far, days and places.
import * as z from "zod";
import { PROPOSAL } from "../formats/names.ts";
import { placeCalled } from "../formats/proposal/inline-places.ts";
import { resultOf } from "../formats/proposal/read.ts";
import { ProposalScope } from "../formats/proposal/scope.ts";
import { fullId } from "../formats/proposal/short-ids.ts";
import { readValues } from "../formats/proposal/values.ts";
import type { NewNames } from "../formats/proposal/write.ts";
import { closestOption } from "../formats/tpnote-changes/suggest.ts";
import { openForAgent } from "../service/inbox/agent-work.ts";
import { newPlace } from "../trip/edits/places.ts";
import type { JsonObject } from "../trip/json.ts";
import { message, Refusal } from "../trip/message.ts";
import { Problems } from "../trip/problems.ts";
import { tidy } from "../trip/records/values.ts";
import { stayOn } from "../trip/stays.ts";
import { bareName, looselyNamed } from "../trip/text/names.ts";
import { matcher } from "../trip/text/search.ts";
import { addDays, isDate } from "../trip/time/dates.ts";
import { type Day, emptyTrip, type Place, type Plan, type Stop, type Trip } from "../trip/trip.ts";
import { quoted, type ToolCall, ToolError, tripInput } from "./tool.ts";

export const TRAY = "candidates";
const MOST_SUGGESTED = 8;

const values = z.looseObject({});
export const placeInput = z.union([z.string(), values]);
export const PLACE_FORMS =
  "a saved place's id or name, a stop's id, a date for that night's stay, or {name, latitude, longitude}";

export const draftInput = {
  trip: tripInput.optional(),
  newTrip: values.optional(),
  changes: z.array(values).optional().describe("Yours so far, as for check_proposal"),
};

/** The agent's view of a trip, after the changes that it has in mind. */
export interface Draft {
  trip: Trip;
  names: NewNames;
  /** Says where the changes in an answer go. */
  usage: string;
}

export async function openDraft(
  { context, actor }: ToolCall,
  { trip: slug, newTrip, changes = [] }: z.infer<z.ZodObject<typeof draftInput>>,
): Promise<Draft> {
  const state = slug === undefined ? undefined : await openForAgent(context, actor, slug);
  const revision = state?.revision;
  const usage = `${changes.length > 0 ? "Add these after your own changes" : "Changes to propose"}${state ? ` (revision ${revision})` : ""}:`;
  if (state && !newTrip && changes.length === 0) return { trip: state.trip, names: new Map(), usage };
  const document = tidy({ format: PROPOSAL, trip: slug, revision, newTrip }) as JsonObject;
  return { ...resultOf({ ...document, changes } as JsonObject, state?.trip), usage };
}

/** The agent's view of the trip or, without a slug, an empty trip. */
export async function openOptional({ context, actor }: ToolCall, slug: string | undefined): Promise<Trip> {
  return slug === undefined ? emptyTrip("") : (await openForAgent(context, actor, slug)).trip;
}

/** Reads arguments as a proposal would, and refuses the call if any is wrong. */
function inScope<T>(trip: Trip, read: (scope: ProposalScope) => T): T {
  const scope = new ProposalScope(trip, new Problems());
  const result = read(scope);
  try {
    scope.problems.throwIfAny();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(message("error.invalid-request"), error.problems) : error;
  }
  return result;
}

export function dayNamed(trip: Trip, name: string, path = "day"): Day {
  return trip.plan.days.get(inScope(trip, (scope) => scope.find(["days"], name, path)) ?? "") as Day;
}

/** Resolves dates or ids to days. "candidates" resolves to `undefined`. */
export function daysNamed(trip: Trip, names: readonly string[], path: string): (Day | undefined)[] {
  const ids = inScope(trip, (scope) =>
    names.map((name) => (name === TRAY ? undefined : scope.find(["days"], name, `${path} ${name}`))),
  );
  return [...new Set(ids)].map((id) => (id === undefined ? undefined : trip.plan.days.get(id)));
}

export function stopNamed(plan: Plan, name: string): Stop | undefined {
  return plan.stops.get(fullId(plan.stops, name) ?? "");
}

/** The place that a text names in the trip, or the point that it gives as "latitude,longitude". */
export function knownPlace(plan: Plan, name: string): Place | undefined {
  const [, north, east] = /^(-?\d+(?:\.\d+)?), ?(-?\d+(?:\.\d+)?)$/.exec(name) ?? [];
  const [latitude, longitude] = [Number(north), Number(east)];
  if (Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)
    return { ...newPlace(plan, name, name), latitude, longitude };
  // The last day has no night, so it stands for the stay that is left that morning.
  const stay = isDate(name) ? (stayOn(plan, name) ?? stayOn(plan, addDays(name, -1))) : undefined;
  const id = fullId(plan.places, name) ?? stopNamed(plan, name)?.placeId ?? stay?.placeId;
  return plan.places.get(id ?? "") ?? looselyNamed(plan.places.values(), name);
}

/** The result is not among the trip's places if it was given by its values or coordinates. */
export function placeNamed(trip: Trip, given: z.infer<typeof placeInput>, path: string): Place {
  const { plan } = trip;
  if (typeof given !== "string") {
    const read = inScope(trip, (scope) => readValues(scope, "place", given, undefined, path));
    const saved = placeCalled(plan.places.values(), given);
    return tidy({ ...newPlace(plan, `new ${path}`, path), ...read, ...saved });
  }
  const place = knownPlace(plan, given.trim());
  if (place) return place;
  const matches = matcher(given);
  const bare = bareName(given);
  const saved = [...plan.places.values()];
  const [only, ...others] = saved.filter(({ name }) => matches(name) || (bare !== "" && bareName(name).includes(bare)));
  if (only && others.length === 0) return only;
  const names = only ? [only, ...others].slice(0, MOST_SUGGESTED).map(({ name }) => quoted(name)) : [];
  const near = closestOption(
    given,
    saved.map(({ name }) => name),
  );
  const hint = near ? `Did you mean ${quoted(near)}? If not, give` : "Give";
  throw new ToolError(
    only
      ? `${path}: ${quoted(given)} could be ${names.join(" or ")}. Give the whole name.`
      : `${path}: ${quoted(given)} names no saved place, and no stop or stay that has one. ${hint} an object with its name, latitude and longitude.`,
  );
}
