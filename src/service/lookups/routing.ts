// Asking routers about a day's legs. The answers land as revisions that are nobody's edit.

import type { Journey } from "../../providers/router.ts";
import { WAYS, type Way } from "../../schedule/timing/routed.ts";
import { scheduleDay } from "../../schedule/timing/schedule.ts";
import { legsToRoute, type Question } from "../../schedule/timing/to-route.ts";
import { applyPatch, entryOf, type Patch } from "../../trip/engine/patch.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { equal } from "../../trip/json.ts";
import { type Message, Refusal } from "../../trip/message.ts";
import type { Fetched } from "../../trip/records/stop.ts";
import type { Trip } from "../../trip/trip.ts";
import type { Context } from "../context.ts";
import { commit } from "../revisions/commit.ts";
import { openTrip, type TripState } from "../revisions/state.ts";

/** After this, a request saves what it has, so that a long day fills in by stages. */
const STAGE_MS = 5000;

interface Routing {
  /** The legs that their router knows no way for. */
  unroutable: string[];
  /** Why some routers could not be asked. The others' answers are saved all the same. */
  failures: Message[];
  /** Asking again would get further. */
  more: boolean;
}

export function routedWays({ providers }: Context): Way[] {
  return WAYS.filter((way) => providers.routers?.[way]);
}

function questionsOf({ plan }: Trip, dayId: string, ways: readonly Way[]): Question[] {
  const day = plan.days.get(dayId);
  return day ? legsToRoute(plan, scheduleDay(plan, day), ways) : [];
}

function answerTo({ way, asked, departs }: Question, source: string, journey: Journey): Fetched {
  return { source, asked, ...(way === "transit" && { departs: new Date(departs).toISOString() }), ...journey };
}

/** Gives each leg its answer, if it is still asking that. In order, because one leg's time moves the next's departure. */
function patchFor(given: Trip, dayId: string, answers: ReadonlyMap<string, Fetched | undefined>): Patch {
  const patch: Patch = [];
  let trip = given;
  for (const [id, fetched] of answers) {
    const question = questionsOf(trip, dayId, WAYS).find(({ leg }) => leg.id === id);
    if (!question || (fetched && fetched.asked !== question.asked)) continue;
    const { fetched: old, ...own } = question.leg;
    if (old?.asked === fetched?.asked && old?.departs === fetched?.departs) continue;
    const entry = entryOf("legs", id, question.leg, fetched ? { ...own, fetched } : own);
    patch.push(entry);
    trip = applyPatch(trip, [entry]);
  }
  return patch;
}

/** Routes the day's legs that lack an answer. It writes only `fetched`, and holds up no edit while it waits. */
export async function routeDay(context: Context, actor: Actor, slug: string, dayId: string): Promise<Routing> {
  const { trip } = await openTrip(context, actor, slug, "edit");
  const routing: Routing = { unroutable: [], failures: [], more: false };
  const answers = new Map<string, Fetched | undefined>();
  const [seen, failed, started] = [new Set<string>(), new Set<Way>(), context.now()];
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
      // What ran at the old departure time says nothing about the new one.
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

/** Whether nobody has changed the trip since this revision. Routers' answers do not count. */
export async function isUneditedSince(context: Context, { id, revision }: TripState, seen: number): Promise<boolean> {
  if (seen >= revision) return seen === revision;
  const later = await context.store.headers(id, { after: seen, upTo: revision });
  return later.every(({ source }) => source.kind === "routing");
}
