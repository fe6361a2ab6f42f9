// Publishing and unpublishing a trip.

import { afterPublishing } from "../../formats/travelpages/publish.ts";
import type { DayChoice } from "../../publish/publication.ts";
import { diffEditions, diffTrips } from "../../trip/engine/patch.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import type { PagePhoto } from "../../trip/records/info.ts";
import type { Context } from "../context.ts";
import { isUneditedSince } from "../lookups/routing.ts";
import { refuseProblems } from "../refusals.ts";
import { type CommitResult, commit } from "../revisions/commit.ts";
import { hasPage } from "./page-state.ts";

export interface PublishRequest {
  requestId: string;
  /** The revision that was previewed. Publishing is refused if the trip was edited since. */
  revision?: number;
  days?: DayChoice[];
  /** Replaces the photos that were chosen before. */
  photos?: PagePhoto[];
}

/** Saves the chosen day pills and photos to the plan and copies the plan to the edition, in one revision. */
export function publishTrip(
  context: Context,
  actor: Actor,
  slug: string,
  request: PublishRequest,
): Promise<CommitResult> {
  const { requestId, revision: seen, days = [], photos } = request;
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
    const patch = diffTrips(trip, { ...trip, ...afterPublishing(trip, days, photos) });
    return { patch, source: { kind: "publish", ...(!(await hasPage(context, state)) && { page: "online" }) } };
  });
}

export function unpublishTrip(
  context: Context,
  actor: Actor,
  slug: string,
  { requestId }: { requestId: string },
): Promise<CommitResult> {
  return commit(context, actor, { slug, requestId }, ({ trip }) => ({
    patch: diffEditions(trip.published, null),
    source: { kind: "publish" },
  }));
}
