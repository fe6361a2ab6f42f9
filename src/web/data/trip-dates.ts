import type { TripSummary } from "../../api/wire.ts";
import { compareText } from "../../trip/queries.ts";
import { dateAt } from "../../trip/time/zone.ts";

/** The date on this device. */
export function localDate(): string {
  return dateAt(Date.now(), Intl.DateTimeFormat().resolvedOptions().timeZone);
}

/**
 * The trip that the home page leads with: the one under way, else the next to start, else the first that has no dates.
 * A sample leads only when the traveller has no such trip of their own.
 */
export function leadingTrip(trips: readonly TripSummary[], today: string): TripSummary | undefined {
  const order = ({ example, startDate = "9999" }: TripSummary): string => `${Number(example)} ${startDate}`;
  return trips
    .filter(({ damaged, startDate, endDate = startDate }) => !damaged && (endDate === undefined || endDate >= today))
    .sort((a, b) => compareText(order(a), order(b)))[0];
}
