import type { Conflict } from "../batch.ts";
import type { Operation } from "../operations/operation.ts";
import { entryOf, type PatchEntry } from "../patch.ts";
import { type Values, withValues } from "../record.ts";
import type { Table } from "../trip.ts";

/**
 * The same operations, now expecting the values that they clashed with, so that they overwrite those. A value that has
 * changed yet again is still a conflict.
 */
export function insist(operations: readonly Operation[], conflicts: readonly Conflict[]): Operation[] {
  const about = (id: string, ...tables: Table[]): Conflict[] =>
    conflicts.filter((conflict) => conflict.id === id && tables.includes(conflict.table));
  const found = (clashes: Conflict[]): Values =>
    Object.fromEntries(clashes.flatMap(({ field, theirs }) => (field === undefined ? [] : [[field, theirs ?? null]])));
  const overwrite = (entry: PatchEntry): PatchEntry => {
    const { table, id, before, after, published } = entry;
    const clashes = about(id, table);
    const expected = before ?? after;
    if (!expected || clashes.length === 0) return entry;
    const gone = clashes.some(({ field }) => field === undefined);
    return entryOf(table, id, gone ? undefined : withValues(expected, found(clashes)), after, published);
  };

  return operations.map((operation) => {
    if (operation.op === "patch") return { ...operation, patch: operation.patch.map(overwrite) };
    if (operation.op === "set") {
      return { ...operation, was: { ...operation.was, ...found(about(operation.id, operation.table)) } };
    }
    if (operation.op !== "move" || !operation.was) return operation;
    const was = operation.ids.map((id, i) => {
      const { dayId = operation.was?.[i] ?? null } = found(about(id, "stops", "notes"));
      return dayId as string | null;
    });
    return { ...operation, was };
  });
}
