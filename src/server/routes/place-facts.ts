import { factsReply, factsRequest, photoQuery } from "../../api/place-facts.ts";
import { type Route, route } from "../route.ts";

export const PLACE_FACT_ROUTES: Route[] = [
  route({
    method: "post",
    path: "/api/trips/{slug}/place-facts",
    name: "fetchPlaceFacts",
    summary: "Fetch descriptions, photos, hours and contacts for the trip's located places",
    body: factsRequest,
    reply: factsReply,
    async handle({ context, actor, slug, body }) {
      const { fetchPlaceFacts } = await import("../../service/lookups/facts/place-facts.ts");
      return await fetchPlaceFacts(context, actor, slug, body.language ?? "en");
    },
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/place-photo",
    name: "readPlacePhoto",
    summary: "The fetched photo of one of the trip's places",
    query: photoQuery,
    produces: "image/*",
    async handle({ context, actor, slug, query }) {
      const { readPlacePhoto } = await import("../../service/lookups/facts/place-photos.ts");
      const { type, bytes } = await readPlacePhoto(context, actor, slug, query.file ?? "");
      return new Response(bytes, { headers: { "content-type": type, "cache-control": "private, max-age=604800" } });
    },
  }),
];
