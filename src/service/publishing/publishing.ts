// Approving the working plan as the published edition, and withdrawing it.

import { afterPublishing } from "../../formats/travelpages/publish.ts";
import type { DayChoice } from "../../publish/publication.ts";
import { diffEditions, diffTrips } from "../../trip/engine/patch.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import type { Context } from "../context.ts";
import { isUneditedSince } from "../lookups/routing.ts";
import { refuseProblems } from "../refusals.ts";
import { type Committed, commit } from "../revisions/commit.ts";
import { hasPage } from "./page-state.ts";

export interface PublishRequest {
  requestId: string;
  /** The revision that was previewed. If the trip has moved on from it, nothing is published. */
  revision?: number;
  days?: DayChoice[];
}

/** The pills that were chosen go into the plan, and the plan becomes the edition, in one revision. */
export function publishTrip(context: Context, actor: Actor, slug: string, request: PublishRequest): Promise<Committed> {
  const { requestId, revision: seen, days = [] } = request;
  return commit(context, actor, { slug, requestId }, async (state) => {
    const { trip } = state;
    if (seen !== undefined && !(await isUneditedSince(context, state, seen))) {
      throw new Refusal(message("error.preview-stale"), [], "conflict");
    }
    refuseProblems(
      days.flatMap(({ id }, i) =>
        trip.plan.days.has(id) ? [] : problem(`days[${i}].id`, "problem.no-such-day-id", { id }),
      ),
    );
    const patch = diffTrips(trip, { ...trip, ...afterPublishing(trip, days) });
    return { patch, source: { kind: "publish", ...(!(await hasPage(context, state)) && { page: "online" }) } };
  });
}

export function unpublishTrip(
  context: Context,
  actor: Actor,
  slug: string,
  { requestId }: { requestId: string },
): Promise<Committed> {
  return commit(context, actor, { slug, requestId }, ({ trip }) => ({
    patch: diffEditions(trip.published, null),
    source: { kind: "publish" },
  }));
}
