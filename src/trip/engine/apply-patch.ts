import { changedFields, fieldOf, sameValue, valuesOf, withValues } from "../records/values.ts";
import type { Batch } from "./batch.ts";
import type { ApplyPatch } from "./operation.ts";

export function applyExactly(batch: Batch, { patch }: ApplyPatch): void {
  for (const { table, id, before, after, published } of patch) {
    const target = published ? batch.edition : batch;
    const current = target.get(table, id);
    if (!current) {
      if (before && after) batch.clash(table, after, { mine: true, theirs: false });
      else target.write(table, id, after);
      continue;
    }
    // Creating or deleting a record checks every field for conflicts. Changing one checks only the changed fields.
    const fields = before && after ? changedFields(before, after) : changedFields(current, before ?? after ?? {});
    for (const field of fields) {
      const [old, mine, theirs] = [before, after, current].map((record) => fieldOf(record, field) ?? null);
      const agrees = before && after && (sameValue(theirs, old) || sameValue(theirs, mine));
      if (!agrees) batch.clash(table, current, { field, mine, theirs });
    }
    target.write(table, id, after && withValues(current, valuesOf(after, fields)));
  }
}
