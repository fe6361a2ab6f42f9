// HTTP schemas for place search, routing, weather and exchange rates.

import * as z from "zod";
import { DOUBTS } from "../review/locations.ts";
import { SKIES } from "../schedule/places/weather.ts";
import { ROUTE_MODES } from "../schedule/timing/routed.ts";
import type { Message } from "../trip/message.ts";
import { date, kind } from "../trip/records/fields.ts";

export const link = z.object({ label: z.string(), url: z.string() });
export const failures = z.array(z.looseObject({ code: z.string() }) as z.ZodType<Message>);

export const servicesReply = z.object({
  placeSearch: z.boolean(),
  routing: z.array(z.enum(ROUTE_MODES)).describe("The ways of travelling that have a router"),
  routeCredits: z.record(z.string(), link).describe("By a router's name, any credit besides OpenStreetMap's"),
  placeFacts: z.boolean(),
  weather: z.boolean(),
  exchangeRates: z.boolean(),
  mapStyles: z
    .object({ light: z.string(), dark: z.string(), colorful: z.string() })
    .nullable()
    .describe("MapLibre styles, or none if off"),
});
export type ServicesReply = z.infer<typeof servicesReply>;

export const placeSearchQuery = z.object({
  q: z.string().max(200).optional().describe("A name or an address, or the start of one"),
  day: z.string().optional().describe("The id of a day. Places near its stops come first."),
});

const credit = link.nullable().describe("To show with it. None if off.");

export const foundPlace = z.object({
  name: z.string(),
  kind,
  category: z.string().optional(),
  latitude: z.number(),
  longitude: z.number(),
  address: z.string().optional(),
  provider: z.string().optional(),
  providerId: z.string().optional(),
});

export const placeSearchReply = z.object({ places: z.array(foundPlace), credit });
export type PlaceSearchReply = z.infer<typeof placeSearchReply>;

export const locationQuery = z.object({
  place: z.string().optional().describe("The id of one of the trip's places, or of an imported stop that has none"),
  town: z.string().max(200).optional().describe("Search near this town, instead of near the trip"),
});
export const locationReply = z.object({
  match: z.object({ found: foundPlace, doubt: z.enum(DOUBTS).optional() }).nullable(),
  credit,
});
export type LocationReply = z.infer<typeof locationReply>;

export const routingRequest = z.object({ day: z.string().describe("The id of a day") });
export const routingReply = z.object({
  unroutable: z.array(z.string()).describe("The ids of the legs that their router knows no way for"),
  failures: failures.describe("Why a router gave no answer"),
  more: z.boolean().describe("Some legs are left. Ask again."),
});
export type RoutingReply = z.infer<typeof routingReply>;

export const weatherQuery = z.object({
  day: z.string().optional().describe("The id of a day. Without it, every day."),
});
export const weatherReply = z.object({
  days: z.array(
    z.object({
      dayId: z.string(),
      date,
      place: z.string(),
      sky: z.enum(SKIES).optional(),
      high: z.number().describe("°C"),
      low: z.number().describe("°C"),
      rainChance: z.number().optional().describe("Per cent"),
      wind: z.number().optional().describe("The strongest, in km/h"),
    }),
  ),
  credit,
});
export type WeatherReply = z.infer<typeof weatherReply>;

export const ratesQuery = z.object({
  base: z
    .string()
    .regex(/^[a-z]{3}$/i)
    .optional()
    .describe("An ISO 4217 code. Without it, EUR."),
  quotes: z
    .string()
    .max(400)
    .regex(/^[a-z]{3}(, ?[a-z]{3})*$/i)
    .optional()
    .describe("Such codes, with commas between"),
  date: date.optional().describe("Without it, the latest"),
});
export const ratesReply = z.object({
  rates: z.array(
    z.object({ date, base: z.string(), quote: z.string(), rate: z.number().describe("What one base buys") }),
  ),
  credit,
});
export type RatesReply = z.infer<typeof ratesReply>;
