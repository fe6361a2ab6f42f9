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
