// Shared field schemas. An optional field is absent rather than empty: see `tidy` in values.ts.
import * as z from "zod";
import type { Json } from "../json.ts";
import { LIMITS } from "../limits.ts";
import { isDate } from "../time/dates.ts";
import { isZone, parseInstant } from "../time/zone.ts";
import { GETTING_AROUND, KINDS } from "./kinds.ts";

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
/** Any JSON value. It is not parsed, because zod would drop keys such as `__proto__`. */
export const json = z.unknown() as z.ZodType<Json>;
export const link = z.strictObject({ label: z.string(), url: z.string() });

export const kind = z.enum(KINDS);
export const gettingAround = z.enum(GETTING_AROUND).optional();

/** The fields that legs and travel stops share. */
export const journey = {
  /** One of `MODES` in kinds.ts, or free text. */
  mode: text,
  meters: z.number().min(0).optional(),
  /** `[latitude, longitude]` points. */
  route: z.array(z.tuple([latitude, longitude])).optional(),
  costs: z.array(z.strictObject({ item: z.string(), amount: z.string() })).optional(),
};

/**
 * One difference between an imported file and our writer's output: an unknown key, or another spelling. `raw` is
 * exported for as long as the writer would otherwise write `written`. Either is absent if that side lacks the key.
 */
const rawDifference = z.strictObject({ path: z.array(z.string()), raw: json.optional(), written: json.optional() });
export type RawDifference = z.infer<typeof rawDifference>;

/** The fields of every record. `raw` is keyed by the name of the format that the record came from. */
export const base = { id, raw: z.record(z.string(), z.array(rawDifference)).optional() };
