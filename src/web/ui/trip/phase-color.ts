import { infoOf } from "../../../trip/queries.ts";
import type { Day, Phase, Plan } from "../../../trip/trip.ts";

export function phaseOf(plan: Plan, day: Day | undefined): Phase | undefined {
  return day?.phaseId === undefined ? undefined : plan.phases.get(day.phaseId);
}

/** The colour of a day's phase, or else of the trip. It may be any text from an imported file. */
export function phaseColor(plan: Plan, day: Day | undefined): string | undefined {
  return phaseOf(plan, day)?.color ?? infoOf(plan).accent;
}
