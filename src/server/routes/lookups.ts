import {
  locationQuery,
  locationReply,
  placeSearchQuery,
  placeSearchReply,
  ratesQuery,
  ratesReply,
  routingReply,
  routingRequest,
  servicesReply,
  weatherQuery,
  weatherReply,
} from "../../api/lookups.ts";
import { nearbyReply, nearbyRequest } from "../../api/nearby.ts";
import { creditsOf } from "../../providers/router.ts";
import { locatePlace, searchPlaces } from "../../service/lookups/place-search.ts";
import { routeDay, routedWays } from "../../service/lookups/routing.ts";
import { forecastTrip } from "../../service/lookups/weather.ts";
import { acceptedValues } from "../headers.ts";
import { type Route, route } from "../route.ts";

export const LOOKUP_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/services",
    name: "listServices",
    summary: "Which outside services are switched on",
    reply: servicesReply,
    handle: async ({ context }) => ({
      placeSearch: context.providers.placeSearch !== undefined,
      routing: routedWays(context),
      routeCredits: creditsOf(context.providers.routers),
      placeFacts: Boolean(context.providers.wikimedia ?? context.providers.nominatim),
      weather: context.providers.forecaster !== undefined,
      exchangeRates: context.providers.exchangeRates !== undefined,
      mapStyles: context.providers.mapStyles ?? null,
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
      const [language = "en"] = acceptedValues(request, "accept-language");
      return searchPlaces(context, actor, slug, { text: query.q ?? "", dayId: query.day, language });
    },
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/nearby",
    name: "findNearby",
    summary: "Sights, food, cafés or fuel around some points",
    body: nearbyRequest,
    reply: nearbyReply,
    handle: async ({ context, actor, slug, body, request }) => {
      const [language = "en"] = acceptedValues(request, "accept-language");
      const { findNearby } = await import("../../service/lookups/nearby.ts");
      return findNearby(context, actor, slug, { ...body, language });
    },
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/location",
    name: "locatePlace",
    summary: "Where one of the trip's places seems to be",
    query: locationQuery,
    reply: locationReply,
    handle: ({ context, actor, slug, query, request }) => {
      const [language = "en"] = acceptedValues(request, "accept-language");
      return locatePlace(context, actor, slug, { placeId: query.place ?? "", town: query.town, language });
    },
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/routing",
    name: "routeDay",
    summary: "Route a day's legs that have a mode and two located ends",
    body: routingRequest,
    reply: routingReply,
    handle: ({ context, actor, slug, body }) => routeDay(context, actor, slug, body.day),
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/weather",
    name: "forecastTrip",
    summary: "The forecast for the trip's days within the next 16",
    query: weatherQuery,
    reply: weatherReply,
    handle: ({ context, actor, slug, query }) => forecastTrip(context, actor, slug, query.day),
  }),
  route({
    method: "get",
    path: "/api/rates",
    name: "listRates",
    summary: "Exchange rates from one currency",
    query: ratesQuery,
    reply: ratesReply,
    handle: async ({ context, query: { base = "EUR", quotes, date } }) => {
      const { exchangeRates } = context.providers;
      const rates = quotes && (await exchangeRates?.rates(base.toUpperCase(), quotes.toUpperCase().split(/, ?/), date));
      return { rates: rates || [], credit: exchangeRates?.credit ?? null };
    },
  }),
];
