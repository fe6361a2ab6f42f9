import * as z from "zod";
import { ACTIONS } from "../../review/change.ts";
import { dateText, zoneText } from "../json/conform.ts";
import { PROPOSAL } from "../names.ts";
import { TYPE_NAMES } from "./types.ts";

export const VERSION = 1;
/** More than anybody can review at a sitting. */
export const MAX_CHANGES = 2_000;

export const changeSchema = z.strictObject({
  action: z.enum(ACTIONS),
  type: z.enum([...TYPE_NAMES, "stay"]),
  id: z
    .string()
    .max(2_000)
    .optional()
    .describe("The record's id; for a day or stay, its date. With add: a name for later changes to use"),
  values: z.record(z.string(), z.unknown()).optional().describe("Only the fields to set; null clears one"),
  after: z.string().max(2_000).optional().describe('The stop, note, day or phase to follow, or "start" or "end"'),
  reason: z.string().max(2_000).optional().describe("Why, in a sentence for the traveller"),
});
export type ProposedChange = z.infer<typeof changeSchema>;

const newTripSchema = z.strictObject({
  title: z.string().min(1),
  zone: zoneText,
  startDate: dateText.optional(),
  endDate: dateText.optional(),
});

export const proposalSchema = z.strictObject({
  format: z.literal(PROPOSAL),
  version: z.int().min(1).optional(),
  trip: z.string().optional().describe("The slug or permanent id of the trip to change"),
  revision: z.int().min(1).optional().describe("The revision of that trip that was read"),
  newTrip: newTripSchema.optional().describe("Instead of trip and revision: start a trip with a day for each date"),
  title: z.string().max(200).optional().describe("What the proposal does, in a line"),
  changes: z.array(changeSchema).describe("They apply in order"),
});
