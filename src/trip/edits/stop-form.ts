import { clockOf, DAY_MINUTES, dayOffsetOf, pinAfter } from "../calendar.ts";
import type { Operation } from "../operations/operation.ts";
import { entriesOf } from "../queries.ts";
import type { Plan, Stop } from "../trip.ts";
import { create, moveTo, positionAt, update } from "./basic.ts";

/** A day, or with `null` the tray, and how many of its other stops and notes come before. */
export interface Spot {
  dayId: string | null;
  index: number;
}

/** Where a stop or note is. One that is not in the plan yet is at the end of its day. */
export function spotOf(plan: Plan, { id, dayId }: { id: string; dayId?: string }): Spot {
  const entries = entriesOf(plan, dayId);
  const index = entries.findIndex(({ record }) => record.id === id);
  return { dayId: dayId ?? null, index: index < 0 ? entries.length : index };
}

/** Moves a stop or note earlier or later among those of its day. */
export function nudge(plan: Plan, entry: { id: string; dayId?: string }, steps: number): Operation[] {
  const { dayId, index } = spotOf(plan, entry);
  return [moveTo(plan, [entry.id], dayId, index + steps)];
}

export function addStop(plan: Plan, stop: Stop, { dayId, index }: Spot): Operation[] {
  return [create("stops", { ...stop, dayId: dayId ?? undefined }, positionAt(plan, dayId, index))];
}

/** Sets what a person changed in the stop as they saw it, and moves it if they chose another spot. */
export function reviseStop(plan: Plan, seen: Stop, revised: Stop, spot?: Spot): Operation[] {
  const move = spot && { ...moveTo(plan, [seen.id], spot.dayId, spot.index), was: [seen.dayId ?? null] };
  return [...update("stops", seen, revised), ...(move ? [move] : [])];
}

/**
 * The pin that a typed time of day means. For a stop that was pinned on another date than its day's, it is the nearest
 * to the old pin; else it is on the day itself, or in the small hours after a late stop.
 */
export function pinForClock(clock: number, held: number | undefined, previousStart: number | undefined): number {
  if (held === undefined || dayOffsetOf(held) === 0) return pinAfter(clock, previousStart);
  return clockOf(clock) + Math.round((held - clockOf(clock)) / DAY_MINUTES) * DAY_MINUTES;
}
