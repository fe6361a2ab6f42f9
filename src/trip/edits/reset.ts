import { run } from "../engine/apply.ts";
import { Batch } from "../engine/batch.ts";
import { type Impact, impactOf } from "../engine/impact.ts";
import type { Patch } from "../engine/patch.ts";
import { readerOf } from "../engine/reader.ts";
import { remove } from "../engine/record-operations.ts";
import { isScheduled } from "../queries.ts";
import { REFERENCES, targetsOf } from "../records/references.ts";
import { valuesOf } from "../records/values.ts";
import type { AnyRecord, Plan, PlanTable, Stop, Trip } from "../trip.ts";

/** The fields that a reset restores. Other fields of a surviving record are left as they are. */
const ARRANGEMENT = {
  phases: ["rank", "label", "color"],
  days: [
    "rank",
    "date",
    "start",
    "phaseId",
    "title",
    "location",
    "stay",
    "stayPlaceId",
    "checkInTime",
    "checkOutTime",
    "stayBookingId",
    "reservations",
    "uncertainties",
  ],
  stops: ["rank", "dayId", "title", "kind", "duration", "placeId", "pin", "fold", "booked"],
  legs: ["mode", "minutes", "booked"],
} as const;

/** Restores a deleted record, with the records that it refers to and those that it owned. */
function revive(batch: Batch, source: Plan, table: PlanTable, id: string): void {
  const record = source[table].get(id);
  if (!record || batch.get(table, id)) return;
  batch.write(table, id, record);
  reviveTargets(batch, source, table, record);
  for (const ref of REFERENCES.filter(({ to, owned }) => owned && to === table && (to === "stops" || to === "days"))) {
    for (const owned of readerOf(source).where(ref.table, ref.field, id)) revive(batch, source, ref.table, owned.id);
  }
}

function reviveTargets(batch: Batch, source: Plan, table: PlanTable, record: AnyRecord): void {
  for (const target of targetsOf(table, record)) revive(batch, source, target.table as PlanTable, target.id);
}

/**
 * The patch that puts back the days, stops, legs and places of `source`: the published edition, else the first revision.
 * Notes, background stops, bookings and every other fact stay, unless their day or stop goes.
 */
export function resetPatch(trip: Trip, source: Plan): Patch {
  const batch = new Batch(trip);
  const tables = Object.keys(ARRANGEMENT) as (keyof typeof ARRANGEMENT)[];
  for (const table of tables) {
    for (const record of source[table].values() as Iterable<AnyRecord>) {
      revive(batch, source, table, record.id);
      batch.set(table, record.id, valuesOf(record, ARRANGEMENT[table]));
      reviveTargets(batch, source, table, batch.need(table, record.id));
    }
  }
  for (const table of [...tables, "places"] as const) {
    for (const record of trip.plan[table].values() as Iterable<AnyRecord>) {
      const isBackdrop = table === "stops" && !isScheduled(record as Stop) && (record as Stop).dayId !== undefined;
      if (!source[table].has(record.id) && !isBackdrop) remove(batch, { table, id: record.id });
    }
  }
  return batch.patch();
}

/** The impact of applying a patch exactly, as a reset or a restore does. */
export function impactOfPatch(trip: Trip, patch: Patch): Impact[] {
  const batch = new Batch(trip);
  run(batch, { op: "patch", patch });
  return impactOf(batch, batch.patch());
}
