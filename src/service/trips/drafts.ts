// The working plan as one Travelpages draft, read and written whole.

import { PLANNER_VERSIONS } from "../../formats/names.ts";
import { read } from "../../formats/travelpages-planner/read-draft.ts";
import { write } from "../../formats/travelpages-planner/write-draft.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import type { JsonObject } from "../../trip/json.ts";
import { message, Refusal } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import type { Context } from "../context.ts";
import { isUneditedSince } from "../lookups/routing.ts";
import { patchOf } from "../refusals.ts";
import { commit } from "../revisions/commit.ts";
import { openRevision, openTrip, type TripState } from "../revisions/state.ts";

interface Envelope {
  schemaVersion: typeof PLANNER_VERSIONS.envelope;
  revision: number;
  draft: JsonObject;
}

function envelopeOf(context: Context, { trip, slug, revision }: TripState): Envelope {
  return {
    schemaVersion: PLANNER_VERSIONS.envelope,
    revision,
    draft: write(trip, { slug, revision, now: context.now() }),
  };
}

export async function readDraft(context: Context, actor: Actor, slug: string): Promise<Envelope> {
  return envelopeOf(context, await openTrip(context, actor, slug));
}

/** Applies the whole draft without a review. Refused if the trip was edited after `baseRevision`. */
export async function saveDraft(
  context: Context,
  actor: Actor,
  slug: string,
  { baseRevision, draft }: { baseRevision: number; draft: JsonObject },
): Promise<Envelope> {
  const { newest } = await commit(context, actor, { slug, requestId: context.newId() }, async (state) => {
    const { trip, revision } = state;
    if (!(await isUneditedSince(context, state, baseRevision))) {
      throw new Refusal(message("error.draft-stale", { base: baseRevision, newest: revision }), [], "conflict");
    }
    const { about, propose } = read(draft, {});
    if (about.slug !== slug) throw new Refusal(message("error.other-trip", { title: infoOf(trip.plan).title }));
    const operations = propose({ trip, base: trip, deletedRecords: new Map(), slug }).flatMap(
      (change) => change.operations,
    );
    return { patch: patchOf(applyEdit(trip, { operations, confirmed: "all" })), source: { kind: "edit" } };
  });
  return envelopeOf(context, await openRevision(context, actor, slug, newest));
}
