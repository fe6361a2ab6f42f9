// HTTP schemas for places' fetched facts and photos.
import * as z from "zod";
import type { Message } from "../trip/message.ts";

export const factsRequest = z.object({
  language: z.enum(["en", "zh-Hant"]).optional().describe("Of the descriptions. Without it, English."),
});
export const factsReply = z.object({
  retryAfter: z.number().nullable().describe("Ask again after this many seconds. None if no more can be fetched."),
  failures: z.array(z.looseObject({ code: z.string() }) as z.ZodType<Message>).describe("Why a service gave no answer"),
});
export type FactsReply = z.infer<typeof factsReply>;

export const photoQuery = z.object({ file: z.string().max(500).optional().describe("A place's `fetched.photo.file`") });
