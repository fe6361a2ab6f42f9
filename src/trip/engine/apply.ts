import { Refusal } from "../message.ts";
import type { Plan, Trip } from "../trip.ts";
import { applyExactly } from "./apply-patch.ts";
import { Batch, type Conflict } from "./batch.ts";
import { type Impact, impactOf, isConfirmed } from "./impact.ts";
import { checkInvariants, type Violation } from "./invariants.ts";
import type { Edit, Operation } from "./operation.ts";
import { applyPatch, type Patch } from "./patch.ts";
import { move } from "./place-entries.ts";
import { add, fillBlanks, remove, setFields } from "./record-operations.ts";
import { settle } from "./settle.ts";
import { retime, rezone } from "./time-operations.ts";

export type Outcome =
  /** An empty patch means that nothing changed. */
  | { status: "applied"; trip: Trip; patch: Patch; impact: Impact[] }
  | { status: "refused"; violations: Violation[] }
  | { status: "conflict"; conflicts: Conflict[] }
  /** To proceed, send the edit again with these impacts' keys in `confirmed`. */
  | { status: "unconfirmed"; impact: Impact[] };

/** Throws a refusal if the operation names a record that is gone. */
export function run(batch: Batch, operation: Operation): void {
  if (operation.op === "add") add(batch, operation);
  else if (operation.op === "set") setFields(batch, operation);
  else if (operation.op === "remove") remove(batch, operation);
  else if (operation.op === "move") move(batch, operation);
  else if (operation.op === "retime") retime(batch, operation);
  else if (operation.op === "rezone") rezone(batch, operation);
  else applyExactly(batch, operation);
}

export interface BatchResult {
  patch: Patch;
  violations: Violation[];
  impact: Impact[];
}

/** Ends a batch and checks its invariants. An `exact` batch (undo, restore) gets no follow-up changes and no impact. */
export function finish(batch: Batch, exact = false): BatchResult {
  if (!exact) settle(batch);
  const plan = batch.patch();
  const edition = batch.edition.patch();
  return {
    patch: [...plan, ...edition],
    violations: [...checkInvariants(batch, plan), ...checkInvariants(batch.edition, edition)],
    impact: exact ? [] : impactOf(batch, plan),
  };
}

/** Completes a patch's impact with what depends on derived times, which the engine does not know. */
type ImpactCheck = (plan: Plan, patch: Patch, after: () => Plan, impact: Impact[]) => Impact[];

/**
 * Applies an edit atomically. `confirmed: "all"` is for reviewed proposals: it confirms every impact, and skips an
 * `add` whose id exists, since that record was imported before and the review showed no change.
 */
export function applyEdit(
  trip: Trip,
  edit: Edit | { operations: Operation[]; confirmed: "all" },
  check?: ImpactCheck,
): Outcome {
  const batch = new Batch(trip);
  try {
    for (const operation of edit.operations) {
      const isTaken = operation.op === "add" && batch.get(operation.table, operation.record.id) !== undefined;
      run(batch, isTaken && edit.confirmed !== "all" ? fillBlanks(operation) : operation);
    }
  } catch (error) {
    if (error instanceof Refusal) return { status: "refused", violations: [{ ...error.reason, records: [] }] };
    throw error;
  }
  if (batch.conflicts.length > 0) return { status: "conflict", conflicts: batch.conflicts };
  const exact = edit.operations.every(({ op }) => op === "patch");
  const { patch, violations, impact: direct } = finish(batch, exact);
  if (violations.length > 0) return { status: "refused", violations };
  const next = patch.length > 0 ? applyPatch(trip, patch) : trip;
  const impact = check && !exact ? check(trip.plan, patch, () => next.plan, direct) : direct;
  if (edit.confirmed !== "all" && !isConfirmed(impact, edit.confirmed)) return { status: "unconfirmed", impact };
  return { status: "applied", trip: next, patch, impact };
}
