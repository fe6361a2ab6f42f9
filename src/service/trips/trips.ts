// Creating, copying and deleting trips.

import { copyOf } from "../../trip/edits/duplicate-trip.ts";
import { type NewTrip, newTrip } from "../../trip/edits/new-trip.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import { ONLY } from "../../trip/trip.ts";
import { requireTrip, requireTripIncludingBin } from "../accounts/access.ts";
import { type Context, timestamp } from "../context.ts";
import { recoverOldSecrets } from "../publishing/old-secrets.ts";
import { takePageOffline } from "../publishing/unpublished-pages.ts";
import { refuseProblems } from "../refusals.ts";
import { storeTrip } from "../revisions/commit.ts";
import { openTrip } from "../revisions/state.ts";
import { summaryOf, type TripSummary } from "./trip-list.ts";

export async function createTrip(context: Context, actor: Actor, answers: NewTrip): Promise<TripSummary> {
  const trip = newTrip(context.newId(), answers);
  const { slug } = await storeTrip(context, actor, trip, { requestId: context.newId(), source: { kind: "create" } });
  return summaryOf(context, await requireTrip(context, actor, slug));
}

/** Copies a trip and its attachments, but not its history. */
export async function duplicateTrip(context: Context, actor: Actor, of: string, title: string): Promise<TripSummary> {
  const { trip: original } = await openTrip(context, actor, of);
  const copy = copyOf(original, context.newId());
  refuseProblems(title.trim() === "" ? [problem("title", "problem.blank")] : []);
  const trip = { ...copy, plan: { ...copy.plan, info: new Map([[ONLY, { ...infoOf(copy.plan), title }]]) } };
  const { slug } = await storeTrip(context, actor, trip, { requestId: context.newId(), source: { kind: "duplicate" } });
  await context.store.attachments.copy(original.id, copy.id);
  return summaryOf(context, await requireTrip(context, actor, slug));
}

/** Puts a trip in the bin, where it keeps its slug and its history. */
export async function deleteTrip(context: Context, actor: Actor, slug: string): Promise<void> {
  const { id, deletedAt } = await requireTripIncludingBin(context, actor, slug, "manage");
  if (!deletedAt) await context.store.setDeleted(id, timestamp(context));
  context.cache.drop(id);
  context.watchers.check(id);
}

/** Takes a trip out of the bin. Its page went offline with it, and stays so until someone publishes. */
export async function recoverTrip(context: Context, actor: Actor, slug: string): Promise<TripSummary> {
  const { id, deletedAt } = await requireTripIncludingBin(context, actor, slug, "manage");
  await context.store.setDeleted(id, undefined);
  if (deletedAt) await takePageOffline(context, actor, slug);
  await recoverOldSecrets(context);
  return summaryOf(context, await requireTrip(context, actor, slug));
}

/** Permanently deletes a trip that is in the bin. */
export async function purgeTrip(context: Context, actor: Actor, slug: string): Promise<void> {
  const { id } = await requireTripIncludingBin(context, actor, slug, "manage");
  if (!(await context.store.purge(id))) throw new Refusal(message("error.not-in-bin", { slug }), [], "conflict");
  context.cache.drop(id);
}
