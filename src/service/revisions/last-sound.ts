// Finds the last sound (undamaged) state of a damaged trip.
import type { TripRow } from "../../store/store.ts";
import { applyPatch } from "../../trip/engine/patch.ts";
import { fromData } from "../../trip/records/data.ts";
import { emptyTrip } from "../../trip/trip.ts";
import type { Context } from "../context.ts";
import type { TripAtRevision } from "./trip-cache.ts";

const REVISIONS_AT_ONCE = 200;

interface SoundState extends TripAtRevision {
  /** The time of the revision, if its row can be read. */
  at?: string;
}

async function replayUntilDamage(context: Context, row: TripRow, start: SoundState): Promise<SoundState> {
  const range = { after: start.revision, upTo: Math.min(row.revision, start.revision + REVISIONS_AT_ONCE) };
  const revisions = await context.store.soundRevisions(row.id, range);
  const last = revisions.at(-1);
  if (!last) return start;
  const patch = revisions.flatMap((revision) => revision.patch);
  return replayUntilDamage(context, row, { revision: last.number, at: last.at, trip: applyPatch(start.trip, patch) });
}

/**
 * `history` is the state just before the first damaged revision (revision 0 if that is the first). `latest` is newer if
 * a snapshot or the cache holds a state from after the damage.
 */
export async function findLastSound(
  context: Context,
  row: TripRow,
): Promise<{ history: SoundState; latest: SoundState }> {
  const history = await replayUntilDamage(context, row, { revision: 0, trip: emptyTrip(row.id) });
  const snapshot = await context.store.snapshot(row.id, row.revision);
  let latest = history;
  for (const start of [snapshot && { ...snapshot, trip: fromData(snapshot.trip) }, context.cache.get(row)]) {
    if (start && start.revision > latest.revision) latest = await replayUntilDamage(context, row, start);
  }
  return { history, latest };
}
