// Follows the traveller from one time zone to the next by their journeys.

import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { pushTo } from "../../trip/groups.ts";
import { daysBetween } from "../../trip/time/dates.ts";
import { instantOf } from "../../trip/time/zone.ts";
import type { Plan } from "../../trip/trip.ts";

/** A journey that ends in another zone than it starts in. */
export interface ZoneChange {
  date: string;
  departs: number;
  arrives: number;
  from: string;
  to: string;
}

/** The plan's changes of zone and the `incoming` ones, by date and in order. */
export function zoneChangesByDate(plan: Plan, incoming: readonly ZoneChange[]): Map<string, ZoneChange[]> {
  const planned = scheduleOf(plan).flatMap(({ day: { date }, stops }) =>
    stops.map(({ start, end, zone, endZone }) => ({ date, departs: start, arrives: end, from: zone, to: endZone })),
  );
  const byDate = new Map<string, ZoneChange[]>();
  const changes = [...planned, ...incoming].filter(({ from, to }) => from !== to);
  for (const change of changes.sort((a, b) => a.departs - b.departs)) pushTo(byDate, change.date, change);
  return byDate;
}

/**
 * The zone that a day's journeys have reached by this clock time, if one has left. Flying west, a clock time can come
 * both before the departure and after the arrival. It then counts as after only on the way to the trip's `mainZone`.
 */
export function zoneReached(changes: readonly ZoneChange[], minutes: number, mainZone?: string): string | undefined {
  return changes.findLast(
    ({ date, departs, arrives, from, to }) =>
      instantOf(date, minutes, from) > departs || (to === mainZone && instantOf(date, minutes, to) >= arrives),
  )?.to;
}

/** The zone in which most nights are spent, given the zone in which each of some dates ends, in order. */
export function zoneOfMostNights(ends: readonly { date: string; zone: string }[]): string | undefined {
  const nights = new Map<string, number>();
  for (const [i, { date, zone }] of ends.entries())
    nights.set(zone, (nights.get(zone) ?? 0) + Math.max(1, daysBetween(date, ends[i + 1]?.date ?? date)));
  return [...nights].sort((a, b) => b[1] - a[1])[0]?.[0];
}
