import * as z from "zod";
import { base, clock, duration, effort, flag, id, instant, journey, kind, rank, text, zone } from "./fields.ts";
import { DETAIL_KINDS, NOTE_KINDS } from "./kinds.ts";

/** Something to do. One without a day is in the tray. A day's stops and notes share one order. */
export const stop = z.strictObject({
  ...base,
  rank,
  dayId: id.optional(),
  title: z.string(),
  kind,
  duration,
  placeId: id.optional(),
  /** A fixed start time. Without it, the stop starts after the previous stop and the travel from there. */
  pin: clock.optional(),
  /** True if the pin is the second occurrence of its time, on the night that the clocks go back. */
  fold: flag,
  /** Moving a booked stop needs confirmation. A stop with a booking is booked without this flag: see `isBooked`. */
  booked: flag,
  /** Shown in the day, but takes no time in it. */
  background: flag,
  allDay: flag,
  zone: zone.optional(),
  /** Where a travel stop arrives. Later stops of the day are in `endZone`. */
  endPlaceId: id.optional(),
  endZone: zone.optional(),
  /** Minutes at the station before a travel stop leaves and after it arrives. Absent means `defaultMargins`. */
  marginBefore: duration.optional(),
  marginAfter: duration.optional(),
  ...journey,
  details: text,
  progress: z.enum(["idea", "done", "skipped"]).optional(),
  confirmation: text,
  price: text,
  parentId: id.optional(),
});
export type Stop = z.infer<typeof stop>;

/** A route from a routing service. It is stored apart from typed values, and is not treated as a user's edit. */
const fetched = z.strictObject({
  /** The name of the routing service. */
  source: z.string(),
  /** The mode and endpoints that it was fetched for: see `routeKey`. */
  asked: z.string(),
  /** The departure time that a transit route was fetched for. */
  departs: instant.optional(),
  minutes: duration,
  meters: journey.meters,
  route: journey.route,
});
export type FetchedRoute = z.infer<typeof fetched>;

/** Travel between two stops of one day. The schedule uses it only while they are adjacent. */
export const leg = z.strictObject({
  ...base,
  fromId: id,
  toId: id,
  ...journey,
  minutes: duration.optional(),
  effort: effort.optional(),
  fetched: fetched.optional(),
  booked: flag,
});
export type Leg = z.infer<typeof leg>;

export const note = z.strictObject({
  ...base,
  rank,
  dayId: id,
  title: z.string(),
  body: text,
  kind: z.enum(NOTE_KINDS),
  time: clock.optional(),
  parentId: id.optional(),
});
export type Note = z.infer<typeof note>;

/** A link, checklist or other small fact attached to a stop. */
export const detail = z.strictObject({
  ...base,
  rank,
  stopId: id.optional(),
  kind: z.enum(DETAIL_KINDS),
  title: z.string(),
  body: text,
  value: text,
});
export type Detail = z.infer<typeof detail>;
