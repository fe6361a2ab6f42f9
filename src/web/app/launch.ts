import type { TripList } from "../../api/wire.ts";
import { api } from "../data/api/client.ts";
import { Unreachable } from "../data/api/errors.ts";
import { navigate } from "../data/router.tsx";
import { HOME_URL, plannerUrl } from "../data/routes.ts";
import { cachedList } from "../data/sync/trip-cache.ts";
import { localDate } from "../data/trip-dates.ts";

/** On a weak connection, the trips on this device are used after this long. */
const CACHE_FALLBACK_MS = 1500;

function listTrips(): Promise<TripList | undefined> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(cachedList()), CACHE_FALLBACK_MS);
    // The home page reports any other failure.
    api.listTrips().then(resolve, (error) => resolve(error instanceof Unreachable ? cachedList() : undefined));
  });
}

/** Starts the installed app in the trip whose dates include this device's date, with the home page behind it. */
export async function openTripUnderWay(): Promise<void> {
  navigate(HOME_URL, { replace: true });
  const today = localDate();
  const trip = (await listTrips())?.trips.find(
    ({ startDate, endDate, example, damaged }) =>
      !example && !damaged && startDate && endDate && startDate <= today && today <= endDate,
  );
  if (trip) navigate(plannerUrl(trip.slug));
}
