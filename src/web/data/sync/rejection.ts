import { overwriteConflicts, withoutConflicts } from "../../../trip/edits/conflicts.ts";
import type { Outcome } from "../../../trip/engine/apply.ts";
import type { Edit } from "../../../trip/engine/operation.ts";
import { Refusal } from "../../../trip/message.ts";
import { ApiError } from "../api/errors.ts";
import type { Rejection } from "./state.ts";

/** Statuses after which the same request may succeed later. */
const RETRYABLE = new Set([401, 408, 429]);

/** Why the server rejected an edit. Undefined if the edit should simply be retried. */
export function rejectionInReply(error: unknown): Rejection | undefined {
  if (error instanceof Refusal) return { kind: "refused", reasons: [error.reason] };
  if (!(error instanceof ApiError) || error.status >= 500 || RETRYABLE.has(error.status)) return undefined;
  // `forbidden` means that the author is now a viewer. Any other 403 comes from the server's configuration, so retry.
  if (error.status === 403 && error.code !== "forbidden") return undefined;
  if (error.conflicts.length > 0) return { kind: "conflict", conflicts: error.conflicts };
  if (error.impact.length > 0) return { kind: "unconfirmed", impact: error.impact };
  return { kind: "refused", reasons: (error.problems.length > 0 ? error.problems : [error]).map((one) => one.message) };
}

export function rejectionInOutcome(outcome: Outcome): Rejection | undefined {
  if (outcome.status === "conflict") return { kind: "conflict", conflicts: outcome.conflicts };
  if (outcome.status === "unconfirmed") return { kind: "unconfirmed", impact: outcome.impact };
  return outcome.status === "refused" ? { kind: "refused", reasons: outcome.violations } : undefined;
}

/** The edit to send for "keep mine": it overwrites the conflicts or confirms the impact. */
export function forcedEdit(edit: Edit, rejection: Rejection): Edit {
  if (rejection.kind === "conflict")
    return { ...edit, operations: overwriteConflicts(edit.operations, rejection.conflicts) };
  return rejection.kind === "unconfirmed" ? { ...edit, confirmed: rejection.impact.map(({ key }) => key) } : edit;
}

/** The edit to send for "keep theirs": the operations that did not conflict. Empty for other kinds of rejection. */
export function remainderOf(edit: Edit, rejection: Rejection): Edit {
  const operations = rejection.kind === "conflict" ? withoutConflicts(edit.operations, rejection.conflicts) : [];
  return { ...edit, operations };
}
