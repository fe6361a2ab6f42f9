import * as z from "zod";
import { base, duration, flag, id, instant, text } from "./fields.ts";

/** A picture or a PDF to show at the door. `file` is `attachment:ID`, and `type` its media type. */
const ticket = z.strictObject({ name: z.string(), file: z.string(), type: z.string() });
export type Ticket = z.infer<typeof ticket>;

/** A booking with a hotel, airline or restaurant. Its times do not change when its stop moves. */
export const booking = z.strictObject({
  ...base,
  stopId: id.optional(),
  title: z.string(),
  provider: text,
  confirmation: text,
  contactName: text,
  phone: text,
  email: text,
  website: text,
  start: instant.optional(),
  end: instant.optional(),
  /** The confirmation gave these times with their zone, so correcting a day's zone leaves them. */
  ownZone: flag,
  /** An imported end that is before the start, which `end` may not hold. It is reported until `end` is set. */
  statedEnd: instant.optional(),
  notes: text,
  tickets: z.array(ticket).optional(),
});
export type Booking = z.infer<typeof booking>;

export const reminder = z.strictObject({
  ...base,
  stopId: id,
  minutesBefore: duration,
  off: flag,
  /** Worth interrupting for. */
  urgent: flag,
});
export type Reminder = z.infer<typeof reminder>;
