// A Travelpages trip source. Only essential keys are required here; self-check.ts warns about other missing keys.
import * as z from "zod";
import { LIMITS } from "../../trip/limits.ts";
import { duration as minutes } from "../../trip/records/fields.ts";
import { clockText, dateText } from "../json/conform.ts";

export const VERSION = "travelpages-trip-v2";
export const NODE_KINDS = ["activity", "meal", "stay", "flex"] as const;
export const BLOCK_TYPES = [...NODE_KINDS, "travel"] as const;
/** The `stay` of a day that has none. */
export const NO_STAY = "—";
/** A node must have a zone, so a place without an area is written with this one. */
export const NO_AREA = "no-area";
export const SHORTEST_NODE = 5;

const id = z.string().min(1).max(200);
const text = z.string().optional();
const texts = z.array(z.string()).optional();
const color = z.string().max(100).optional();
const textsByKey = z.record(z.string(), z.string()).optional();

export const reservation = z.object({ label: text, date: text, time: text, status: text, notes: text });

const day = z.object({
  n: z.int().optional(),
  isoDate: dateText,
  date: text,
  loc: text,
  title: text,
  stay: text,
  desc: text,
  pills: texts,
  narrative: texts,
  links: z.array(z.object({ label: text, url: z.string() })).optional(),
  reservations: z.array(reservation).optional(),
  uncertainties: texts,
});
export type SourceDay = z.infer<typeof day>;

export const node = z.object({
  id,
  label: z.string(),
  kind: z.enum(NODE_KINDS).optional(),
  zone: z.string().max(200).optional(),
  durationMinutes: z.int().min(SHORTEST_NODE).max(LIMITS.minutes).optional(),
  // The original format ignores these three, so a bad value is dropped and does not refuse the file.
  latitude: z.unknown().optional(),
  longitude: z.unknown().optional(),
  hours: z.unknown().optional(),
});
export type SourceNode = z.infer<typeof node>;

/** A reference to a node, or an inline component with a title. */
const block = z.object({
  node: z.string().max(200).optional(),
  type: z.enum(BLOCK_TYPES).optional(),
  title: text,
  durationMinutes: minutes.optional(),
  fixedTime: clockText.optional(),
});
export type SourceBlock = z.infer<typeof block>;

const cost = z.object({ minutes, mode: text, effort: z.int().min(1).max(4).optional(), confidence: text });
const costs = z.record(z.string(), cost).optional();
const skips = z.array(z.union([z.string(), z.tuple([z.string(), z.string()])])).optional();

const logistics = z.object({
  withinZone: cost.optional(),
  zoneCosts: costs,
  pairOverrides: costs,
  skipPairs: skips,
  skipZonePairs: skips,
});
export type SourceLogistics = z.infer<typeof logistics>;

export const source = z.object({
  schemaVersion: z.enum([VERSION, "travelpages-trip-v1"]).optional(),
  slug: z.string().min(1).max(120),
  year: z.int().optional(),
  summary: z
    .object({
      region: text,
      title: text,
      dates: text,
      accent: color,
      destinations: z.array(z.object({ name: text, color })).optional(),
    })
    .optional(),
  phases: z.array(z.object({ id, label: text, color, days: z.array(day).optional() })),
  planning: z
    .object({
      version: z.literal(1).optional(),
      example: z.boolean().optional(),
      nodes: z.array(node).optional(),
      dayPlans: z.record(z.string(), z.array(block)).optional(),
      logistics: logistics.optional(),
    })
    .optional(),
  tripPhotoKeywords: z.array(z.object({ label: z.string(), section: text, term: text })).optional(),
  photoSearchTerms: textsByKey,
  staySearchTerms: textsByKey,
  mapDayLabels: textsByKey,
  phaseMajorLabels: z
    .record(z.string(), z.array(z.object({ label: z.string(), x: z.number(), y: z.number() })))
    .optional(),
  phaseNodePoints: z.record(z.string(), z.array(z.tuple([z.number(), z.number()]))).optional(),
  keywordSectionAliases: textsByKey,
  defaultDetailMode: z.enum(["narrative", "itinerary"]).optional(),
  exportNotes: z
    .object({ compiledFrom: texts, sourceDescription: text, assumptions: texts, needsReview: texts, omitted: texts })
    .optional(),
});
export type Source = z.infer<typeof source>;

/** Every day in order, with its path and its phase's id. */
export function sourceDays({ phases }: Source): { day: SourceDay; path: string; phaseId: string }[] {
  return phases.flatMap(({ id: phaseId, days = [] }, p) =>
    days.map((day, d) => ({ day, path: `phases[${p}].days[${d}]`, phaseId })),
  );
}

/** True if a cost's confidence claims live or exact data, which the format forbids. */
export function claimsLive(confidence = ""): boolean {
  return /live|real.?time|exact|即時/i.test(confidence);
}

/** An accent that is not the first phase's colour needs an assumption that says so. */
export function explainsAccent(assumptions: readonly string[] = []): boolean {
  return assumptions.some((note) => /accent|colou?r|色/i.test(note));
}

export function isStay(stay: string | undefined): stay is string {
  return stay !== undefined && !/^[\s—–-]*$/.test(stay);
}

export function isSlug(text: string): boolean {
  return /^[a-z0-9]+(-[a-z0-9]+)*$/.test(text);
}
