// The side effects of an edit that the user is told about or must confirm. They are computed from the resulting patch,
// not from the operations, so every way of moving a stop gets the same checks.

import { type Message, message, type Params } from "../message.ts";
import { isBooked, zoneOfStop } from "../queries.ts";
import { lookUp } from "../records/references.ts";
import { labelOf, nounOf } from "../text/labels.ts";
import { instantOf } from "../time/zone.ts";
import type { AnyRecord, Leg, RecordRef, Stop, Table } from "../trip.ts";
import type { Batch } from "./batch.ts";
import { bookedNightImpacts } from "./booked-nights.ts";
import type { Patch } from "./patch.ts";

export interface Impact extends Message {
  /** Identifies the impact in an edit's `confirmed`. */
  key: string;
  record: RecordRef;
  /** Why it needs confirmation. An impact without a concern is only informative. */
  concern?: "booked" | "deletes";
}

export const RETIMES_BOOKED = "impact.retimes-booked";

/** Whether `keys` includes every impact that needs confirmation. */
export function isConfirmed(impact: readonly Impact[], keys: readonly string[] = []): boolean {
  const confirmed = new Set(keys);
  return impact.every(({ key, concern }) => !concern || confirmed.has(key));
}

/** Tables whose records can be deleted without confirmation. */
const SLIGHT: ReadonlySet<Table> = new Set(["legs", "rules", "ticks", "files"]);

/** Leg fields whose loss needs confirmation. A mode is quick to re-enter, so its loss is only mentioned. */
const LEG_DETAILS = ["minutes", "effort", "meters", "route", "costs"] as const;

/** The impact of deleting a record. Deletions that are side effects need confirmation even in `SLIGHT` tables. */
function deletion(batch: Batch, { table, id }: RecordRef, record: AnyRecord): Message & Pick<Impact, "concern"> {
  const label = labelOf(batch.trip.plan, table, record);
  const deletes = message("impact.deletes", { noun: nounOf(table), label });
  const cause = batch.dropped.get(id);
  if (table !== "legs") return SLIGHT.has(table) && !cause ? deletes : { ...deletes, concern: "deletes" };

  const leg = record as Leg;
  if (leg.booked) return { ...message("impact.detaches-leg", { label }), concern: "booked" };
  const hasDetails = LEG_DETAILS.some((field) => leg[field] !== undefined);
  const isParted = cause === "parted" && (hasDetails || leg.mode !== undefined);
  const notice = isParted ? message("impact.parts-leg", { label }) : deletes;
  return cause && hasDetails ? { ...notice, concern: "deletes" } : notice;
}

/** Whether a leg loses details in an edit that sets the place of one of its stops. */
function isClearedByNewPlace(batch: Batch, before: Leg, after: Leg): boolean {
  const isCleared = LEG_DETAILS.some((field) => before[field] !== undefined && after[field] === undefined);
  return isCleared && (batch.placed.has(before.fromId) || batch.placed.has(before.toId));
}

export function impactOf(batch: Batch, patch: Patch): Impact[] {
  const { plan, log } = batch.trip;
  const stays = bookedNightImpacts(batch.trip, patch);
  const impacts = [...stays.values()];
  const add = (table: Table, id: string, code: string, params: Params, concern?: Impact["concern"]): void => {
    impacts.push({ key: `${code}:${table}:${id}`, code, params, record: { table, id }, ...(concern && { concern }) });
  };
  const stopIds = new Set<string>(batch.moved);
  for (const { table, id, before, after } of patch) {
    if (!before) continue;
    if (after) {
      if (table === "stops") stopIds.add(id);
      if (table === "days" && before.date !== after.date) {
        for (const stop of lookUp(plan.stops, "dayId", id)) stopIds.add(stop.id);
      }
      if (table === "legs" && before.booked && before.minutes !== after.minutes) {
        add(table, id, "impact.retimes-leg", { label: labelOf(plan, table, before) }, "booked");
      }
      if (table === "legs" && isClearedByNewPlace(batch, before, after)) {
        add(table, id, "impact.clears-leg", { label: labelOf(plan, table, before) }, "deletes");
      }
      continue;
    }
    const { code, params = {}, concern } = deletion(batch, { table, id }, before);
    add(table, id, code, params, concern);
    for (const expense of table === "stops" ? lookUp(log.expenses, "stopId", id) : []) {
      add("expenses", expense.id, "impact.detaches-expense", { label: expense.title });
    }
  }
  // A stop that spans a stay is that stay, so one question covers both.
  for (const { spanStops } of stays.keys()) for (const { id } of spanStops) stopIds.delete(id);
  for (const id of stopIds) {
    const before = plan.stops.get(id);
    const after = batch.get("stops", id);
    if (!before || !after) continue;
    const change = isBooked(plan, before) && bookedStopImpact(batch, before, after);
    if (change) add("stops", id, change.code, { label: before.title, ...change.params }, "booked");
    else if (before.dayId !== undefined && after.dayId === undefined && !batch.get("days", before.dayId)) {
      add("stops", id, "impact.shelves", { label: before.title });
    } else if (before.placeId !== undefined && !batch.get("places", before.placeId)) {
      add("stops", id, "impact.unlinks", { label: before.title });
    }
  }
  return impacts;
}

/** The impact on a booked stop whose date, time or position changed. A move to a day with the same date has none. */
function bookedStopImpact(batch: Batch, before: Stop, after: Stop): Message | undefined {
  const from = batch.original("days", before.dayId)?.date;
  const to = batch.get("days", after.dayId)?.date;
  if (from !== to) {
    if (to === undefined) return message("impact.shelves-booked");
    return from === undefined
      ? message("impact.schedules-booked", { to })
      : message("impact.redates-booked", { from, to });
  }
  const timing = ["duration", "zone", "endZone", "allDay", "background"] as const;
  const isRepinned = before.pin !== after.pin && !keepsInstant(batch, before, after);
  if (isRepinned || timing.some((field) => before[field] !== after[field])) return message(RETIMES_BOOKED);
  const reordered = to !== undefined && before.dayId === after.dayId && batch.moved.has(before.id);
  return reordered ? message("impact.moves-booked") : undefined;
}

/** Whether the new pin is the same instant as the old one, expressed in the day's new zone. */
function keepsInstant(batch: Batch, before: Stop, after: Stop): boolean {
  const from = batch.original("days", before.dayId);
  const to = batch.get("days", after.dayId);
  if (!from || !to || before.pin === undefined || after.pin === undefined) return false;
  const was = instantOf(from.date, before.pin, zoneOfStop(batch.trip.plan, from, before.id), before.fold);
  return was === instantOf(to.date, after.pin, zoneOfStop(batch, to, after.id), after.fold);
}
