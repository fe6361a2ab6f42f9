import { overwriteConflicts, withoutConflicts } from "../../../trip/edits/conflicts.ts";
import type { Outcome } from "../../../trip/engine/apply.ts";
import type { Edit } from "../../../trip/engine/operation.ts";
import { Refusal } from "../../../trip/message.ts";
import { ApiError } from "../api/errors.ts";
import type { Obstacle } from "./state.ts";

/** Statuses that are about the moment or the sender, and not about the request. */
const PASSING = new Set([401, 408, 429]);

/** What stands in the way of a request that the server refused. Nothing if sending it again may be enough. */
export function obstacleInReply(error: unknown): Obstacle | undefined {
  if (error instanceof Refusal) return { kind: "refused", reasons: [error.reason] };
  if (!(error instanceof ApiError) || error.status >= 500 || PASSING.has(error.status)) return undefined;
  // An edit from someone who has since become a viewer is theirs to give up. A guard's refusal is the server's setting.
  if (error.status === 403 && error.code !== "forbidden") return undefined;
  if (error.conflicts.length > 0) return { kind: "conflict", conflicts: error.conflicts };
  if (error.impact.length > 0) return { kind: "unconfirmed", impact: error.impact };
  return { kind: "refused", reasons: (error.problems.length > 0 ? error.problems : [error]).map((one) => one.message) };
}

export function obstacleInOutcome(outcome: Outcome): Obstacle | undefined {
  if (outcome.status === "conflict") return { kind: "conflict", conflicts: outcome.conflicts };
  if (outcome.status === "unconfirmed") return { kind: "unconfirmed", impact: outcome.impact };
  return outcome.status === "refused" ? { kind: "refused", reasons: outcome.violations } : undefined;
}

/** The edit of someone who has seen the obstacle and wants to go ahead. */
export function despite(edit: Edit, obstacle: Obstacle): Edit {
  if (obstacle.kind === "conflict")
    return { ...edit, operations: overwriteConflicts(edit.operations, obstacle.conflicts) };
  return obstacle.kind === "unconfirmed" ? { ...edit, confirmed: obstacle.impact.map(({ key }) => key) } : edit;
}

/** What is left of an edit once its author gives way: all that did not clash. Any other obstacle leaves nothing. */
export function remainderOf(edit: Edit, obstacle: Obstacle): Edit {
  const operations = obstacle.kind === "conflict" ? withoutConflicts(edit.operations, obstacle.conflicts) : [];
  return { ...edit, operations };
}
