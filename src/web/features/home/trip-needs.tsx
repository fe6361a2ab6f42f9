import type { ReactNode } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import { fromData } from "../../../trip/records/data.ts";
import type { Trip } from "../../../trip/trip.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { readCachedTrip } from "../../data/offline/read-cached-trip.ts";
import { NeedList } from "../../ui/trip/need-list.tsx";

/** Loads the whole trip, from this device if the server is unreachable, and lists what it needs. */
export function TripNeeds({ trip: { slug, revision, role } }: { trip: TripSummary }): ReactNode {
  const load = (): Promise<Trip | undefined> =>
    api.openTrip(slug).then(
      ({ trip }) => fromData(trip),
      () => readCachedTrip(slug),
    );
  const { value } = useFetched(revision, load, { keepPreviousData: true, compare: Object.is });
  return value && <NeedList isShort slug={slug} plan={value.plan} readOnly={role === "viewer"} />;
}
