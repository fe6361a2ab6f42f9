// A booked stop without a fixed time moves when something before it changes, though no change writes to it.
import { scheduleDay } from "../schedule/timing/schedule.ts";
import type { BatchResult } from "../trip/engine/apply.ts";
import type { Impact } from "../trip/engine/impact.ts";
import { applyPatch, type PatchEntry } from "../trip/engine/patch.ts";
import { isBooked, isScheduled } from "../trip/queries.ts";
import type { Day, Plan, Trip } from "../trip/trip.ts";

export const SHIFTS_BOOKED = "impact.shifts-booked";

const daysAtRisk = new WeakMap<Plan, Day[]>();

function daysWithUnpinnedBookings(plan: Plan): Day[] {
  let days = daysAtRisk.get(plan);
  if (!days) {
    const stops = [...plan.stops.values()].filter((s) => s.pin === undefined && isScheduled(s) && isBooked(plan, s));
    days = [...new Set(stops.map(({ dayId }) => dayId))].flatMap((id) => plan.days.get(id ?? "") ?? []);
    daysAtRisk.set(plan, days);
  }
  return days;
}

function mayRetime(plan: Plan, { table, id, before, after, published }: PatchEntry, dayId: string): boolean {
  if (published) return false;
  if (table === "stops") return before?.dayId === dayId || after?.dayId === dayId;
  if (table === "legs") return plan.stops.get((after ?? before)?.fromId ?? "")?.dayId === dayId;
  return table === "days" ? id === dayId : table === "rules" || (table === "places" && before !== undefined);
}

/** Impacts for the unpinned booked stops whose start a patch changes, unless its impact already has them. */
export function shiftedBookings(trip: Trip, { patch, impact, violations }: BatchResult): Impact[] {
  const { plan } = trip;
  const days = daysWithUnpinnedBookings(plan).filter(({ id }) => patch.some((entry) => mayRetime(plan, entry, id)));
  if (days.length === 0 || violations.length > 0) return [];
  const next = applyPatch(trip, patch).plan;
  const named = new Set(impact.filter(({ concern }) => concern).map(({ record }) => record.id));
  return days.flatMap((day) => {
    const booked = scheduleDay(plan, day).stops.filter((timed) => timed.booked && !named.has(timed.stop.id));
    const nextDay = next.days.get(day.id);
    const after = nextDay ? scheduleDay(next, nextDay).stops : [];
    return booked.flatMap(({ stop: { id, title, pin }, start, startClock }): Impact[] => {
      const now = after.find(({ stop }) => stop.id === id);
      if (pin !== undefined || !now || now.start === start) return [];
      const params = { label: title, from: startClock, to: now.startClock };
      const record = { table: "stops", id } as const;
      return [{ key: `${SHIFTS_BOOKED}:stops:${id}`, code: SHIFTS_BOOKED, params, record, concern: "booked" }];
    });
  });
}
