import { type ReactNode, useEffect, useState } from "react";
import { placesOn } from "../../../../schedule/places/whereabouts.ts";
import { isLocated } from "../../../../trip/queries.ts";
import type { Day, Plan } from "../../../../trip/trip.ts";
import { deferred } from "../../../ui/deferred.tsx";

const ZoneNotice = deferred(async () => (await import("./zone-notice.tsx")).ZoneNotice);

/** Delays the time zone boundary data until the day has rendered and the editors have loaded. */
const LOAD_DELAY_MS = 800;

/** Checks the day's zone, once a day with a located place has been open for a moment. */
export function ZoneCheck({ plan, day }: { plan: Plan; day: Day }): ReactNode {
  const [arrived, setArrived] = useState(false);
  const wanted = arrived || placesOn(plan, [day]).some(isLocated);
  useEffect(() => {
    if (!wanted) return undefined;
    const timer = setTimeout(() => ZoneNotice.preload().then(setArrived), LOAD_DELAY_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  return arrived && <ZoneNotice plan={plan} day={day} onClose={() => setArrived(false)} />;
}
