import type { Operation } from "../engine/operation.ts";
import { daysOf } from "../queries.ts";
import { idsIn, targetsOf } from "../records/references.ts";
import { fieldOf, withValues } from "../records/values.ts";
import { type RecordRef, type Trip, tableOf } from "../trip.ts";
import { create, positionAt, withOwned } from "./basic.ts";
import { dayPositionOf } from "./stop-form.ts";

/**
 * Adds a deleted record to `now` as `before` had it, with the records that were deleted along with it. Links to other
 * deleted records are cleared: a stop without its day becomes a candidate, and a note goes to the first day.
 */
export function recreate(before: Trip, now: Trip, { table, id }: RecordRef): Operation[] {
  const deleted = tableOf(before, table).get(id);
  if (!deleted) return [];
  // Legs are left out, since their other stops may have moved.
  const records = withOwned(before, table, deleted).filter(
    ([owner, record]) => owner !== "legs" && !tableOf(now, owner).has(record.id),
  );
  const added = new Set(records.map(([, record]) => record.id));
  return records.map(([ownTable, record]) => {
    const gone = targetsOf(ownTable, record).filter((to) => !added.has(to.id) && !tableOf(now, to.table).has(to.id));
    const cleared = gone.map(({ field }) => {
      const value = fieldOf(record, field);
      if (Array.isArray(value)) return [field, idsIn(value).filter((one) => !gone.some((to) => to.id === one))];
      return [field, ownTable === "notes" && field === "dayId" ? daysOf(now.plan)[0]?.id : null];
    });
    const mended = withValues(record, Object.fromEntries(cleared));
    if (record !== deleted || (table !== "stops" && table !== "notes")) return create(ownTable, mended);
    const { dayId, index } = dayPositionOf(before.plan, record);
    const hasLostDay = gone.some(({ field }) => field === "dayId");
    return create(ownTable, mended, hasLostDay ? "end" : positionAt(before.plan, dayId, index));
  });
}
