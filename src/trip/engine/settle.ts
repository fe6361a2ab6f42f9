// Follow-up changes to a batch: dropping separated legs, keeping phases contiguous, and unlinking a night from a booking
// that is no longer for it. They run once, at the end, so that the order of operations cannot affect them.

import { daysOf, isScheduled, stopsOf } from "../queries.ts";
import type { Leg } from "../trip.ts";
import type { Batch } from "./batch.ts";
import { crossesDays } from "./invariants.ts";
import type { Patch } from "./patch.ts";
import { joinPhases } from "./phases.ts";
import type { Source } from "./reader.ts";

export function settle(batch: Batch): void {
  const patch = batch.patch();
  dropSeparatedLegs(batch, patch);
  keepPhasesTogether(batch, patch);
  unlinkReplacedNights(batch, patch);
}

/** A night that leaves its stay must not take the stay's booking to another hotel. Renaming every night keeps it. */
function unlinkReplacedNights(batch: Batch, patch: Patch): void {
  for (const { table, id, before, after } of patch) {
    if (table !== "days" || !before || !after || before.stay === after.stay) continue;
    if (after.stay === undefined && after.stayPlaceId === undefined) {
      batch.set("days", id, { stayBookingId: null, checkInTime: null, checkOutTime: null });
    } else if (after.stayBookingId !== undefined && after.stayBookingId === before.stayBookingId) {
      const nights = batch.where("days", "stayBookingId", after.stayBookingId);
      if (nights.some(({ stay }) => stay === before.stay)) batch.set("days", id, { stayBookingId: null });
    }
  }
}

/** Maps each scheduled stop of these days to the next. Whether a stop is scheduled is read from before the batch. */
function successors(batch: Batch, source: Source, dayIds: Set<string>): Map<string, string | undefined> {
  const next = new Map<string, string | undefined>();
  for (const dayId of dayIds) {
    const stops = stopsOf(source, dayId).filter((stop) => isScheduled(batch.original("stops", stop.id) ?? stop));
    for (const [i, stop] of stops.entries()) next.set(stop.id, stops[i + 1]?.id);
  }
  return next;
}

function legsAt(batch: Batch, stopId: string): Leg[] {
  return [...batch.where("legs", "fromId", stopId), ...batch.where("legs", "toId", stopId)];
}

/** Deletes a leg if its stops were adjacent and no longer are, or are now on different days. */
function dropSeparatedLegs(batch: Batch, patch: Patch): void {
  if (batch.trip.plan.legs.size === 0) return;
  const stops = patch.filter((entry) => entry.table === "stops");
  const dayIds = new Set(stops.flatMap(({ before, after }) => [before?.dayId ?? [], after?.dayId ?? []].flat()));
  const before = successors(batch, batch.trip.plan, dayIds);
  const after = successors(batch, batch, dayIds);
  for (const stopId of new Set([...before.keys(), ...stops.map(({ id }) => id)])) {
    for (const leg of legsAt(batch, stopId)) {
      if (!batch.original("legs", leg.id)) continue;
      const separated = before.get(leg.fromId) === leg.toId && after.get(leg.fromId) !== leg.toId;
      if (!separated && !crossesDays(batch, leg)) continue;
      batch.write("legs", leg.id, undefined);
      batch.dropped.set(leg.id, "parted");
    }
  }
}

function keepPhasesTogether(batch: Batch, patch: Patch): void {
  const loose = new Set<string>();
  for (const { table, id, before, after } of patch) {
    if (table !== "days" || !after) continue;
    const stayed = before?.date === after.date && before.rank === after.rank;
    const lostPhase = before?.phaseId !== undefined && after.phaseId === undefined;
    if (!stayed || lostPhase) loose.add(id);
  }
  if (loose.size === 0) return;
  for (const [id, phaseId] of joinPhases(daysOf(batch), (day) => loose.has(day.id))) batch.set("days", id, { phaseId });
}
