import * as z from "zod";
import { PARTY_LIMITS } from "../party.ts";
import { base, color, date, flag, gettingAround, text, texts, zone } from "./fields.ts";

/** A booking's confirmation number or contact, which pages and agents are not shown, or an address, which pages are not. */
const secret = z.strictObject({ kind: z.enum(["code", "phone", "email", "address"]), text: z.string() });
export type Secret = z.infer<typeof secret>;

/** A photo that was chosen for the published page. `photo` is `place:ID` or `attachment:ID`. */
export const pagePhoto = z.strictObject({ photo: z.string(), dayId: text, caption: text });
export type PagePhoto = z.infer<typeof pagePhoto>;

/** The trip's own fields. A plan has exactly one such record. */
export const info = z.strictObject({
  ...base,
  title: z.string(),
  region: text,
  owner: text,
  travelers: texts,
  /** Who goes, as agents are told: a number of adults and each child's age, without names. */
  adults: z.int().min(0).max(PARTY_LIMITS.adults).optional(),
  childAges: z.array(z.int().min(0).max(PARTY_LIMITS.age)).max(PARTY_LIMITS.children).optional(),
  gettingAround,
  theme: text,
  accent: color.optional(),
  /** `place:ID` for a place's photo, `attachment:ID`, or `map`. Absent means automatic. See photos.ts. */
  cover: text,
  /** The photos that were chosen for the published page. The first is its cover. */
  pagePhotos: z.array(pagePhoto).optional(),
  /** The default zone for new days. Absent if an import gave none, in which case days are in UTC. */
  zone: zone.optional(),
  /** The dates that the trip is meant to span, where they were given apart from its days. */
  startDate: date.optional(),
  endDate: date.optional(),
  /** A sample to play with, not a real plan. */
  example: flag,
  /** Patterns for a day's short date and for the trip's date range: see time/date-style.ts. */
  dayStyle: text,
  spanStyle: text,
  detailMode: z.enum(["narrative", "itinerary"]).optional(),
  /** Whole-trip photo searches. A keyword's section is a phase id, or an alias of one. */
  keywords: z.array(z.strictObject({ label: z.string(), section: text, term: z.string() })).optional(),
  sectionAliases: z.array(z.strictObject({ section: z.string(), phaseId: z.string() })).optional(),
  compiledFrom: texts,
  assumptions: texts,
  needsReview: texts,
  omitted: texts,
  /** Dismissed findings, each with its size when it was dismissed. */
  dismissed: z.array(z.strictObject({ key: z.string(), minutes: z.number().optional() })).optional(),
  /** Secrets of deleted or corrected records that the trip's text still quotes: see privacy/former-secrets.ts. */
  formerSecrets: z.array(secret).optional(),
});
export type Info = z.infer<typeof info>;

/** The thinking behind a trip, for the agents that help with it. A plan has at most one. */
export const brief = z.strictObject({
  ...base,
  thesis: text,
  influences: z.array(z.strictObject({ source: z.string(), lens: z.string() })).optional(),
  constraints: texts,
  openDecisions: texts,
  document: text,
  documentVersion: text,
});
export type Brief = z.infer<typeof brief>;
