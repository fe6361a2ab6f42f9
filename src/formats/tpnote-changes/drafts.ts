// One draft for each change, in an order in which they can be applied.
import type { Action, ChangeDraft, MergeContext } from "../../review/change.ts";
import { scheduleDay } from "../../schedule/timing/schedule.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import type { Operation, Position } from "../../trip/engine/operation.ts";
import { nextRank } from "../../trip/queries.ts";
import { type Trip, tableOf } from "../../trip/trip.ts";
import { isRanked, positionsOf } from "./arrivals.ts";
import { create } from "./create.ts";
import type { ChangeAction } from "./entities.ts";
import { dateIn, type EntryTable, ProjectedPlan } from "./projected-plan.ts";
import type { ResolvedChange } from "./resolve.ts";
import { link, move, reorder, update } from "./update.ts";

const ACTION_OF: Record<ChangeAction, Action> = {
  create: "add",
  update: "update",
  link: "update",
  move: "move",
  reorder: "move",
  delete: "delete",
};

/**
 * The order of application: new days and places, days' dates and zones, positions within days, other updates, then
 * deletions.
 */
function stageOf(step: ResolvedChange, projected: ProjectedPlan): number {
  const { entity, action, values } = step;
  if (action === "delete") return 9;
  if (action === "create" && (entity === "day" || entity === "place")) return 0;
  if (action === "update" && entity === "day" && !("title" in values)) return "date" in values ? 1 : 2;
  if (action === "reorder") return 5;
  if (action === "update" || action === "link") return 8;
  if (entity !== "stop" && entity !== "note") return 7;
  const isLast = projected.placing(step.subject.table as EntryTable, step.subject.id) === step;
  if (isLast && !isRanked(projected, step)) return 6;
  return action === "create" ? 3 : 4;
}

/** Leaves out the creations and moves that an earlier import of the set has already applied. */
function pending(steps: readonly ResolvedChange[], context: MergeContext): ResolvedChange[] {
  const { trip } = context;
  const all = new ProjectedPlan(steps, context);
  return steps.filter(({ action, subject: { table, id } }) => {
    const exists = tableOf(trip, table).has(id);
    if (action === "create") return !exists;
    if (action !== "move" || !exists) return true;
    return all.dayOf(table as EntryTable, id) !== all.record(table as EntryTable, id)?.dayId;
  });
}

export function draftsOf(requested: readonly ResolvedChange[], context: MergeContext): ChangeDraft[] {
  const steps = pending(requested, context);
  const projected = new ProjectedPlan(steps, context);
  const positions = positionsOf(steps, projected);
  const { days, places } = context.trip.plan;
  const firstRank = Math.max(nextRank(days.values()), nextRank(places.values()));

  const operationsOf = (step: ResolvedChange, i: number): Operation[] => {
    const position: Position = positions.get(step) ?? (step.links.day === undefined ? "end" : "time");
    if (step.action === "create") return create(step, projected, { position, rank: firstRank + i });
    if (step.action === "update") return update(step, projected);
    if (step.action === "move") return move(step, projected, position);
    if (step.action === "reorder") return reorder(step, projected);
    return step.action === "link" ? link(step) : [{ op: "remove", ...step.subject }];
  };
  const stages = new Map(steps.map((step) => [step, stageOf(step, projected)]));
  const drafts = steps
    .toSorted((a, b) => (stages.get(a) ?? 0) - (stages.get(b) ?? 0))
    .map((step, i): ChangeDraft => {
      const { id, subject, reason, path } = step;
      const needs = dependenciesOf(step, projected);
      const operations = operationsOf(step, i);
      return {
        id,
        action: ACTION_OF[step.action],
        subject,
        operations,
        path,
        ...(reason && { reason }),
        ...(needs.length > 0 && { needs }),
      };
    });
  return withoutRedundantTimes(drafts, projected, context.trip);
}

/**
 * The changes that a new time depends on to land on the right date: the record's move, and its day's new date or zone.
 */
function dependenciesOf({ action, subject, values }: ResolvedChange, projected: ProjectedPlan): string[] {
  const { table, id } = subject;
  const time = values.startTime ?? values.endTime ?? values.time;
  if (time === undefined || (table !== "stops" && table !== "notes")) return [];
  const dayId = projected.dayOf(table, id);
  const day = projected.record("days", dayId);
  const final = projected.calendar(dayId);
  const from = projected.record("days", projected.record(table, id)?.dayId) ?? day;
  // A stop's time is applied as an instant, but a note's as a clock time of its final day.
  if (table === "stops" && from && dateIn(time, from.zone) === from.date && action !== "create") return [];
  const redating = projected
    .stepsOf("days", dayId)
    .filter((step) => step.action === "update")
    .filter(
      (step) =>
        ("date" in step.values && day?.date !== final.date) ||
        ("timeZoneIdentifier" in step.values && day?.zone !== final.zone && table === "notes"),
    );
  const placing = projected.placing(table, id);
  return [...redating, ...(placing?.action === "move" && action !== "create" ? [placing] : [])].map((step) => step.id);
}

/** Leaves out updates that set an unpinned stop to the time that it has anyway, so that it stays unpinned. */
function withoutRedundantTimes(drafts: ChangeDraft[], projected: ProjectedPlan, trip: Trip): ChangeDraft[] {
  const restates = ({ action, operations: [operation] }: ChangeDraft): boolean => {
    if (action !== "update" || operation?.op !== "retime") return false;
    const timed = projected.timed(operation.id);
    const isUnpinned = timed !== undefined && timed.stop.pin === undefined;
    return isUnpinned && (operation.start ?? timed.start) === timed.start && (operation.end ?? timed.end) === timed.end;
  };
  const retimed = new Set(
    drafts.filter((d) => d.operations[0]?.op === "retime" && !restates(d)).map((d) => d.subject.id),
  );
  const idle = new Set(drafts.filter((draft) => restates(draft) && !retimed.has(draft.subject.id)));
  if (idle.size === 0) return drafts;
  const operations = drafts.filter((draft) => !idle.has(draft)).flatMap((draft) => draft.operations);
  const outcome = applyEdit(trip, { operations, confirmed: "all" });
  if (outcome.status !== "applied") return drafts;
  const { plan } = outcome.trip;
  return drafts.filter((draft) => {
    const day = idle.has(draft) ? plan.days.get(plan.stops.get(draft.subject.id)?.dayId ?? "") : undefined;
    const after = day && scheduleDay(plan, day).stops.find(({ stop }) => stop.id === draft.subject.id);
    const before = after && projected.timed(draft.subject.id);
    return !after || after.start !== before?.start || after.end !== before.end;
  });
}
