import * as z from "zod";
import { pageReply, pageRequest } from "../../api/accounts.ts";
import { publishRequest, recommendationsReply, unpublishRequest } from "../../api/publishing.ts";
import { editReply } from "../../api/wire.ts";
import { markdown, type Route, route } from "../route.ts";

const pageQuery = z.object({ page: z.string().describe("Its slug") });
const recommendations = (): Promise<typeof import("../../service/publishing/recommendations.ts")> =>
  import("../../service/publishing/recommendations.ts");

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
    handle: async ({ context, actor }) => (await recommendations()).ownRecommendations(context, actor),
  }),
  route({
    method: "put",
    path: "/api/recommendations/{page}/visibility",
    name: "setRecommendationsVisibility",
    summary: "Choose who can open a recommendation page. `link` makes a new link each time",
    query: pageQuery,
    body: pageRequest,
    reply: pageReply,
    handle: async ({ context, actor, query, body }) =>
      (await recommendations()).setRecommendationsVisibility(context, actor, query.page, body.visibility),
  }),
  route({
    method: "delete",
    path: "/api/recommendations/{page}",
    name: "removeRecommendations",
    summary: "Erase a recommendation page",
    query: pageQuery,
    status: 204,
    handle: async ({ context, actor, query }) =>
      (await recommendations()).removeRecommendations(context, actor, query.page),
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
