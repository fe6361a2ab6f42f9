import * as z from "zod";
import { fetchedFacts } from "./fetched-facts.ts";
import { base, duration, effort, flag, id, json, kind, latitude, longitude, rank, text, texts } from "./fields.ts";

/** Somewhere that stops can happen. It is located once it has both coordinates. */
export const place = z.strictObject({
  ...base,
  rank,
  name: z.string(),
  kind,
  /** A finer word than `kind`, for colour and icon: fuel, trail, hospital. */
  category: text,
  areaId: id.optional(),
  /** How long a new stop here lasts. */
  duration: duration.optional(),
  /** How much the traveller wants to go, for planning the days. Absent means a wish, which lies between the two. */
  priority: z.enum(["must", "maybe"]).optional(),
  latitude: latitude.optional(),
  longitude: longitude.optional(),
  address: text,
  phone: text,
  website: text,
  hours: text,
  cost: text,
  notes: text,
  facts: z.array(z.strictObject({ name: z.string(), value: json })).optional(),
  tags: texts,
  picks: z.array(z.strictObject({ item: z.string(), price: text, note: text })).optional(),
  /** The map service that knows the place, and its id there. Absent for one entered by hand. */
  provider: text,
  providerId: text,
  googlePlaceId: text,
  fetched: fetchedFacts.optional(),
  /** A person has dismissed the fetched facts, so they are hidden and not fetched again. */
  noLookup: flag,
});
export type Place = z.infer<typeof place>;

/** A grouping of places for travel rules. */
export const area = z.strictObject({ ...base, name: z.string() });
export type Area = z.infer<typeof area>;

const cost = z.strictObject({
  minutes: duration,
  mode: text,
  effort: effort.optional(),
  confidence: text,
});
export type Cost = z.infer<typeof cost>;

/**
 * What travel costs within any one area, between two areas or between two places, in either direction. `skip` means
 * that the pair is not considered, and wins over a cost. The id is `ruleId(scope, a, b)`.
 */
export const rule = z.strictObject({
  ...base,
  scope: z.enum(["within", "areas", "places"]),
  a: id.optional(),
  b: id.optional(),
  cost: cost.optional(),
  skip: flag,
});
export type Rule = z.infer<typeof rule>;
