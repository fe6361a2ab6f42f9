import * as z from "zod";
import { base, date, id, json, rank, text, texts } from "./fields.ts";

/** A meal to choose a place for. It may be written before its day is, so it names the day by number. */
export const meal = z.strictObject({
  ...base,
  rank,
  title: z.string(),
  subtitle: text,
  dayNumber: z.int().min(1),
  /** The most to spend per person. */
  budget: z.number().min(0).optional(),
  preferences: text,
  notes: text,
  candidateIds: z.array(id).optional(),
  chosenIds: z.array(id).optional(),
});
export type Meal = z.infer<typeof meal>;

/** What to know when something goes wrong. A plan has at most one. */
export const safety = z.strictObject({
  ...base,
  hospitalIds: z.array(id).optional(),
  contacts: z.array(z.strictObject({ name: z.string(), phone: z.string(), notes: text })).optional(),
  coverage: z.array(z.strictObject({ segment: z.string(), status: z.string() })).optional(),
  crashProtocol: texts,
  checklist: texts,
});
export type Safety = z.infer<typeof safety>;

export const packingItem = z.strictObject({ ...base, rank, title: z.string() });
export type PackingItem = z.infer<typeof packingItem>;

/** A forecast that was imported or typed, not fetched. */
export const forecast = z.strictObject({
  ...base,
  date,
  facts: z.array(z.strictObject({ name: z.string(), value: json })).optional(),
});
export type Forecast = z.infer<typeof forecast>;
