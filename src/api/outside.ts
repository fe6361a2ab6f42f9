// What travels over HTTP about the outside services.
import * as z from "zod";
import { kind } from "../trip/records/fields.ts";

export const servicesReply = z.object({
  placeSearch: z.boolean(),
  mapStyles: z.object({ light: z.string(), dark: z.string() }).nullable().describe("MapLibre styles, or none if off"),
});
export type ServicesReply = z.infer<typeof servicesReply>;

export const placeSearchQuery = z.object({
  q: z.string().max(200).optional().describe("A name or an address, or the start of one"),
  day: z.string().optional().describe("The id of a day. Places near its stops come first."),
});

export const placeSearchReply = z.object({
  places: z.array(
    z.object({
      name: z.string(),
      kind,
      category: z.string().optional(),
      latitude: z.number(),
      longitude: z.number(),
      address: z.string().optional(),
      provider: z.string().optional(),
      providerId: z.string().optional(),
    }),
  ),
  credit: z.object({ label: z.string(), url: z.string() }).nullable().describe("To show with them. None if off."),
});
export type PlaceSearchReply = z.infer<typeof placeSearchReply>;
