import { placeSearchQuery, placeSearchReply, servicesReply } from "../../api/outside.ts";
import { searchPlaces } from "../../service/place-search.ts";
import { accepted } from "../headers.ts";
import { type Route, route } from "../route.ts";

export const OUTSIDE_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/services",
    name: "listServices",
    summary: "Which outside services are switched on",
    reply: servicesReply,
    handle: async ({ context: { providers } }) => ({
      placeSearch: providers.placeSearch !== undefined,
      mapStyles: providers.mapStyles ?? null,
    }),
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/place-search",
    name: "searchPlaces",
    summary: "Search the map for places, those near the trip first",
    query: placeSearchQuery,
    reply: placeSearchReply,
    handle: ({ context, actor, slug, query, request }) => {
      const [language = "en"] = accepted(request, "accept-language");
      return searchPlaces(context, actor, slug, { text: query.q ?? "", dayId: query.day, language });
    },
  }),
];
