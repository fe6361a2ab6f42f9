// HTTP schemas for exploring what is near a place.

import * as z from "zod";
import { MAX_CENTRES, MAX_RADIUS_METERS, NEARBY_KINDS } from "../schedule/places/nearby.ts";
import { latitude, longitude } from "../trip/records/fields.ts";
import { failures, foundPlace, link } from "./lookups.ts";

export const nearbyRequest = z.object({
  kind: z.enum(NEARBY_KINDS),
  centres: z.array(z.object({ latitude, longitude })).min(1).max(MAX_CENTRES),
  radius: z.number().positive().max(MAX_RADIUS_METERS).describe("In metres, around each centre"),
});
export type NearbyRequest = z.infer<typeof nearbyRequest>;

const nearbyPlace = foundPlace.extend({
  description: z.string().optional().describe("A few words from its Wikipedia article"),
  article: z.string().optional().describe("That article's address. Only notable sights have one."),
});
export type NearbyPlace = z.infer<typeof nearbyPlace>;

export const nearbyReply = z.object({
  places: z.array(nearbyPlace),
  credits: z.array(link).describe("To show with them"),
  failures: failures.describe("Why a service gave no answer"),
});
export type NearbyReply = z.infer<typeof nearbyReply>;
