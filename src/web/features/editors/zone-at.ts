import { isLocated } from "../../../trip/queries.ts";
import { isZone } from "../../../trip/time/zone.ts";
import type { Place } from "../../../trip/trip.ts";

/** The zone that a place lies in. The table of borders is fetched on first use; without it, nothing is known. */
export async function zoneAt(place: Place | undefined): Promise<string | undefined> {
  if (!isLocated(place)) return undefined;
  const table = await import("@photostructure/tz-lookup").catch(() => undefined);
  const zone = table?.default(place.latitude, place.longitude);
  return zone && isZone(zone) ? zone : undefined;
}
