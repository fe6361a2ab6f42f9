import * as z from "zod";
import { duration as minutes } from "../../trip/records/fields.ts";
import { clockText, dateText } from "../json/conform.ts";
import { PLANNER_VERSIONS } from "../names.ts";
import { BLOCK_TYPES, node, reservation, source } from "../travelpages/schema.ts";

const id = z.string().min(1).max(500);
const text = z.string().optional();
const commitment = z.enum(["mutable", "fixed"]).optional();

const block = z.object({
  id: z.string().max(500).optional(),
  nodeId: text,
  type: z.enum(BLOCK_TYPES).optional(),
  title: text,
  duration: minutes.optional(),
  fixedTime: clockText.optional(),
  commitment,
});
export type DraftBlock = z.infer<typeof block>;

const day = z.object({
  key: id,
  sourceDayNumber: z.int().optional(),
  isoDate: dateText,
  date: text,
  loc: text,
  title: text,
  stay: text,
  phaseId: z.string().max(200).optional(),
  phaseLabel: text,
  color: z.string().max(100).optional(),
  startTime: clockText.optional(),
  blocks: z.array(block),
  routes: z.record(z.string(), z.object({ minutes: minutes.optional(), mode: text, commitment })).optional(),
  reservations: z.array(reservation).optional(),
  uncertainties: z.array(z.string()).optional(),
});
export type DraftDay = z.infer<typeof day>;

export const plannerDraft = z.object({
  schemaVersion: z.literal(PLANNER_VERSIONS.draft).optional(),
  tripSlug: z.string().min(1),
  sourceSchemaVersion: source.shape.schemaVersion,
  baseRevision: z.int().min(1).optional(),
  days: z.array(day),
  backlog: z.array(block).optional(),
  customNodes: z.array(node).optional(),
});
export type PlannerDraft = z.infer<typeof plannerDraft>;

export const agentResult = z.object({
  schemaVersion: z.literal(PLANNER_VERSIONS.result),
  trip: source,
  draft: plannerDraft,
});

export const agentHandoff = z.object({
  schemaVersion: z.literal(PLANNER_VERSIONS.handoff),
  userRequest: z.string(),
  baseRevision: z.int().min(1),
  trip: source,
  planningContext: z.record(z.string(), z.unknown()).describe("For reading only"),
  draft: plannerDraft,
  instructions: z.array(z.string()),
});
