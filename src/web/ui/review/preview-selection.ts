import type { Change } from "../../../review/change.ts";
import { applySelection, comparePlans, type PlanPreview } from "../../../review/preview.ts";
import type { Traveller } from "../../../schedule/findings/findings.ts";
import { type Message, message } from "../../../trip/message.ts";
import type { Plan, Trip } from "../../../trip/trip.ts";

export interface SelectionPreview {
  effect?: PlanPreview & { before: Plan; after: Plan };
  obstacles: Message[];
}

/** Previews the selected changes on the trip, or reports why they cannot be applied. */
export function previewSelection(
  trip: Trip,
  changes: readonly Change[],
  selected: ReadonlySet<string>,
  traveller?: Traveller,
): SelectionPreview {
  const outcome = applySelection(trip, changes, selected);
  if (outcome.status === "refused") return { obstacles: outcome.violations };
  if (outcome.status === "unconfirmed") return { obstacles: outcome.impact };
  if (outcome.status === "conflict") {
    return { obstacles: outcome.conflicts.map(({ label }) => message("problem.changed-since", { label })) };
  }
  const before = trip.plan;
  const after = outcome.trip.plan;
  return { effect: { ...comparePlans(before, after, traveller), before, after }, obstacles: [] };
}
