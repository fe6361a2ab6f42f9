// The values that records are made of. An optional field is absent rather than empty: see `tidy` in ../record.ts.
import * as z from "zod";
import type { Json } from "../json.ts";
import { LIMITS } from "../limits.ts";
import { isDate } from "../time/dates.ts";
import { isZone, parseInstant } from "../time/zone.ts";
import { KINDS } from "./kinds.ts";

export const id = z.string().min(1).max(500);
export const text = z.string().optional();
export const texts = z.array(z.string()).optional();
export const flag = z.boolean().optional();
/** Order is `(rank, id)`. */
export const rank = z.number();
export const date = z.string().refine(isDate).meta({ format: "date" });
export const zone = z.string().refine(isZone).meta({ description: "An IANA name, or a fixed offset such as +05:30" });
export const instant = z
  .string()
  .refine((value) => parseInstant(value) !== undefined)
  .meta({ format: "date-time" });
/** Elapsed minutes. */
export const duration = z.int().min(0).max(LIMITS.minutes);
/** Wall-clock minutes after a day's midnight: 1470 is 00:30 on the next date. */
export const clock = z.int().min(-LIMITS.minutes).max(LIMITS.minutes);
/** How tiring a journey is, from 1 to 4. */
export const effort = z.int().min(1).max(4);
export const latitude = z.number().min(-90).max(90);
export const longitude = z.number().min(-180).max(180);
export const color = z.string().max(100);
/** Any JSON value. It is never looked into, so that keys such as `__proto__` pass through whole. */
export const json = z.unknown() as z.ZodType<Json>;
export const link = z.strictObject({ label: z.string(), url: z.string() });

export const kind = z.enum(KINDS);

/** What a journey between two points has, whether it is a leg or a travel stop. */
export const journey = {
  /** A name from ../kinds.ts, or the traveller's own words. */
  mode: text,
  meters: z.number().min(0).optional(),
  /** `[latitude, longitude]` points. */
  route: z.array(z.tuple([latitude, longitude])).optional(),
  costs: z.array(z.strictObject({ item: z.string(), amount: z.string() })).optional(),
};

/**
 * One place where a file differs from what our writer makes of it: an unknown key, or another spelling. `raw` is
 * written back for as long as the writer would otherwise write `written`. Either is absent where the key is.
 */
const kept = z.strictObject({ path: z.array(z.string()), raw: json.optional(), written: json.optional() });
export type Kept = z.infer<typeof kept>;

/** What every record has. `raw` is keyed by the name of the format that the record came from. */
export const base = { id, raw: z.record(z.string(), z.array(kept)).optional() };
