import * as z from "zod";

const text = z.string().max(5_000).optional();

/** What holds for a traveller from one trip to the next. It belongs to a person, not to a trip, and agents are told it. */
export const profileSchema = z.strictObject({
  /** Who they are as a traveller, in their own words. */
  about: text,
  interests: z.array(z.string().max(1_000)).max(100).optional(),
  pace: text,
  /** The language to talk with them in. */
  language: text,
  tone: text,
  /** Keep the evening of arrival free of anything demanding. */
  slowFirstNight: z.boolean().optional(),
});
export type Profile = z.infer<typeof profileSchema>;
