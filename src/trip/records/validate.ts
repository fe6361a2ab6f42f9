import type * as z from "zod";
import type { Patch } from "../engine/patch.ts";
import { type Problem, problem } from "../message.ts";
import { isLogTable } from "../trip.ts";
import { SCHEMAS } from "./schemas.ts";

/** `changes[2].values.dayRef` */
export function pathOf(prefix: string, keys: readonly PropertyKey[]): string {
  return keys.reduce<string>((path, key) => {
    if (typeof key === "number") return `${path}[${key}]`;
    const name = String(key);
    if (!/^[A-Za-z_$][\w$]*$/.test(name)) return `${path}[${JSON.stringify(name)}]`;
    return path ? `${path}.${name}` : name;
  }, prefix);
}

/** Converts a zod error to problems. Programs write these inputs, so zod's own messages are precise enough. */
export function problemsOf(error: z.ZodError, prefix = ""): Problem[] {
  return error.issues.map((issue) => problem(pathOf(prefix, issue.path), "problem.shape", { detail: issue.message }));
}

/** Checks every record that a patch writes against its schema. Nothing is stored without passing this. */
export function checkShapes(patch: Patch): Problem[] {
  return patch.flatMap(({ table, id, after, published }) => {
    if (!after) return [];
    const path = pathOf(table, [id]);
    const { error } = SCHEMAS[table].safeParse(after);
    if (error) return problemsOf(error, path);
    if (published && isLogTable(table)) return [problem(path, "problem.log-published")];
    return after.id === id ? [] : [problem(path, "problem.wrong-id", { expected: id })];
  });
}
