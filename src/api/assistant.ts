// Requests to the built-in assistant, and the events that it streams back.
import * as z from "zod";
import type { Message } from "../trip/message.ts";
import { MAX_REQUEST_CHARACTERS } from "./assistant-limits.ts";
import type { InboxEntry } from "./inbox.ts";
import type { ErrorReply } from "./wire.ts";

const text = z.string().trim().min(1).max(MAX_REQUEST_CHARACTERS);

/** The body of `POST /api/assistant/ask`. */
export const assistantRequest = z.strictObject({
  text: text.describe("What the traveller asks for"),
  trip: z.string().optional().describe("The trip's slug. Without one, the assistant proposes a new trip"),
  day: z.string().max(200).optional().describe("The id of the day that the traveller has open"),
  proposal: z
    .string()
    .max(100)
    .optional()
    .describe("The id of the assistant's last proposal. If it is waiting, it is revised"),
  earlier: z
    .array(z.strictObject({ text, reply: z.string().max(50_000) }))
    .max(100)
    .optional()
    .describe("The conversation so far, oldest first. The model is shown the last few turns"),
});
export type AssistantRequest = z.infer<typeof assistantRequest>;

export interface AssistantOutcome {
  /** The model's own words, to show as plain text. It may be empty. */
  reply: string;
  /** The proposal that this request left waiting in the inbox. It replaces the one that the request named. */
  proposal?: InboxEntry;
  /** Wendbook's own remark, such as that the proposal still causes errors. */
  notice?: Message;
}

/** The outcome of `POST /api/assistant/read`, whose body is a `ReviewRequest`. */
export interface ReadingOutcome {
  /** What a person would paste back from a chat, after copying the request of `POST /api/confirmation-requests`. */
  answer: string;
}

/**
 * Both routes reply with server-sent events, each one `data:` line of this JSON. The last is `done` or `error`. A request
 * that is refused before the model is called gets an ordinary error reply. Closing the connection stops the model.
 */
export type AssistantEvent<Outcome = AssistantOutcome> =
  | { type: "progress"; message: Message }
  | ({ type: "done" } & Outcome)
  | ({ type: "error" } & Pick<ErrorReply, "error">);
