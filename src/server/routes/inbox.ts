import * as z from "zod";
import {
  commentRequest,
  inboxEntry,
  inboxReply,
  proposalAcceptRequest,
  proposalReviewRequest,
} from "../../api/inbox.ts";
import { editReply, reviewReply } from "../../api/wire.ts";
import { commentOn, declineProposal, listInbox, reopenProposal } from "../../service/inbox/inbox.ts";
import { type Route, route } from "../route.ts";

const query = z.object({ id: z.string() });
const SETTLED = "`not-waiting`: it has been accepted, declined or withdrawn";

export const INBOX_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/inbox",
    name: "listInbox",
    summary: "The proposals that wait, then the last 20 that were settled",
    query: z.object({ trip: z.string().optional().describe("Only those for the trip with this slug") }),
    reply: inboxReply,
    handle: async ({ context, actor, query }) => ({ proposals: await listInbox(context, actor, query.trip) }),
  }),
  route({
    method: "post",
    path: "/api/inbox/{id}/review",
    name: "reviewProposal",
    summary: "What a proposal would change in the newest revision. Nothing is written",
    query,
    body: proposalReviewRequest,
    reply: reviewReply,
    conflict: SETTLED,
    handle: async ({ context, actor, query, body }) =>
      (await import("../../service/inbox/inbox-review.ts")).reviewProposal(context, actor, query.id, body),
  }),
  route({
    method: "post",
    path: "/api/inbox/{id}/accept",
    name: "acceptProposal",
    summary: "Apply the chosen changes as one revision, and decline the rest",
    query,
    body: proposalAcceptRequest,
    reply: editReply,
    conflict: `\`review-changed\`, or ${SETTLED}`,
    handle: async ({ context, actor, query, body }) =>
      (await import("../../service/inbox/inbox-review.ts")).acceptProposal(context, actor, query.id, body),
  }),
  route({
    method: "post",
    path: "/api/inbox/{id}/decline",
    name: "declineProposal",
    summary: "Decline all of a proposal",
    query,
    status: 204,
    conflict: SETTLED,
    handle: ({ context, actor, query }) => declineProposal(context, actor, query.id),
  }),
  route({
    method: "post",
    path: "/api/inbox/{id}/reopen",
    name: "reopenProposal",
    summary: "Put a settled proposal back among those that wait",
    query,
    status: 204,
    handle: ({ context, actor, query }) => reopenProposal(context, actor, query.id),
  }),
  route({
    method: "post",
    path: "/api/inbox/{id}/comments",
    name: "commentOnProposal",
    summary: "Leave a comment for a proposal's author",
    query,
    body: commentRequest,
    reply: inboxEntry,
    handle: ({ context, actor, query, body }) => commentOn(context, actor, query.id, body),
  }),
];
