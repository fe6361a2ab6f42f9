import type { Place, Plan } from "../../trip/trip.ts";
import type { Finding, TripCheck } from "./finding.ts";

/** Wraps a check that reads only places, caching its findings until the places table changes. */
export function byPlaces(check: (places: Place[]) => Finding[]): TripCheck {
  const checked = new WeakMap<Plan["places"], Finding[]>();
  return ({ places }) => {
    const findings = checked.get(places) ?? check([...places.values()]);
    checked.set(places, findings);
    return findings;
  };
}
