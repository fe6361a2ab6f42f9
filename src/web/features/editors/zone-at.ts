import { isPlaceOf, loadAirports } from "../../../schedule/places/airports.ts";
import { isLocated } from "../../../trip/queries.ts";
import { isZone } from "../../../trip/time/zone.ts";
import type { Place } from "../../../trip/trip.ts";

/** The time zone at a place. The boundary data is fetched on first use; if that fails, the result is undefined. */
export async function zoneAt(place: Place | undefined): Promise<string | undefined> {
  if (!isLocated(place)) return undefined;
  const airports = place.category === "airport" ? await loadAirports().catch(() => undefined) : undefined;
  const airport = airports?.get(/\(([A-Z]{3})\)/.exec(place.name)?.[1] ?? "");
  if (airport && isPlaceOf(airport, place)) return airport.zone;
  const table = await import("@photostructure/tz-lookup").catch(() => undefined);
  const zone = table?.default(place.latitude, place.longitude);
  return zone && isZone(zone) ? zone : undefined;
}
