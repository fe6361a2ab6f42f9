import * as z from "zod";
import { base, clock, color, date, gettingAround, id, link, rank, text, texts, zone } from "./fields.ts";

/** A run of days. Phases are in the order of their days; `rank` only places those that have none. */
export const phase = z.strictObject({
  ...base,
  rank,
  label: z.string(),
  color: color.optional(),
  gettingAround,
  /** The schematic day selector of a journey page: background labels, and a point for each day in order. */
  mapLabels: z.array(z.strictObject({ label: z.string(), x: z.number(), y: z.number() })).optional(),
  mapPoints: z.array(z.tuple([z.number(), z.number()])).optional(),
});
export type Phase = z.infer<typeof phase>;

const reservation = z.strictObject({ label: z.string(), date: text, time: text, status: text, notes: text });
export type Reservation = z.infer<typeof reservation>;

/** Days are in the order `(date, rank, id)`. */
export const day = z.strictObject({
  ...base,
  rank,
  date,
  zone,
  /** When the first stop starts, unless it is pinned. Absent means 09:00. */
  start: clock.optional(),
  phaseId: id.optional(),
  title: z.string(),
  location: text,
  description: text,
  /** The name of the night's stay. It remains if the place is deleted. */
  stay: text,
  stayPlaceId: id.optional(),
  /** The search term for photos of the stay. */
  stayTerm: text,
  /** The stay's earliest check-in and latest check-out. Like its name, they are on each of its nights. */
  checkInTime: clock.optional(),
  checkOutTime: clock.optional(),
  /** The stay's booking, unless one of its stops holds that. */
  stayBookingId: id.optional(),
  /** The day's published highlights, each with a search term for photos. */
  pills: z.array(z.strictObject({ label: z.string(), term: text })).optional(),
  narrative: texts,
  links: z.array(link).optional(),
  reservations: z.array(reservation).optional(),
  uncertainties: texts,
  mapLabel: text,
});
export type Day = z.infer<typeof day>;
