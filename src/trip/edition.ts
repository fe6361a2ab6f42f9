import { Batch } from "./engine/batch.ts";
import { applyPatch } from "./engine/patch.ts";
import { remove } from "./engine/record-operations.ts";
import { trayOf } from "./queries.ts";
import { emptyTrip, type Plan, type RecordRef } from "./trip.ts";

/** The plan without these records, the records that they own, or links to them. */
export function withoutRecords(plan: Plan, records: readonly RecordRef[]): Plan {
  const batch = new Batch({ ...emptyTrip(""), plan });
  for (const record of records) remove(batch, record);
  return applyPatch(batch.trip, batch.patch()).plan;
}

/** The edition that publishing this plan would create: everything except the tray. */
export function editionOf(plan: Plan): Plan {
  return withoutRecords(
    plan,
    trayOf(plan).map(({ id }) => ({ table: "stops", id })),
  );
}
