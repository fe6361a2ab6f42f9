// Plans the days from the saved places. Nothing is written: the result is a review.
import type { DaysProposal, DaysReview, PlanJob } from "../../review/days-plan.ts";
import type { Pace, RoutedTable } from "../../schedule/optimise/plan/options.ts";
import { tableToRoute } from "../../schedule/optimise/plan/to-route.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { daysOf, infoOf, stopsOf } from "../../trip/queries.ts";
import { isDate } from "../../trip/time/dates.ts";
import { dateAt } from "../../trip/time/zone.ts";
import type { Plan, Trip } from "../../trip/trip.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";
import { readProfile } from "../trips/profiles.ts";

export interface DaysRequest
  extends Pick<PlanJob["request"], "freedStopIds" | "onlyFreed" | "seed" | "meals" | "titles"> {
  from?: string;
  to?: string;
  pace?: Pace;
  /** Instead of `freedStopIds`: frees the stops of all the days that are planned. */
  freesAll?: boolean;
}

/** The most places in a table that OSRM answers by default. */
const TABLE_PLACES = 100;

async function tableOf({ providers }: Context, plan: Plan): Promise<RoutedTable | undefined> {
  const { mode, places } = tableToRoute(plan, TABLE_PLACES);
  try {
    const minutes = places.length > 1 ? await providers.routers?.[mode]?.table?.(places) : undefined;
    return minutes && { mode, placeIds: places.map(({ id }) => id), minutes };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Routed times between the trip's places. Undefined if the router is off, fails or is at its limit. */
export async function routedTable(context: Context, actor: Actor, slug: string): Promise<RoutedTable | undefined> {
  return tableOf(context, (await openTrip(context, actor, slug, "propose")).trip.plan);
}

/** Without `from`, a trip that is under way is planned from tomorrow. */
function chosenDays(plan: Plan, { from, to }: DaysRequest, now: number): string[] {
  const bad = [from, to].find((date) => date !== undefined && !isDate(date));
  if (bad !== undefined) throw new Refusal(message("error.plan-date", { value: bad }));
  const all = daysOf(plan);
  const days = all.filter(({ date }) => date >= (from ?? date) && date <= (to ?? date));
  if (days.length === 0) throw new Refusal(message("error.plan-no-days"));
  const coming = days.filter(({ date, zone }) => date > dateAt(now, zone));
  return (from === undefined && coming.length > 0 ? coming : days).map(({ id }) => id);
}

/** Plans the days of a trip that the caller has opened, or of an agent's view of it. */
export async function planTripDays(
  context: Context,
  actor: Actor,
  trip: Trip,
  { from, to, freesAll, ...options }: DaysRequest,
  signal?: AbortSignal,
): Promise<DaysProposal> {
  const dayIds = chosenDays(trip.plan, { ...options, from, to }, context.now());
  const unknown = options.freedStopIds?.find((stopId) => !trip.plan.stops.has(stopId));
  if (unknown !== undefined) throw new Refusal(message("error.plan-no-stop", { value: unknown }));
  const [profile, routed] = await Promise.all([readProfile(context, actor), tableOf(context, trip.plan)]);
  const freedStopIds = freesAll
    ? dayIds.flatMap((id) => stopsOf(trip.plan, id)).map(({ id }) => id)
    : options.freedStopIds;
  const job = { trip, request: { ...options, freedStopIds, dayIds, profile, routed } };
  return (
    context.planElsewhere?.(job, signal) ?? (await import("../../review/days-plan.ts")).runPlanJob(job, context.newId)
  );
}

export async function reviewDays(
  context: Context,
  actor: Actor,
  slug: string,
  request: DaysRequest,
  signal?: AbortSignal,
): Promise<{ review: DaysReview; trip: Trip }> {
  const { id, trip, revision } = await openTrip(context, actor, slug, "edit");
  const proposal = await planTripDays(context, actor, trip, request, signal);
  const about = { id, slug, title: infoOf(trip.plan).title };
  return { review: { format: "plan", trip: about, revision, warnings: [], ...proposal }, trip };
}
