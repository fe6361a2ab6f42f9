import type { Place, Plan } from "../../trip/trip.ts";
import type { Finding, TripCheck } from "./finding.ts";

/** A check of the places alone, which runs again only when one of them changes. */
export function byPlaces(check: (places: Place[]) => Finding[]): TripCheck {
  const checked = new WeakMap<Plan["places"], Finding[]>();
  return ({ places }) => {
    const findings = checked.get(places) ?? check([...places.values()]);
    checked.set(places, findings);
    return findings;
  };
}

export function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string | number | undefined): Map<unknown, T[]> {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
