// Validates operations from clients. The records that they produce are validated afterwards, by `checkShapes`.
import * as z from "zod";
import { clock, date, id, zone } from "../records/fields.ts";
import { TABLES } from "../trip.ts";
import type { Operation } from "./operation.ts";

const table = z.enum(TABLES);
const values = z.record(z.string(), z.unknown());
const record = z.looseObject({ id });
const position = z.union([z.array(id), z.enum(["end", "time"])]);
const milliseconds = z.number().min(-3e13).max(2e14);

export const patchSchema = z.array(
  z.strictObject({
    table,
    id,
    published: z.literal(true).optional(),
    before: record.optional(),
    after: record.optional(),
  }),
);

export const operationSchema = z.discriminatedUnion("op", [
  z.strictObject({ op: z.literal("add"), table, record, position: position.optional() }),
  z.strictObject({ op: z.literal("set"), table, id, values, was: values.optional() }),
  z.strictObject({
    op: z.literal("remove"),
    table,
    id,
    was: values.optional(),
    owned: z.record(z.string(), values).optional(),
  }),
  z.strictObject({
    op: z.literal("move"),
    ids: z.array(id).min(1),
    dayId: id.nullable(),
    position,
    was: z.array(id.nullable()).optional(),
  }),
  z.strictObject({
    op: z.literal("retime"),
    id,
    start: milliseconds.optional(),
    end: milliseconds.optional(),
    shown: z.strictObject({ date, zone, pin: clock }),
  }),
  z.strictObject({ op: z.literal("rezone"), id, zone }),
  z.strictObject({ op: z.literal("patch"), patch: patchSchema }),
]) as unknown as z.ZodType<Operation>;
