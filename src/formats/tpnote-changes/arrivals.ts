// Positions for the stops and notes that a change set creates or moves. They are placed by the start times that the day
// will have once the whole set is applied. Other entries keep their order.
import type { Position } from "../../trip/engine/operation.ts";
import { indexByTime, type TimedEntry } from "../../trip/engine/place-entries.ts";
import { byRank, entriesOf, isScheduled } from "../../trip/queries.ts";
import type { EntryTable, ProjectedPlan } from "./projected-plan.ts";
import type { ResolvedChange } from "./resolve.ts";

/** How many predecessors a position names, in case the nearest are not applied. */
const ANCHORS = 12;

interface ProjectedEntry extends TimedEntry {
  id: string;
  rank: number;
}

function projectEntry(projected: ProjectedPlan, table: EntryTable, id: string): ProjectedEntry {
  const stop = table === "stops" ? projected.record(table, id) : undefined;
  const inBackground =
    projected.given(table, id, "timelineRole") === "Background Context" || projected.given(table, id, "allDay");
  return {
    id,
    rank: Number(projected.given(table, id, "orderRank") ?? projected.record(table, id)?.rank ?? 0),
    start: projected.startOf(table, id),
    isLoose: table !== "stops" || Boolean(inBackground) || (stop !== undefined && !isScheduled(stop)),
    isFloating: stop !== undefined && stop.pin === undefined && projected.given(table, id, "startTime") === undefined,
  };
}

/** Whether the set gives the record a rank, which then decides its place. */
export function isRanked(projected: ProjectedPlan, { subject }: ResolvedChange): boolean {
  return projected.given(subject.table, subject.id, "orderRank") !== undefined;
}

/** The position for each creation and move that ends on a day. They must be applied in this order, after reorderings. */
export function positionsOf(steps: readonly ResolvedChange[], projected: ProjectedPlan): Map<ResolvedChange, Position> {
  const arriving = steps.filter((step) => {
    const { table, id } = step.subject;
    return (table === "stops" || table === "notes") && projected.placing(table, id) === step && step.links.day;
  });
  const entryFor = ({ subject }: ResolvedChange): ProjectedEntry =>
    projectEntry(projected, subject.table as EntryTable, subject.id);
  const days = new Map<string | undefined, ProjectedEntry[]>();
  for (const dayId of new Set(arriving.map(({ links }) => links.day))) {
    const staying = entriesOf(projected.plan, dayId).filter(
      ({ table, record }) => !projected.placing(table, record.id),
    );
    days.set(
      dayId,
      staying.map(({ table, record }) => projectEntry(projected, table, record.id)),
    );
  }
  for (const step of arriving) if (isRanked(projected, step)) days.get(step.links.day)?.push(entryFor(step));
  for (const entries of days.values()) entries.sort(byRank);

  const positions = new Map<ResolvedChange, Position>();
  for (const step of arriving.filter((step) => !isRanked(projected, step))) {
    const entries = days.get(step.links.day) ?? [];
    const entry = entryFor(step);
    const index = indexByTime(entries, entry);
    const before = entries.slice(Math.max(0, index - ANCHORS), index).map(({ id }) => id);
    positions.set(step, entry.start === undefined ? "end" : before.reverse());
    entries.splice(index, 0, entry);
  }
  return positions;
}
