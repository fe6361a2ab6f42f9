// The formats and the review are loaded when a document first comes or goes.
import * as z from "zod";
import { editReply, importRequest, reviewReply, reviewRequest } from "../../api/wire.ts";
import { type Route, route } from "../route.ts";

/** A header that names a download, whatever the name holds: RFC 6266, with plain ASCII for older clients. */
export function attachment(fileName: string): string {
  const name = fileName.replace(/[\p{Cc}\p{Cf}\p{Cs}"*/:<>?\\|]/gu, "_");
  const encoded = encodeURIComponent(name).replace(/['()]/g, (char) => `%${char.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encoded}`;
}

export const DOCUMENT_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/trips/{slug}/export",
    name: "exportTrip",
    summary: "Download a trip as a file",
    query: z.object({ format: z.string() }),
    produces: "application/octet-stream",
    async handle({ context, actor, slug, query }) {
      const { exportTrip } = await import("../../service/exports.ts");
      const { text, fileName } = await exportTrip(context, actor, slug, query.format);
      // Under a JSON type, some browsers would add `.json` to the name.
      const headers = { "content-type": "application/octet-stream", "content-disposition": attachment(fileName) };
      return new Response(text, { headers });
    },
  }),
  route({
    method: "post",
    path: "/api/reviews",
    name: "reviewDocument",
    summary: "What a document would change. Nothing is written",
    body: reviewRequest,
    reply: reviewReply,
    async handle({ context, actor, body }) {
      const { reviewDocument } = await import("../../service/proposals.ts");
      return (await reviewDocument(context, actor, body)).review;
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
      const { acceptDocument } = await import("../../service/proposals.ts");
      return acceptDocument(context, actor, body);
    },
  }),
];
