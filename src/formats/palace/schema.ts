// The files of a trip folder. Keys beyond these are kept, and written out again.
import * as z from "zod";
import { LIMITS } from "../../trip/limits.ts";
import { latitude, longitude, text, texts } from "../../trip/records/fields.ts";
import { JOURNAL_KINDS } from "../../trip/records/kinds.ts";
import { dateText, timestampText, zoneText } from "../json/conform.ts";

const name = z.string().min(1);
export const facts = z.record(z.string(), z.unknown());

export const metaSchema = z.object({
  title: text,
  startDate: dateText.optional(),
  endDate: dateText.optional(),
  dates: z.object({ start: dateText.optional(), end: dateText.optional() }).optional(),
  travelers: z.union([z.array(z.union([z.string(), z.object({ name })])), z.number()]).optional(),
  timeZone: zoneText.optional(),
  example: z.boolean().optional(),
});

export const placeSchema = z.object({
  name,
  lat: latitude.optional(),
  lng: longitude.optional(),
  category: text,
  phone: text,
  address: text,
  hours: text,
  website: text,
  cost: text,
  description: text,
  details: facts.optional(),
  tags: texts,
  recommendations: z.array(z.object({ item: name, price: text, note: text })).optional(),
});

export const mealSchema = z.object({
  label: name,
  sub: text,
  day: z.int().min(1).max(LIMITS.days),
  budget: z.union([z.string(), z.number()]).optional(),
  preferences: text,
  notes: text,
  selected: texts,
  candidates: z.array(placeSchema),
});

export const safetySchema = z.object({
  hospitals: z.array(placeSchema).optional(),
  contacts: z.array(z.object({ name, phone: z.string(), notes: text })).optional(),
  cellCoverage: z.array(z.object({ segment: name, status: z.string() })).optional(),
  crashProtocol: texts,
  checklist: texts,
});

const stopSchema = z.object({ name, title: text, arrival: text, departure: text, purpose: text });

const driveSchema = z.object({
  from: z.string(),
  to: z.string(),
  mode: text,
  distance: text,
  duration: text,
  route: z.array(z.tuple([latitude, longitude])).optional(),
  costs: z.array(z.object({ item: z.string(), amount: z.string() })).optional(),
});

export const daySchema = z.object({
  date: dateText,
  label: text,
  summary: text,
  stops: z.array(stopSchema).optional(),
  drives: z.array(driveSchema).optional(),
});

export const entrySchema = z.object({
  time: timestampText,
  kind: z.enum(JOURNAL_KINDS),
  title: name,
  body: text,
  items: texts,
  rating: z.number().min(1).max(10).optional(),
  lat: latitude.optional(),
  lng: longitude.optional(),
  placeName: text,
  photo: text,
  tags: texts,
});

export const headingSchema = z.object({ label: text });
export const datedSchema = z.array(z.object({ date: dateText }));
export const packSchema = z.array(name);
export const ticksSchema = z.record(z.string(), z.boolean());
