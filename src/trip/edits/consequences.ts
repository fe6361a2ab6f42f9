import { applyEdit } from "../engine/apply.ts";
import type { Operation } from "../engine/operation.ts";
import { daysOf, isBooked, stopsOf, trayOf } from "../queries.ts";
import { type Day, emptyTrip, type Plan, type Stop } from "../trip.ts";
import { create } from "./basic.ts";
import { emptyDay } from "./days.ts";

/** The plan after these operations, or the same plan if they cannot be applied. */
export function planAfter(plan: Plan, operations: Operation[]): Plan {
  const outcome = applyEdit({ ...emptyTrip(""), plan }, { operations, confirmed: "all" });
  return outcome.status === "applied" ? outcome.trip.plan : plan;
}

/** The number of days after these operations, how many are added and cut, and how many stops go to the tray. */
export function tally(plan: Plan, operations: Operation[]): Record<"length" | "adds" | "cuts" | "shelves", number> {
  const next = planAfter(plan, operations);
  const cuts = [...plan.days.keys()].filter((id) => !next.days.has(id)).length;
  const shelves = trayOf(next).length - trayOf(plan).length;
  return { length: next.days.size, adds: next.days.size - plan.days.size + cuts, cuts, shelves };
}

export interface Displaced {
  stop: Stop;
  from: Day;
  /** Its new date. Absent if it would go to the tray. */
  to?: string;
}

/** The booked stops that these operations would take off their dates, in the order of the trip. */
export function displacedBy(plan: Plan, operations: Operation[]): Displaced[] {
  const next = planAfter(plan, operations);
  return daysOf(plan).flatMap((from) =>
    stopsOf(plan, from.id).flatMap((stop) => {
      const now = next.stops.get(stop.id);
      const to = now?.dayId === undefined ? undefined : next.days.get(now.dayId)?.date;
      return now && to !== from.date && isBooked(plan, stop) ? [{ stop, from, to }] : [];
    }),
  );
}

/** Appends moves that return these booked stops to their original dates, creating a day where none is left. */
export function keepingDates(
  plan: Plan,
  operations: Operation[],
  stopIds: ReadonlySet<string>,
  newId: () => string,
): Operation[] {
  const next = planAfter(plan, operations);
  const dayIds = new Map(daysOf(next).map(({ date, id }) => [date, id]));
  const returns = displacedBy(plan, operations).flatMap(({ stop, from }): Operation[] => {
    if (!stopIds.has(stop.id)) return [];
    const known = dayIds.get(from.date);
    const dayId = known ?? newId();
    dayIds.set(from.date, dayId);
    const day = known ? undefined : { ...emptyDay(next, dayId, from.date), zone: from.zone };
    return [...(day ? [create("days", day)] : []), { op: "move", ids: [stop.id], dayId, position: "time" }];
  });
  return [...operations, ...returns];
}
