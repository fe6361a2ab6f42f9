import { applyEdit } from "../engine/apply.ts";
import type { Operation } from "../engine/operation.ts";
import { trayOf } from "../queries.ts";
import { emptyTrip, type Plan } from "../trip.ts";

/** The plan after these operations, or the same plan if they cannot be applied. */
export function planAfter(plan: Plan, operations: Operation[]): Plan {
  const outcome = applyEdit({ ...emptyTrip(""), plan }, { operations, confirmed: "all" });
  return outcome.status === "applied" ? outcome.trip.plan : plan;
}

/** The number of days after these operations, how many are added and cut, and how many stops go to the tray. */
export function tally(plan: Plan, operations: Operation[]): Record<"length" | "adds" | "cuts" | "shelves", number> {
  const next = planAfter(plan, operations);
  const cuts = [...plan.days.keys()].filter((id) => !next.days.has(id)).length;
  const shelves = trayOf(next).length - trayOf(plan).length;
  return { length: next.days.size, adds: next.days.size - plan.days.size + cuts, cuts, shelves };
}
