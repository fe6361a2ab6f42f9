import { groupsOf } from "../../trip/groups.ts";
import { isLocated } from "../../trip/queries.ts";
import { bareName } from "../../trip/text/names.ts";
import type { Place } from "../../trip/trip.ts";
import { metersBetween } from "../places/geo.ts";
import type { Finding } from "./finding.ts";
import { cachedByPlaces } from "./finding.ts";

/** Kept small, because two branches of a chain can be in one street. */
const SAME_SPOT_METERS = 100;
/** Caps the comparisons for each place, so that many places with one name do not take quadratic time. */
const MOST_COMPARED = 50;

const names = new WeakMap<Place, string>();

function nameOf(place: Place): string | undefined {
  const bare = names.get(place) ?? bareName(place.name);
  names.set(place, bare);
  return bare || undefined;
}

function idOf({ provider, providerId, googlePlaceId }: Place): string | undefined {
  return googlePlaceId ?? (providerId && `${provider}:${providerId}`);
}

/** True if nothing distinguishes two places that have the same name. */
function areAlike(a: Place, b: Place): boolean {
  if (isLocated(a) && isLocated(b)) return metersBetween(a, b) <= SAME_SPOT_METERS;
  return a.kind === b.kind && (["address", "areaId"] as const).every((key) => !a[key] || !b[key] || a[key] === b[key]);
}

/** Places that were entered twice. Each finding is about the later record. */
export const duplicatePlaces = cachedByPlaces((places) => {
  const twins = new Map<Place, Place>();
  for (const keyOf of [nameOf, idOf]) {
    for (const group of groupsOf(places, keyOf).values()) {
      for (const [i, place] of group.length > 1 ? group.entries() : []) {
        const twin = group.slice(0, Math.min(i, MOST_COMPARED)).find((one) => keyOf === idOf || areAlike(one, place));
        if (twin) twins.set(place, twin);
      }
    }
  }
  return [...twins].map(
    ([place, twin]): Finding => ({
      code: "duplicate",
      severity: "warning",
      params: { label: place.name, other: twin.name, ...(place.name === twin.name && { context: "same" }) },
      records: [place, twin].map(({ id }) => ({ table: "places", id })),
    }),
  );
});
