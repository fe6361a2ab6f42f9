import * as z from "zod";
import { publishRequest, recommendationsReply, unpublishRequest } from "../../api/publishing.ts";
import { editReply } from "../../api/wire.ts";
import { markdown, type Route, route } from "../route.ts";

export const PUBLISHING_ROUTES: Route[] = [
  route({
    method: "post",
    path: "/api/trips/{slug}/publish",
    name: "publishTrip",
    summary: "Make the plan the published edition",
    body: publishRequest,
    reply: editReply,
    conflict: "`preview-stale`: `revision` is not the newest",
    handle: async ({ context, actor, slug, body }) =>
      (await import("../../service/publishing/publishing.ts")).publishTrip(context, actor, slug, body),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/unpublish",
    name: "unpublishTrip",
    summary: "Withdraw the published edition, and with it the journey page",
    body: unpublishRequest,
    reply: editReply,
    handle: async ({ context, actor, slug, body }) =>
      (await import("../../service/publishing/publishing.ts")).unpublishTrip(context, actor, slug, body),
  }),
  route({
    method: "get",
    path: "/api/recommendations",
    name: "listRecommendations",
    summary: "The recommendation pages, each whole",
    reply: recommendationsReply,
    handle: async ({ context, actor }) => ({
      pages: await (await import("../../service/publishing/pages.ts")).listRecommendations(context, actor),
    }),
  }),
  route({
    method: "delete",
    path: "/api/recommendations/{page}",
    name: "removeRecommendations",
    summary: "Erase a recommendation page",
    query: z.object({ page: z.string().describe("Its slug") }),
    status: 204,
    handle: async ({ context, actor, query }) =>
      (await import("../../service/publishing/recommendations.ts")).removeRecommendations(context, actor, query.page),
  }),
  route({
    method: "get",
    path: "/handoff/recommendations.md",
    name: "recommendationsGuide",
    summary: "How an agent writes a recommendation packet",
    admits: "anyone",
    produces: "text/markdown",
    handle: async () => markdown((await import("../../formats/recommendations/guide.ts")).GUIDE),
  }),
];
