// Fetches routes for a day's legs, and saves them as "routing" revisions, which undo skips.

import type { RouteResult } from "../../providers/router.ts";
import { keepBookedTimes, withBookedTimes } from "../../schedule/booked-times.ts";
import { ROUTE_MODES, type RouteMode } from "../../schedule/timing/routed.ts";
import { scheduleDay } from "../../schedule/timing/schedule.ts";
import { legsToRoute, type RouteRequest } from "../../schedule/timing/to-route.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import { applyPatch, entryOf, type Patch, type PatchEntry } from "../../trip/engine/patch.ts";
import { type Actor, isFetched } from "../../trip/engine/revision.ts";
import { equal } from "../../trip/json.ts";
import { type Message, Refusal } from "../../trip/message.ts";
import type { FetchedRoute } from "../../trip/records/stop.ts";
import type { Trip } from "../../trip/trip.ts";
import type { Context } from "../context.ts";
import { patchOf } from "../refusals.ts";
import { commit } from "../revisions/commit.ts";
import { openTrip, type TripState } from "../revisions/state.ts";

/** After this long, a request saves the routes it has and sets `more`. */
const STAGE_MS = 5000;

interface RoutingResult {
  /** The ids of legs for which no route exists. */
  unroutable: string[];
  /** Errors from routers. The other routers' results are still saved. */
  failures: Message[];
  /** Some legs are left for another request. */
  more: boolean;
}

export function routedWays({ providers }: Context): RouteMode[] {
  return ROUTE_MODES.filter((way) => providers.routers?.[way]);
}

function questionsOf({ plan }: Trip, dayId: string, ways: readonly RouteMode[]): RouteRequest[] {
  const day = plan.days.get(dayId);
  return day ? legsToRoute(plan, scheduleDay(plan, day), ways) : [];
}

function answerTo({ way, asked, departs }: RouteRequest, source: string, journey: RouteResult): FetchedRoute {
  return { source, asked, ...(way === "transit" && { departs: new Date(departs).toISOString() }), ...journey };
}

/** Nobody is there to ask, so a booked stop that a route would move is fixed at its time. Lateness is then a finding. */
function pinsAgainst(trip: Trip, route: PatchEntry): Patch {
  const shifts = withBookedTimes(trip.plan, [route], () => applyPatch(trip, [route]).plan);
  return patchOf(applyEdit(trip, { operations: keepBookedTimes(trip.plan, shifts), confirmed: "all" }));
}

/** Stores each route unless its leg changed meanwhile. Order matters: a leg's duration moves the next departure. */
function patchFor(given: Trip, dayId: string, answers: ReadonlyMap<string, FetchedRoute | undefined>): Patch {
  const patch: Patch = [];
  let trip = given;
  for (const [id, fetched] of answers) {
    const question = questionsOf(trip, dayId, ROUTE_MODES).find(({ leg }) => leg.id === id);
    if (!question || (fetched && fetched.asked !== question.asked)) continue;
    const { fetched: old, ...own } = question.leg;
    if (old?.asked === fetched?.asked && old?.departs === fetched?.departs) continue;
    const entry = entryOf("legs", id, question.leg, fetched ? { ...own, fetched } : own);
    const entries = [entry, ...pinsAgainst(trip, entry)];
    patch.push(...entries);
    trip = applyPatch(trip, entries);
  }
  return patch;
}

/** Routes the legs that have no route yet. Blocks no edit while it waits. */
export async function routeDay(context: Context, actor: Actor, slug: string, dayId: string): Promise<RoutingResult> {
  const { trip } = await openTrip(context, actor, slug, "edit");
  const routing: RoutingResult = { unroutable: [], failures: [], more: false };
  const answers = new Map<string, FetchedRoute | undefined>();
  const seen = new Set<string>();
  const failed = new Set<RouteMode>();
  const started = context.now();
  for (;;) {
    const ways = routedWays(context).filter((way) => !failed.has(way));
    const soFar = applyPatch(trip, patchFor(trip, dayId, answers));
    const question = questionsOf(soFar, dayId, ways).find(({ leg }) => !seen.has(leg.id));
    const router = question && context.providers.routers?.[question.way];
    if (!router) break;
    routing.more = context.now() - started > STAGE_MS && answers.size > 0;
    if (routing.more) break;
    const { leg, from, to, departs, asked } = question;
    seen.add(leg.id);
    try {
      const journey = await router.route(from, to, departs);
      if (journey) answers.set(leg.id, answerTo(question, router.name, journey));
      else routing.unroutable.push(leg.id);
      // Clear a transit route that was fetched for an earlier departure time.
      if (!journey && leg.fetched?.asked === asked) answers.set(leg.id, undefined);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failed.add(question.way);
      if (!routing.failures.some((known) => equal(known, error.reason))) routing.failures.push(error.reason);
    }
  }
  if (answers.size === 0) return routing;
  await commit(context, actor, { slug, requestId: context.newId() }, (newest) => ({
    patch: patchFor(newest.trip, dayId, answers),
    source: { kind: "routing" },
  }));
  return routing;
}

/** Whether every revision after `seen` only saves fetched routes or facts. */
export async function isUneditedSince(context: Context, { id, revision }: TripState, seen: number): Promise<boolean> {
  if (seen >= revision) return seen === revision;
  const later = await context.store.headers(id, { after: seen, upTo: revision });
  return later.every(({ source }) => isFetched(source));
}
