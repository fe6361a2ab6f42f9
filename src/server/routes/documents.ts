// Import and export routes. Formats and the review are loaded lazily, to keep start-up fast.
import * as z from "zod";
import { LONGEST_REQUEST } from "../../api/chat-request.ts";
import { editReply, importRequest, reviewReply, reviewRequest } from "../../api/wire.ts";
import { PLANNER_VERSIONS } from "../../formats/names.ts";
import { isObject, type JsonObject } from "../../trip/json.ts";
import { wordsOf } from "../errors.ts";
import { contentDisposition } from "../headers.ts";
import { type Route, type RouteCall, route } from "../route.ts";

async function download(
  { context, actor, slug, request }: RouteCall,
  format: string,
  asked?: string,
): Promise<Response> {
  const [{ exportTrip }, { say }] = await Promise.all([import("../../service/trips/exports.ts"), wordsOf(request)]);
  const { text, fileName } = await exportTrip(context, actor, slug, format, { request: asked, say });
  // Under a JSON type, some browsers would add `.json` to the name.
  const headers = { "content-type": "application/octet-stream", "content-disposition": contentDisposition(fileName) };
  return new Response(text, { headers });
}

// Left to the format's reader to validate, which reports every problem at once.
const draft = z.unknown().refine(isObject).describe("A travelpages-planner-v1 draft") as z.ZodType<JsonObject>;
const envelope = z.object({ schemaVersion: z.literal(PLANNER_VERSIONS.envelope), revision: z.int(), draft });

export const DOCUMENT_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/trips/{slug}/export",
    name: "exportTrip",
    summary: "Download a trip as a file",
    query: z.object({ format: z.string() }),
    produces: "application/octet-stream",
    handle: (call) => download(call, call.query.format),
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/calendar.ics",
    name: "calendarFeed",
    summary: "The plan as a calendar to subscribe to",
    admits: "feeds",
    produces: "text/calendar",
    async handle({ context, actor, slug, request }) {
      const [{ calendarFeed }, { say }] = await Promise.all([
        import("../../service/trips/exports.ts"),
        wordsOf(request),
      ]);
      const headers = { "content-type": "text/calendar; charset=utf-8" };
      return new Response(await calendarFeed(context, actor, slug, say), { headers });
    },
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/handoffs",
    name: "exportHandoff",
    summary: "Download the handoff for an agent, with what it is asked to do",
    body: z.strictObject({ request: z.string().max(LONGEST_REQUEST) }),
    produces: "application/octet-stream",
    handle: (call) => download(call, "handoff", call.body.request),
  }),
  route({
    method: "post",
    path: "/api/chat-requests",
    name: "chatRequest",
    summary: "A message that asks any chat for a proposal, with the outline and the days concerned. Nothing is written",
    body: z.strictObject({
      trip: z.string().describe("The trip's slug"),
      request: z.string().max(LONGEST_REQUEST),
      days: z
        .array(z.string())
        .max(10_000)
        .optional()
        .describe("The dates or ids of the days to give in full. By default, those that the request mentions"),
    }),
    reply: z.object({ text: z.string() }),
    async handle({ context, actor, body }) {
      const { chatRequest } = await import("../../agent-tools/chat-request.ts");
      return { text: await chatRequest(context, actor, body.trip, body) };
    },
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/draft",
    name: "readDraft",
    summary: "The working plan as a Travelpages draft",
    reply: envelope,
    handle: async ({ context, actor, slug }) =>
      (await import("../../service/trips/drafts.ts")).readDraft(context, actor, slug),
  }),
  route({
    method: "put",
    path: "/api/trips/{slug}/draft",
    name: "saveDraft",
    summary: "Save a whole draft as the person's own edit",
    body: z.object({ baseRevision: z.int().min(1), draft }),
    reply: envelope,
    conflict: "`draft-stale`: `baseRevision` is not the newest revision",
    handle: async ({ context, actor, slug, body }) =>
      (await import("../../service/trips/drafts.ts")).saveDraft(context, actor, slug, body),
  }),
  route({
    method: "post",
    path: "/api/reviews",
    name: "reviewDocument",
    summary: "What a document would change. Nothing is written",
    body: reviewRequest,
    reply: reviewReply,
    async handle({ context, actor, body }) {
      const { reviewDocument } = await import("../../service/imports/documents.ts");
      return (await reviewDocument(context, actor, body)).review;
    },
  }),
  route({
    method: "post",
    path: "/api/confirmation-requests",
    name: "confirmationRequest",
    summary: "A prompt that asks an agent to read the lines of a document that Wendbook could not. Nothing is written",
    body: reviewRequest,
    reply: z.object({ request: z.string() }),
    async handle({ context, actor, body }) {
      const { confirmationRequest } = await import("../../service/imports/confirmation-request.ts");
      return { request: await confirmationRequest(context, actor, body) };
    },
  }),
  route({
    method: "post",
    path: "/api/imports",
    name: "acceptDocument",
    summary: "Apply the chosen changes of a review, as one revision",
    body: importRequest,
    reply: editReply,
    conflict: "`review-changed`: what was chosen is no longer what was seen, so review again",
    async handle({ context, actor, body }) {
      const { acceptDocument } = await import("../../service/imports/documents.ts");
      return acceptDocument(context, actor, body);
    },
  }),
];
