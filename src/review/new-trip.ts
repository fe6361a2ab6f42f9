import { bookingsOf } from "../schedule/commitments.ts";
import { diffTrips } from "../trip/engine/patch.ts";
import { derivedId } from "../trip/ids.ts";
import { message } from "../trip/message.ts";
import { daysOf, infoOf, trayOf } from "../trip/queries.ts";
import { ticketIdsOf } from "../trip/records/attachments.ts";
import { emptyTrip, ONLY, type Trip } from "../trip/trip.ts";
import type { Change, Difference } from "./change.ts";

/** A new trip is one change, applied to the empty trip. `source` identifies the document and how it was read. */
export function newTripChange(trip: Trip, source: unknown): Change {
  const { plan } = trip;
  const days = daysOf(plan);
  const first = days[0];
  const last = days.at(-1);
  const sizes = {
    days: days.length,
    stops: plan.stops.size - trayOf(plan).length,
    places: plan.places.size,
    bookings: bookingsOf(plan).length,
    expenses: trip.log.expenses.size,
    tickets: new Set(ticketIdsOf(plan.bookings)).size,
  };
  const counts = Object.entries(sizes).flatMap(([name, count]) =>
    count > 0 ? [message(`count.${name}`, { count })] : [],
  );
  const differences: Difference[] = [
    ...(first && last
      ? [{ field: message("field.dates"), after: message("value.dates", { first: first.date, last: last.date }) }]
      : []),
    ...(counts.length > 0 ? [{ field: message("field.contents"), after: counts }] : []),
  ];
  return {
    id: "new-trip",
    action: "add",
    subject: { table: "info", id: ONLY },
    operations: [{ op: "patch", patch: diffTrips(emptyTrip(trip.id), trip) }],
    summary: message("change.new-trip", { label: infoOf(plan).title }),
    differences,
    impact: [],
    needs: [],
    flags: [],
    selected: true,
    seen: derivedId(source),
  };
}
