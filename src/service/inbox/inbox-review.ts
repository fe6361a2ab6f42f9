// Reviewing and accepting inbox proposals, with the same review as imports.
import type { Review } from "../../review/review.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { requireTrip } from "../accounts/access.ts";
import { type Context, timestamp } from "../context.ts";
import { type AcceptRequest, acceptDocument, type DocumentOptions, reviewDocument } from "../imports/documents.ts";
import type { CommitResult } from "../revisions/commit.ts";
import { hasAppliedChanges, notWaiting, requireProposal } from "./inbox.ts";

type ProposalReviewOptions = Pick<DocumentOptions, "timeZone">;

/** A waiting proposal's review, and the trip that it would change. */
export async function openProposal(
  context: Context,
  actor: Actor,
  id: string,
  options: ProposalReviewOptions,
): ReturnType<typeof reviewDocument> {
  const { state, base } = (await requireProposal(context, actor, id, "edit")).proposal;
  if (state !== "waiting") throw notWaiting(state);
  return reviewDocument(context, actor, { ...options, base, text: await context.store.inbox.text(id) });
}

export async function reviewProposal(...request: Parameters<typeof openProposal>): Promise<Review> {
  return (await openProposal(...request)).review;
}

/** Commits the chosen changes. The others count as declined. */
export async function acceptProposal(
  context: Context,
  actor: Actor,
  id: string,
  request: ProposalReviewOptions & Pick<AcceptRequest, "requestId" | "accept">,
): Promise<CommitResult> {
  const { inbox } = context.store;
  const { proposal, row } = await requireProposal(context, actor, id, "edit");
  const { state, base } = proposal;
  const isResent = state === "accepted" && row && (await context.store.findRequest(row.id, request.requestId));
  if (state !== "waiting" && !isResent) throw notWaiting(state);

  // After a crash between this commit and the inbox update, the proposal is still waiting, and its next review omits
  // the committed changes.
  const committed = await acceptDocument(context, actor, { ...request, base, text: await inbox.text(id) });
  const revision = committed.revision?.number;
  const taken = request.accept.map((change) => change.id);
  // A reopened proposal keeps the changes that were accepted earlier.
  const earlier = (await hasAppliedChanges(context, { proposal, row })) ? proposal.outcome : undefined;
  const outcome = {
    at: timestamp(context),
    against: earlier?.against ?? (revision === undefined ? committed.newest : revision - 1),
    accepted: [...new Set([...(earlier?.accepted ?? []), ...taken])],
    revision: revision ?? earlier?.revision,
  };
  const trip = (await requireTrip(context, actor, committed.slug)).id;
  // If someone else decided it meanwhile, "accepted" wins over "declined", in either order.
  if (outcome.accepted.length === 0) await inbox.move(id, { state: "declined", outcome, trip }, "waiting");
  else if (!isResent) await inbox.move(id, { state: "accepted", outcome, trip });
  context.watchers.check(trip);
  return committed;
}
