// Validates the values in clients' operations, because the engine trusts their types.
import type * as z from "zod";
import type { Operation, SetFields } from "../../trip/engine/operation.ts";
import { invert } from "../../trip/engine/patch.ts";
import { own } from "../../trip/json.ts";
import { LIMITS } from "../../trip/limits.ts";
import { type Problem, problem } from "../../trip/message.ts";
import { SCHEMAS } from "../../trip/records/schemas.ts";
import { checkShapes, pathOf, problemsOf } from "../../trip/records/validate.ts";
import { fieldOf, tidy } from "../../trip/records/values.ts";

/** The most levels that an operation wraps around a record's `raw` value. */
const WRAPPING = 8;

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

function checkValues({ table, values }: SetFields, prefix: string): Problem[] {
  const { shape } = SCHEMAS[table] as unknown as z.ZodObject<Record<string, z.ZodType>>;
  const kept = tidy(values);
  return Object.keys(values).flatMap((key) => {
    const path = pathOf(prefix, [key]);
    const schema = own(shape, key);
    if (!schema) return [problem(path, "problem.unknown-key", { key, options: Object.keys(shape) })];
    const { error } = schema.safeParse(fieldOf(kept, key));
    return error ? problemsOf(error, path) : [];
  });
}

export function checkOperations(operations: readonly Operation[]): Problem[] {
  return operations.flatMap((operation, i) => {
    const path = pathOf("operations", [i]);
    if (isDeeperThan(operation, LIMITS.depth + WRAPPING)) {
      return [problem(path, "problem.nested-too-deep", { limit: LIMITS.depth })];
    }
    if (operation.op === "set") return checkValues(operation, `${path}.values`);
    if (operation.op === "patch") return checkShapes([...operation.patch, ...invert(operation.patch)]);
    const error = operation.op === "add" && SCHEMAS[operation.table].safeParse(tidy(operation.record)).error;
    return error ? problemsOf(error, `${path}.record`) : [];
  });
}
