import {
  type Booking,
  type Lists,
  type LogTable,
  listsOf,
  logOf,
  type Plan,
  type PlanTable,
  planOf,
  type Trip,
} from "../trip.ts";
import { remember } from "./raw.ts";

/** A trip as JSON. */
export interface TripData {
  id: string;
  plan: Lists<PlanTable>;
  published: Lists<PlanTable> | null;
  log: Lists<LogTable>;
}

export function toData({ id, plan, published, log }: Trip): TripData {
  return { id, plan: listsOf(plan), published: published && listsOf(published), log: listsOf(log) };
}

/** Release 0.1.0 stored `statedEnd` under `raw.confirmation`. Any other booking is returned as it is. */
export function upgradeBooking(booking: Booking): Booking {
  const statedEnd = booking.raw?.confirmation?.[0]?.raw;
  return typeof statedEnd === "string" ? remember({ ...booking, statedEnd }, "confirmation", []) : booking;
}

function upgradedPlan(lists: Lists<PlanTable>): Plan {
  return planOf({ ...lists, bookings: lists.bookings?.map(upgradeBooking) });
}

export function fromData({ id, plan, published, log }: TripData): Trip {
  return { id, plan: upgradedPlan(plan), published: published && upgradedPlan(published), log: logOf(log) };
}
