import * as z from "zod";
import { LIMITS } from "../../trip/limits.ts";
import { message, Refusal } from "../../trip/message.ts";
import { readBytes } from "../input.ts";
import { type Route, route } from "../route.ts";

const path = "/api/trips/{slug}/attachments/{id}";
const query = z.object({ id: z.string().describe("Chosen by the uploader: 8 to 64 letters, digits, _ or -") });
const service = (): Promise<typeof import("../../service/trips/attachments.ts")> =>
  import("../../service/trips/attachments.ts");

const INERT = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
/** A browser's PDF viewer has an origin of its own, and will not start in a sandbox. */
const policyFor = (type: string): string =>
  type === "application/pdf" ? `${INERT}; object-src 'self'` : `${INERT}; img-src 'self'; sandbox`;

const tooLarge = (): Refusal =>
  new Refusal(message("error.attachment-size", { limit: LIMITS.attachmentBytes / 2 ** 20 }), [], "too-large");

export const ATTACHMENT_ROUTES: Route[] = [
  route({
    method: "put",
    path,
    name: "addAttachment",
    summary: "Store a JPEG, PNG, WebP, PDF or Wallet pass of up to 5 MB. A picture loses its metadata",
    query,
    consumes: "application/octet-stream",
    reply: z.object({ type: z.string(), size: z.int() }),
    handle: async ({ context, actor, slug, query: { id }, request }) =>
      (await service()).addAttachment(context, actor, slug, id, () =>
        readBytes(request, LIMITS.attachmentBytes, tooLarge),
      ),
  }),
  route({
    method: "get",
    path,
    name: "readAttachment",
    summary: "A photo or a ticket",
    query,
    produces: "application/octet-stream",
    async handle({ context, actor, slug, query: { id }, request }) {
      const { type, blob, read } = await (await service()).openAttachment(context, actor, slug, id);
      const headers = {
        etag: `"${blob}"`,
        "cache-control": "private, no-cache",
        "content-security-policy": policyFor(type),
        "content-disposition": `inline; filename="${id}.${type.split("/")[1]}"`,
      };
      if (request.headers.get("if-none-match") === headers.etag) return new Response(null, { status: 304, headers });
      return new Response(await read(), { headers: { ...headers, "content-type": type } });
    },
  }),
  route({
    method: "delete",
    path,
    name: "eraseAttachment",
    summary: "Erase a photo or a ticket for good",
    query,
    status: 204,
    handle: async ({ context, actor, slug, query: { id } }) =>
      (await service()).eraseAttachment(context, actor, slug, id),
  }),
];
