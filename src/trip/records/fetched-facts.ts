import * as z from "zod";
import { date, text } from "./fields.ts";

const fact = z.strictObject({
  text: z.string(),
  /** Who says so, such as `OpenStreetMap`. */
  source: z.string(),
  /** The page that it comes from. */
  url: z.string(),
  /** When it was fetched. */
  date,
});
export type FetchedFact = z.infer<typeof fact>;

const photo = z.strictObject({
  /** Its name on Wikimedia Commons. The server supplies the picture. */
  file: z.string(),
  author: text,
  license: z.string(),
  licenseUrl: text,
  url: z.string(),
  date,
});
export type FetchedPhoto = z.infer<typeof photo>;

/** What open data says of a place. It is stored apart from typed values, and is not treated as a user's edit. */
export const fetchedFacts = z.strictObject({
  /** The position that it was fetched for: see `positionOf`. */
  asked: z.string(),
  /** By the reader's language. The text is English if the place has none in that language. */
  summaries: z.record(z.string(), fact).optional(),
  photo: photo.optional(),
  hours: fact.optional(),
  website: fact.optional(),
  phone: fact.optional(),
});
export type FetchedFacts = z.infer<typeof fetchedFacts>;
