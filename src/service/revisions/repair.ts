// Repairs a damaged trip by returning to its last sound (undamaged) revision.

import { diffTrips } from "../../trip/engine/patch.ts";
import { type Actor, DATA_VERSION } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import { may, requireTrip } from "../accounts/access.ts";
import { type Context, timestamp } from "../context.ts";
import { findLastSound } from "./last-sound.ts";

export interface TripCondition {
  title: string;
  damaged: boolean;
  newest: number;
  /** The revision that a repair goes back to. 0 if there is none. */
  lastSound: number;
  lastSoundAt?: string;
  mayRepair: boolean;
}

/** Checks a trip's whole history for damage. */
export async function inspectTrip(context: Context, actor: Actor, slug: string): Promise<TripCondition> {
  const row = await requireTrip(context, actor, slug, "attend");
  const { history, latest } = await findLastSound(context, row);
  return {
    title: latest.revision > 0 ? infoOf(latest.trip.plan).title : slug,
    damaged: row.damaged ?? history.revision < row.revision,
    newest: row.revision,
    lastSound: latest.revision,
    lastSoundAt: latest.at,
    mayRepair: latest.revision > 0 && may(actor, "manage", row),
  };
}

/**
 * Refuses if the last sound revision is older than `agreed`, the one that the person confirmed. Leaves an undamaged
 * trip as it is.
 */
export async function repairTrip(
  context: Context,
  actor: Actor,
  slug: string,
  agreed: number,
): Promise<{ slug: string; newest: number }> {
  const row = await requireTrip(context, actor, slug, "manage");
  const { history, latest } = await findLastSound(context, row);
  if (history.revision === row.revision) {
    if (row.damaged) await context.store.clearDamage(row.id);
    return { slug, newest: row.revision };
  }
  if (latest.revision === 0) throw new Refusal(message("error.nothing-sound", { slug }), [], "conflict");

  const number = history.revision + 1;
  const header = { trip: row.id, number, version: DATA_VERSION, requestId: context.newId(), at: timestamp(context) };
  // A discarded revision may have unpublished the page, so the page goes offline.
  const source = { kind: "repair", revision: latest.revision, page: "offline" } as const;
  const revision = { ...header, actor, source, patch: diffTrips(history.trip, latest.trip) };
  if (latest.revision < agreed || !(await context.store.replaceDamaged(row, revision))) {
    throw new Refusal(message("error.repair-stale"), [], "conflict");
  }
  context.watchers.check(row.id);
  return { slug, newest: number };
}
