import { isTimetabled } from "../../trip/margins.ts";
import { isBooked } from "../../trip/queries.ts";
import type { Plan } from "../../trip/trip.ts";
import type { Finding } from "./finding.ts";

const LATE_FOR_STOP = ["overlap", "runs-over", "tight"];

/**
 * Whether a change must not cause this finding unnoticed: an error, or being late for something that does not wait,
 * even by a rough estimate.
 */
export function isSerious(plan: Plan, { code, severity, records: [subject] }: Finding): boolean {
  if (severity === "error" || code === "car-return") return true;
  const stop = LATE_FOR_STOP.includes(code) && plan.stops.get(subject?.id ?? "");
  return stop ? isTimetabled(stop) || isBooked(plan, stop) : false;
}
