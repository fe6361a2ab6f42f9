// A filed document goes through the same review as any other, against the trip as it is when it is opened.
import type { Review } from "../../review/review.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { needTrip } from "../accounts/access.ts";
import { type Context, timestamp } from "../context.ts";
import { type AcceptRequest, acceptDocument, type DocumentOptions, reviewDocument } from "../imports/documents.ts";
import type { Committed } from "../revisions/commit.ts";
import { hasLanded, needProposal, notWaiting } from "./inbox.ts";

type Options = Pick<DocumentOptions, "timeZone">;

export async function reviewProposal(context: Context, actor: Actor, id: string, options: Options): Promise<Review> {
  const { state, base } = (await needProposal(context, actor, id, "edit")).proposal;
  if (state !== "waiting") throw notWaiting(state);
  return (await reviewDocument(context, actor, { ...options, base, text: await context.store.inbox.text(id) })).review;
}

/** Lands the chosen changes. The others count as declined. */
export async function acceptProposal(
  context: Context,
  actor: Actor,
  id: string,
  request: Options & Pick<AcceptRequest, "requestId" | "accept">,
): Promise<Committed> {
  const { inbox } = context.store;
  const { proposal, row } = await needProposal(context, actor, id, "edit");
  const { state, base } = proposal;
  const isResent = state === "accepted" && row && (await context.store.findRequest(row.id, request.requestId));
  if (state !== "waiting" && !isResent) throw notWaiting(state);

  // If the process dies between these two writes, the proposal still waits, and its review leaves out what has landed.
  const committed = await acceptDocument(context, actor, { ...request, base, text: await inbox.text(id) });
  const revision = committed.revision?.number;
  const taken = request.accept.map((change) => change.id);
  // A reopened proposal keeps what was taken from it before.
  const earlier = (await hasLanded(context, { proposal, row })) ? proposal.outcome : undefined;
  const outcome = {
    at: timestamp(context),
    against: earlier?.against ?? (revision === undefined ? committed.newest : revision - 1),
    accepted: [...new Set([...(earlier?.accepted ?? []), ...taken])],
    revision: revision ?? earlier?.revision,
  };
  const trip = (await needTrip(context, actor, committed.slug)).id;
  // Someone else may have settled it meanwhile. What has landed outranks a refusal, whichever came first.
  if (outcome.accepted.length === 0) await inbox.move(id, { state: "declined", outcome, trip }, "waiting");
  else if (!isResent) await inbox.move(id, { state: "accepted", outcome, trip });
  context.watchers.check(trip);
  return committed;
}
