import * as z from "zod";

const text = z.string().max(5_000).optional();

/** A traveller's preferences. They belong to a person, not to a trip, and agents can read them. */
export const profileSchema = z.strictObject({
  /** Who they are as a traveller, in their own words. */
  about: text,
  interests: z.array(z.string().max(1_000)).max(100).optional(),
  pace: text,
  language: text,
  tone: text,
  /** Keep the evening of arrival free of anything demanding. */
  slowFirstNight: z.boolean().optional(),
});
export type Profile = z.infer<typeof profileSchema>;
