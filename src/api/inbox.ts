import * as z from "zod";
import { actor, importRequest } from "./wire.ts";

export const inboxEntry = z
  .object({
    id: z.string(),
    trip: z.string().optional().describe("The slug of its trip. A new trip has none until it is accepted"),
    tripTitle: z.string().optional().describe("In a list that is not of one trip"),
    title: z.string().optional(),
    author: actor,
    filedAt: z.string(),
    state: z.enum(["waiting", "accepted", "declined", "withdrawn"]),
    undone: z.boolean().optional().describe("It was accepted, and that revision has been undone"),
    comments: z.array(z.object({ id: z.string(), author: actor, at: z.string(), text: z.string() })),
  })
  .meta({ id: "InboxEntry" });
export type InboxEntry = z.infer<typeof inboxEntry>;

export const inboxReply = z.object({ proposals: z.array(inboxEntry) });
export type InboxReply = z.infer<typeof inboxReply>;

export const proposalReviewRequest = importRequest.pick({ timeZone: true });
export const proposalAcceptRequest = importRequest.pick({ timeZone: true, requestId: true, accept: true });
export const commentRequest = importRequest.pick({ requestId: true }).extend({ text: z.string().min(1).max(5_000) });
