import { daysOf } from "../queries.ts";
import type { Plan } from "../trip.ts";
import type { Patch, PatchEntry } from "./patch.ts";

function dayIdsOf(plan: Plan, entry: PatchEntry): (string | undefined)[] {
  const dayOf = (stopId = ""): string | undefined => plan.stops.get(stopId)?.dayId;
  switch (entry.table) {
    case "days":
      return [entry.id];
    case "stops":
    case "notes":
      return [entry.before?.dayId, entry.after?.dayId];
    case "legs":
      return [dayOf((entry.after ?? entry.before)?.fromId)];
    case "bookings":
    case "reminders":
    case "details":
      return [dayOf((entry.after ?? entry.before)?.stopId)];
    default:
      return [];
  }
}

/** The ids of the days, in order, whose own contents a patch changed. `plan` is the plan after it. */
export function touchedDays(plan: Plan, patch: Patch): string[] {
  const touched = new Set(patch.flatMap((entry) => (entry.published ? [] : dayIdsOf(plan, entry))));
  return daysOf(plan).flatMap(({ id }) => (touched.has(id) ? id : []));
}
