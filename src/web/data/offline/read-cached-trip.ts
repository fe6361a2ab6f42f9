import { applyPatch } from "../../../trip/engine/patch.ts";
import { fromData } from "../../../trip/records/data.ts";
import type { Trip } from "../../../trip/trip.ts";
import { cachedTrip } from "../sync/trip-cache.ts";

/** The trip as this device last saw it on the server, without queued edits. */
export async function readCachedTrip(slug: string): Promise<Trip | undefined> {
  const kept = await cachedTrip(slug);
  const patch = kept?.later.flatMap((later) => later.patch) ?? [];
  return kept && applyPatch(fromData(kept.reply.trip), patch);
}
