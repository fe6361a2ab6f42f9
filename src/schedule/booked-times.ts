// A booked stop holds its time. Without a fixed time it moves when something before it changes, though no operation
// names it, so only the schedule can tell. Edits, reviews and routing all find that out here.

import { update } from "../trip/edits/basic.ts";
import { applyEdit, type Outcome } from "../trip/engine/apply.ts";
import { type Impact, RETIMES_BOOKED } from "../trip/engine/impact.ts";
import type { Edit, Operation } from "../trip/engine/operation.ts";
import type { Patch, PatchEntry } from "../trip/engine/patch.ts";
import { isPending, isScheduled } from "../trip/queries.ts";
import { lookUp } from "../trip/records/references.ts";
import { pinAt } from "../trip/time/zone.ts";
import type { Plan, Stop, Table, Trip } from "../trip/trip.ts";
import type { TimedStop } from "./timing/day-schedule.ts";
import { scheduleDay } from "./timing/schedule.ts";

export const SHIFTS_BOOKED = "impact.shifts-booked";

/** The times of a stop of the plan. A candidate has none. */
export function timesOf(plan: Plan, stopId: string | undefined): TimedStop | undefined {
  const day = plan.days.get(plan.stops.get(stopId ?? "")?.dayId ?? "");
  return day && scheduleDay(plan, day).stops.find(({ stop }) => stop.id === stopId);
}

const unpinnedByPlan = new WeakMap<Plan, Stop[]>();

/** The booked stops still to come whose time follows from the stops before them. */
function unpinnedBookedStops(plan: Plan): Stop[] {
  let found = unpinnedByPlan.get(plan);
  if (found) return found;
  const booked = new Set<Stop | undefined>();
  for (const stop of plan.stops.values()) if (stop.booked) booked.add(stop);
  for (const { stopId = "" } of plan.bookings.values()) booked.add(plan.stops.get(stopId));
  found = [...booked].filter(
    (stop): stop is Stop => stop?.dayId !== undefined && stop.pin === undefined && isScheduled(stop) && isPending(stop),
  );
  unpinnedByPlan.set(plan, found);
  return found;
}

const TIMING_TABLES: ReadonlySet<Table> = new Set(["info", "phases", "days", "stops", "legs", "places", "rules"]);

/** Only a journey or a stay lets one day's stops affect the times of another. */
function reachesOtherDays({ kind }: Stop): boolean {
  return kind === "travel" || kind === "stay";
}

/** False if the entry cannot move these stops. A review tries hundreds of patches, and must not time the trip for each. */
function mayShift(plan: Plan, entry: PatchEntry, stops: readonly Stop[]): boolean {
  if (entry.published || !TIMING_TABLES.has(entry.table)) return false;
  if (entry.table !== "stops") return true;
  return [entry.before, entry.after].some(
    (changed) =>
      changed?.dayId !== undefined &&
      (reachesOtherDays(changed) ||
        stops.some(({ dayId }) => dayId === changed.dayId) ||
        lookUp(plan.stops, "dayId", changed.dayId).some(reachesOtherDays)),
  );
}

/** Whether the stop was only given, as its fixed time, the time that it already had. */
function isPinnedInPlace(before: Plan, after: Plan, stopId: string): boolean {
  if (before.stops.get(stopId)?.pin !== undefined) return false;
  const [was, now] = [timesOf(before, stopId), timesOf(after, stopId)];
  if (!was || !now || !isScheduled(was.stop) || !isScheduled(now.stop)) return false;
  return was.start === now.start && was.end === now.end && was.endZone === now.endZone;
}

/**
 * Corrects a patch's impact by the schedule: adds the unpinned booked stops that it moves, and drops those that it
 * pins where they are. `after` is the plan with the patch, and is called only if it is needed.
 */
export function withBookedTimes(plan: Plan, patch: Patch, after: () => Plan, impact: Impact[] = []): Impact[] {
  const unpinned = unpinnedBookedStops(plan);
  if (unpinned.length === 0 || !patch.some((entry) => mayShift(plan, entry, unpinned))) return impact;
  const next = after();
  const kept = impact.filter(({ code, record }) => code !== RETIMES_BOOKED || !isPinnedInPlace(plan, next, record.id));
  const named = new Set(kept.flatMap(({ concern, record }) => (concern ? record.id : [])));
  const shifts = unpinned.flatMap(({ id, title }): Impact[] => {
    const [was, now] = [timesOf(plan, id), timesOf(next, id)];
    if (!was || !now || named.has(id) || !isPending(now.stop)) return [];
    // A change of zone keeps either the instant or the clock time, and moves nothing.
    if (was.start === now.start || was.startClock === now.startClock) return [];
    const params = { label: title, from: was.startClock, to: now.startClock };
    const record = { table: "stops", id } as const;
    return [{ key: `${SHIFTS_BOOKED}:stops:${id}`, code: SHIFTS_BOOKED, params, record, concern: "booked" }];
  });
  return [...kept, ...shifts];
}

/** `applyEdit` for an edit that a person or a program makes: it also asks before a booked stop is pushed or pulled. */
export function applyGuardedEdit(trip: Trip, edit: Edit): Outcome {
  return applyEdit(trip, edit, withBookedTimes);
}

/** Fixes each booked stop that `impact` would shift at the time that it has in `plan`. */
export function keepBookedTimes(plan: Plan, impact: readonly Impact[]): Operation[] {
  return impact.flatMap(({ code, record }) => {
    const timed = code === SHIFTS_BOOKED ? timesOf(plan, record.id) : undefined;
    const day = plan.days.get(timed?.stop.dayId ?? "");
    return timed && day ? update("stops", timed.stop, pinAt(timed.start, day.date, timed.zone)) : [];
  });
}
