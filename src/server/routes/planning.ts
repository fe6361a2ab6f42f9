import { daysReply, daysRequest, travelTableReply } from "../../api/planning.ts";
import { ownStopTitles } from "../../schedule/optimise/plan/options.ts";
import { wordsOf } from "../errors.ts";
import { type Route, route } from "../route.ts";

export const PLANNING_ROUTES: Route[] = [
  route({
    method: "post",
    path: "/api/trips/{slug}/day-plans",
    name: "planDays",
    summary: "Propose spreading the unused places and the candidates over days. Nothing is written.",
    body: daysRequest,
    reply: daysReply,
    handle: async ({ context, actor, slug, body, request }) => {
      const { reviewDays } = await import("../../service/planning/plan-days.ts");
      const { t } = await wordsOf(request);
      const titles = ownStopTitles(t);
      return (await reviewDays(context, actor, slug, { ...body, titles }, request.signal)).review;
    },
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/travel-table",
    name: "readTravelTable",
    summary: "Routed times between up to 100 of the trip's places",
    reply: travelTableReply,
    handle: async ({ context, actor, slug }) => {
      const { routedTable } = await import("../../service/planning/plan-days.ts");
      return { routed: (await routedTable(context, actor, slug)) ?? null };
    },
  }),
];
