// Where the stops and notes that a set creates or moves go in their day: by their final start times, among the final
// start times of the rest. Nothing that stays changes place.
import type { Position } from "../../trip/engine/operation.ts";
import { byRank, entriesOf, isScheduled } from "../../trip/queries.ts";
import type { EntryTable, Outlook } from "./outlook.ts";
import type { Step } from "./resolve.ts";

/** How many predecessors a position names, in case the nearest are not applied. */
const ANCHORS = 12;

interface Slot {
  id: string;
  rank: number;
  start?: number;
  /** Only the stops that take time are sure to be in the order of their times. */
  scheduled: boolean;
  floating: boolean;
}

function slotOf(outlook: Outlook, table: EntryTable, id: string): Slot {
  const stop = table === "stops" ? outlook.record(table, id) : undefined;
  const inBackground =
    outlook.given(table, id, "timelineRole") === "Background Context" || outlook.given(table, id, "allDay");
  return {
    id,
    rank: Number(outlook.given(table, id, "orderRank") ?? outlook.record(table, id)?.rank ?? 0),
    start: outlook.startOf(table, id),
    scheduled: table === "stops" && !inBackground && (!stop || isScheduled(stop)),
    floating: stop !== undefined && stop.pin === undefined && outlook.given(table, id, "startTime") === undefined,
  };
}

function indexFor(slots: readonly Slot[], { start, floating }: Slot): number {
  if (start === undefined) return slots.length;
  // At equal times a pinned newcomer goes before an unpinned stop, which can make way for it.
  const isLater = (slot: Slot | undefined): boolean =>
    slot?.start !== undefined && (slot.start > start || (slot.start === start && slot.floating && !floating));
  const next = slots.findIndex((slot) => slot.scheduled && isLater(slot));
  let index = next < 0 ? slots.length : next;
  while (!slots[index - 1]?.scheduled && isLater(slots[index - 1])) index--;
  return index;
}

/** Whether the set gives the record a rank, which then decides its place. */
export function isRanked(outlook: Outlook, { subject }: Step): boolean {
  return outlook.given(subject.table, subject.id, "orderRank") !== undefined;
}

/** The position for each creation and move that ends on a day. They must be applied in this order, after reorderings. */
export function positionsOf(steps: readonly Step[], outlook: Outlook): Map<Step, Position> {
  const arriving = steps.filter((step) => {
    const { table, id } = step.subject;
    return (table === "stops" || table === "notes") && outlook.placing(table, id) === step && step.links.day;
  });
  const slotFor = ({ subject }: Step): Slot => slotOf(outlook, subject.table as EntryTable, subject.id);
  const days = new Map<string | undefined, Slot[]>();
  for (const dayId of new Set(arriving.map(({ links }) => links.day))) {
    const staying = entriesOf(outlook.plan, dayId).filter(({ table, record }) => !outlook.placing(table, record.id));
    days.set(
      dayId,
      staying.map(({ table, record }) => slotOf(outlook, table, record.id)),
    );
  }
  for (const step of arriving) if (isRanked(outlook, step)) days.get(step.links.day)?.push(slotFor(step));
  for (const slots of days.values()) slots.sort(byRank);

  const positions = new Map<Step, Position>();
  for (const step of arriving.filter((step) => !isRanked(outlook, step))) {
    const [slots, slot] = [days.get(step.links.day) ?? [], slotFor(step)];
    const index = indexFor(slots, slot);
    const before = slots.slice(Math.max(0, index - ANCHORS), index).map(({ id }) => id);
    positions.set(step, slot.start === undefined ? "end" : before.reverse());
    slots.splice(index, 0, slot);
  }
  return positions;
}
