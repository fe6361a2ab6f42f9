// How much of a damaged trip can still be read.
import type { TripRow } from "../../store/store.ts";
import { applyPatch } from "../../trip/engine/patch.ts";
import { fromData } from "../../trip/records/data.ts";
import { emptyTrip } from "../../trip/trip.ts";
import type { Context } from "../context.ts";
import type { Folded } from "./trip-cache.ts";

const REVISIONS_AT_ONCE = 200;

interface Sound extends Folded {
  /** The time of the revision, if its row can be read. */
  at?: string;
}

async function foldWhileSound(context: Context, row: TripRow, start: Sound): Promise<Sound> {
  const range = { after: start.revision, upTo: Math.min(row.revision, start.revision + REVISIONS_AT_ONCE) };
  const revisions = await context.store.soundRevisions(row.id, range);
  const last = revisions.at(-1);
  if (!last) return start;
  const patch = revisions.flatMap((revision) => revision.patch);
  return foldWhileSound(context, row, { revision: last.number, at: last.at, trip: applyPatch(start.trip, patch) });
}

/**
 * `history` is the trip just before its first damaged revision, and at revision 0 if that is its first. `latest` is later
 * still if a snapshot, or this process's cache, holds the trip from past the damage.
 */
export async function findLastSound(context: Context, row: TripRow): Promise<{ history: Sound; latest: Sound }> {
  const history = await foldWhileSound(context, row, { revision: 0, trip: emptyTrip(row.id) });
  const snapshot = await context.store.snapshot(row.id, row.revision);
  let latest = history;
  for (const start of [snapshot && { ...snapshot, trip: fromData(snapshot.trip) }, context.cache.get(row)]) {
    if (start && start.revision > latest.revision) latest = await foldWhileSound(context, row, start);
  }
  return { history, latest };
}
