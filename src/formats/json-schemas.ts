// The formats as JSON Schema, made from the schemas that their readers use.
import * as z from "zod";
import { PROPOSAL, WENDBOOK } from "./names.ts";
import { proposalSchema } from "./proposal/schema.ts";
import { packet } from "./recommendations/schema.ts";
import { fileSchema as tpnote } from "./tpnote/schema.ts";
import { changeSetSchema } from "./tpnote-changes/schema.ts";
import { source } from "./travelpages/schema.ts";
import { agentHandoff, agentResult, plannerDraft } from "./travelpages-planner/schema.ts";
import { file } from "./wendbook/read.ts";

/** By the format's name. */
const SCHEMAS = new Map<string, z.ZodType>([
  [WENDBOOK, file.extend({ format: z.literal(WENDBOOK) })],
  [PROPOSAL, proposalSchema],
  ["travelpages", source],
  ["draft", plannerDraft],
  ["handoff", agentHandoff],
  ["result", agentResult],
  ["recommendations", packet],
  ["tpnote", tpnote],
  ["tpnote-changes", changeSetSchema],
]);

export const SCHEMA_NAMES: readonly string[] = [...SCHEMAS.keys()];

/** Readers treat `null` as absent, and some writers emit it. */
function allowNull({ properties = {}, required = [] }: z.core.JSONSchema.BaseSchema): void {
  for (const [key, property] of Object.entries(properties)) {
    if (required.includes(key) || typeof property !== "object" || "enum" in property || "const" in property) continue;
    if (typeof property.type === "string") Object.assign(property, { type: [property.type, "null"] });
  }
}

export function jsonSchemaOf(name: string): object | undefined {
  const schema = SCHEMAS.get(name);
  const described =
    schema && z.toJSONSchema(schema, { io: "input", override: ({ jsonSchema }) => allowNull(jsonSchema) });
  return described && { title: name, ...described };
}
