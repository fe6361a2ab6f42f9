// Proposal changes to order and dates. They use the same edit functions as the planner.
import type { ChangeDraft } from "../../review/change.ts";
import { dayByContent, dayValue } from "../../review/values.ts";
import { after } from "../../trip/edits/basic.ts";
import { changeDates, likelyDates } from "../../trip/edits/dates.ts";
import type { Operation, Position } from "../../trip/engine/operation.ts";
import { message } from "../../trip/message.ts";
import { daysOf, entriesOf, phasesOf } from "../../trip/queries.ts";
import type { Values } from "../../trip/records/values.ts";
import { addDays, daysBetween } from "../../trip/time/dates.ts";
import type { Plan } from "../../trip/trip.ts";
import type { ProposalScope } from "./scope.ts";

/** A draft without its id. One proposed change can produce several. */
export type DraftPart = Pick<ChangeDraft, "action" | "subject" | "operations" | "flags" | "summary" | "differences">;

/**
 * Where a stop or note goes. `dayId` is `null` for the tray. If it is undefined, the day is that of the `after` record,
 * or else `currentDayId`.
 */
export function positionOf(
  scope: ProposalScope,
  given: { id: string; dayId?: string | null; currentDayId?: string; after?: string },
  path: string,
): { dayId: string | null; position: Position } | undefined {
  const dayId = given.dayId === undefined ? (given.currentDayId ?? null) : given.dayId;
  if (given.after === undefined) return { dayId, position: "time" };
  if (given.after === "start" || given.after === "end") return { dayId, position: given.after === "end" ? "end" : [] };
  const anchor = scope.find(["stops", "notes"], given.after, path);
  if (anchor === undefined) return undefined;
  const anchorDayId = (scope.batch.get("stops", anchor) ?? scope.batch.get("notes", anchor))?.dayId ?? null;
  if (anchor === given.id) return void scope.problems.add(path, "proposal.after-itself");
  if (given.dayId !== undefined && anchorDayId !== given.dayId) {
    return void scope.problems.add(path, "proposal.after-elsewhere", { id: given.after });
  }
  const ids = entriesOf(scope.batch, anchorDayId ?? undefined).flatMap(({ record }) =>
    record.id === given.id ? [] : record.id,
  );
  return { dayId: anchorDayId, position: after(ids.slice(0, ids.indexOf(anchor) + 1)) };
}

/** The index of a day or phase that is placed after `given`. */
export function indexAfter(
  scope: ProposalScope,
  table: "days" | "phases",
  id: string,
  given: string,
  path: string,
): number | undefined {
  const others = (table === "days" ? daysOf : phasesOf)(scope.batch).filter((other) => other.id !== id);
  if (given === "start" || given === "end") return given === "start" ? 0 : others.length;
  const anchor = scope.find([table], given, path);
  if (anchor === id) return void scope.problems.add(path, "proposal.after-itself");
  return anchor === undefined ? undefined : others.findIndex((other) => other.id === anchor) + 1;
}

/** The old and new date of every day that the operations move, so that the review shows them all. */
export function newDatesIn(plan: Plan, operations: readonly Operation[]): NonNullable<DraftPart["differences"]> {
  return operations.flatMap((operation) => {
    const day = operation.op === "set" && operation.table === "days" && plan.days.get(operation.id);
    if (!day || typeof operation.values.date !== "string") return [];
    const field = dayByContent(plan, day);
    return { field, before: dayValue(day.date), after: dayValue(operation.values.date) };
  });
}

/** Gives the trip new dates. A new start alone moves the whole trip. */
export function redate(plan: Plan, values: Values, newId: () => string): Omit<DraftPart, "subject"> {
  const days = daysOf(plan);
  const given = values as { startDate?: string | null; endDate?: string | null };
  const first = days[0]?.date;
  const last = days.at(-1)?.date;
  const startDate = given.startDate ?? first ?? given.endDate ?? "";
  const endDate = given.endDate ?? (first && last ? addDays(last, daysBetween(first, startDate)) : startDate);
  const dates = message("value.dates", { first: startDate, last: endDate });
  return {
    action: "update",
    operations: changeDates(plan, likelyDates(plan, { startDate, endDate }), newId),
    summary: message("proposal.redate"),
    differences: [
      {
        field: message("field.dates"),
        ...(first && last && { before: message("value.dates", { first, last }) }),
        after: dates,
      },
    ],
  };
}
