// Edit, undo and restore.

import { applyGuardedEdit } from "../../schedule/booked-times.ts";
import { applyEdit, type Outcome } from "../../trip/engine/apply.ts";
import type { Edit } from "../../trip/engine/operation.ts";
import { diffPlans, invert } from "../../trip/engine/patch.ts";
import { type Actor, DATA_VERSION, isFetched, type Revision, undoneIn } from "../../trip/engine/revision.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import type { Context } from "../context.ts";
import { pageHistoryOf } from "../publishing/page-state.ts";
import { patchOf, refuseProblems } from "../refusals.ts";
import { type CommitResult, commit } from "./commit.ts";
import { type HistoryEntry, historyEntryOf } from "./history.ts";
import { checkOperations } from "./operation-shapes.ts";
import { openTrip, type TripState, tripAt } from "./state.ts";

export interface EditRequest extends Edit {
  requestId: string;
  /** The client's `DATA_VERSION`. */
  version: number;
  /** Set if the operations undo a revision. */
  undoes?: number;
}

function checkUndoable(revision: number | undefined, newest: number): void {
  if (revision === undefined || (revision > 1 && revision <= newest)) return;
  refuseProblems([problem("undoes", "problem.not-undoable", { revision })]);
}

/** Applies operations to the newest revision, so that edits to different fields merge. */
export function editTrip(context: Context, actor: Actor, slug: string, request: EditRequest): Promise<CommitResult> {
  const { requestId, version, operations, confirmed, undoes } = request;
  return commit(context, actor, { slug, requestId }, ({ trip, revision }) => {
    if (version !== DATA_VERSION) throw new Refusal(message("error.edit-version", { version, known: DATA_VERSION }));
    checkUndoable(undoes, revision);
    refuseProblems(checkOperations(operations));
    const patch = patchOf(applyGuardedEdit(trip, { operations, confirmed }));
    return { patch, source: { kind: undoes === undefined ? "edit" : "undo" }, undoes };
  });
}

/** Finds the newest revision that still has an effect. Skips revision 1, undos, undone revisions and fetched data. */
async function lastUndoable(
  context: Context,
  state: TripState,
  only?: number,
): Promise<{ revision: Revision; outcome: Outcome } | undefined> {
  const { id, trip, revision: upTo } = state;
  const { onlineSince } = await pageHistoryOf(context, state);
  const headers = await context.store.headers(id, { after: 1, upTo });
  const undone = undoneIn(headers);
  for (const { number, undoes, source } of headers.reverse()) {
    if (isFetched(source)) continue;
    if (undoes !== undefined || undone.has(number) || number !== (only ?? number)) continue;
    for (const revision of await context.store.revisions(id, { after: number - 1, upTo: number })) {
      // Keep the `files` records. Without them, the next sync would import the folder's files again.
      const patch = invert(revision.patch.filter(({ table }) => table !== "files"));
      const outcome = applyEdit(trip, { operations: [{ op: "patch", patch }] });
      const hasEffect = outcome.status !== "applied" || outcome.patch.length > 0 || number === onlineSince;
      if (hasEffect) return { revision, outcome };
    }
  }
  return undefined;
}

/** Previews `undoLast`. */
export async function nextUndo(context: Context, actor: Actor, slug: string): Promise<HistoryEntry | undefined> {
  const state = await openTrip(context, actor, slug);
  const last = await lastUndoable(context, state);
  return last && historyEntryOf(last.revision, state.trip.plan, false);
}

/** Undoes the last change by anyone or, if given, exactly the `revision` that was previewed. */
export function undoLast(
  context: Context,
  actor: Actor,
  slug: string,
  { requestId, revision }: { requestId: string; revision?: number },
): Promise<CommitResult> {
  return commit(context, actor, { slug, requestId }, async (state) => {
    const last = await lastUndoable(context, state, revision);
    return { patch: last ? patchOf(last.outcome) : [], source: { kind: "undo" }, undoes: last?.revision.number };
  });
}

/** Restores an earlier working plan. The published edition and the log do not change. */
export function restoreTrip(
  context: Context,
  actor: Actor,
  slug: string,
  { requestId, revision }: { requestId: string; revision: number },
): Promise<CommitResult> {
  return commit(context, actor, { slug, requestId }, async (state) => ({
    patch: diffPlans(state.trip.plan, (await tripAt(context, state, revision)).plan),
    source: { kind: "restore", revision },
  }));
}
