import type { Operation } from "../engine/operation.ts";
import { readerOf } from "../engine/reader.ts";
import { isScheduled, stopsOf } from "../queries.ts";
import { changedFields } from "../records/values.ts";
import type { Leg, Plan, Stop } from "../trip.ts";
import { removeSeen, save, update } from "./basic.ts";

function isEmptyLeg({ id, fromId, toId, raw, ...fields }: Leg): boolean {
  return changedFields({}, fields).length === 0;
}

/** Saves a leg, or deletes it if all its fields are empty. */
export function saveLeg(seen: Leg | undefined, leg: Leg): Operation[] {
  if (!isEmptyLeg(leg)) return save("legs", seen, leg);
  return seen ? [removeSeen("legs", seen)] : [];
}

/** Clears a leg's typed travel, so that rules and estimates apply again. An unbooked leg's costs are kept. */
export function clearTypedTravel(leg: Leg): Operation[] {
  if (leg.booked || !leg.costs) return [removeSeen("legs", leg)];
  return update("legs", leg, { minutes: null, mode: null, effort: null, meters: null, route: null });
}

/** The legs from a stop that the schedule ignores, because they do not lead to the next stop. */
export function unusedLegsFrom(plan: Plan, stop: Stop): Leg[] {
  const stops = stopsOf(plan, stop.dayId).filter(isScheduled);
  const index = stops.findIndex(({ id }) => id === stop.id);
  const next = index < 0 ? undefined : stops[index + 1];
  return readerOf(plan)
    .where("legs", "fromId", stop.id)
    .filter(({ toId }) => toId !== next?.id);
}
