// Resetting the working plan to the published edition.
import { impactOfPatch, resetPatch } from "../../trip/edits/reset.ts";
import { type Impact, isConfirmed } from "../../trip/engine/impact.ts";
import type { Patch } from "../../trip/engine/patch.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import type { Context } from "../context.ts";
import { unconfirmed } from "../refusals.ts";
import { type CommitResult, commit } from "./commit.ts";
import { openTrip, type TripState, tripAt } from "./state.ts";

async function resetOf(context: Context, state: TripState): Promise<{ patch: Patch; impact: Impact[] }> {
  const patch = resetPatch(state.trip, state.trip.published ?? (await tripAt(context, state, 1)).plan);
  return { patch, impact: impactOfPatch(state.trip, patch) };
}

/** Previews the records that a reset would delete or affect. */
export async function resetImpact(context: Context, actor: Actor, slug: string): Promise<Impact[]> {
  return (await resetOf(context, await openTrip(context, actor, slug))).impact;
}

/** Resets to the published edition, or else to revision 1. The impact must be confirmed. */
export function resetTrip(
  context: Context,
  actor: Actor,
  slug: string,
  { requestId, confirmed = [] }: { requestId: string; confirmed?: string[] },
): Promise<CommitResult> {
  return commit(context, actor, { slug, requestId }, async (state) => {
    const { patch, impact } = await resetOf(context, state);
    if (!isConfirmed(impact, confirmed)) throw unconfirmed(impact);
    return { patch, source: { kind: "reset" } };
  });
}
