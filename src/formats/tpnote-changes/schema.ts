// The published JSON Schema of a change set. The reader does not use it: parse.ts checks key by key, for better errors.
import * as z from "zod";
import { uuidText } from "../json/conform.ts";
import { type ChangeAction, ENTITIES, ENTITY_NAMES, type EntityName } from "./entities.ts";
import { rootSchema, valuesFor } from "./parse.ts";

type Shape = Record<string, z.ZodType>;

const pointer = (name: string): Shape => ({
  [`${name}ID`]: uuidText.optional(),
  [`${name}Ref`]: z.string().optional(),
});

function keysOf(entity: EntityName, action: ChangeAction): Shape {
  if (action === "delete") return {};
  if (action === "move") return pointer("destinationDay");
  if (action === "update") {
    return {
      field: z.enum(Object.keys(ENTITIES[entity].fields)),
      value: z.union([z.string(), z.number(), z.boolean()]),
    };
  }
  const { fields, links, required } = valuesFor({ entity, action });
  const values = Object.entries(fields).map(([name, { schema }]) => {
    // A value may be written as a string, whatever its type.
    const value = schema instanceof z.ZodNumber || schema instanceof z.ZodBoolean ? schema.or(z.string()) : schema;
    return [name, required.includes(name) ? value : value.optional()];
  });
  const pointers = Object.keys(links).flatMap((name) => Object.entries(pointer(name)));
  return { values: z.strictObject(Object.fromEntries([...values, ...pointers])) };
}

const changes = ENTITY_NAMES.flatMap((entity) =>
  ENTITIES[entity].actions.map((action) =>
    z.strictObject({
      entity: z.literal(entity),
      action: z.literal(action),
      ...(action === "create" ? { entityRef: z.string() } : pointer("entity")),
      id: uuidText.optional(),
      reason: z.string().optional(),
      ...keysOf(entity, action),
    }),
  ),
);

export const changeSetSchema = rootSchema.extend({ changes: z.array(z.union(changes)) });
