// Turns drag and drop, of one item or a selection, into operations.
import type { Operation } from "../engine/operation.ts";
import { daysOf, entriesOf, phasesOf, stopOrNote } from "../queries.ts";
import type { Plan } from "../trip.ts";
import { moveTo, stopAt } from "./basic.ts";
import { moveDay, movePhase } from "./days.ts";
import { addStop, type DayPosition, dayPositionOf } from "./stop-form.ts";

/** Someitem that can be dragged. An `entry` is a stop or a note. */
export interface Movable {
  kind: "entry" | "place" | "day" | "phase";
  id: string;
}

/** The ids, in order, of the item's siblings at the drop target. `dayId` matters only for an entry or a place. */
export function siblingsAt(plan: Plan, { kind, id }: Movable, dayId: DayPosition["dayId"]): string[] {
  if (kind === "day" || kind === "phase") {
    return (kind === "day" ? daysOf(plan) : phasesOf(plan)).map((record) => record.id).filter((other) => other !== id);
  }
  const records = entriesOf(plan, dayId ?? undefined).map(({ record }) => record);
  return records.map((record) => record.id).filter((other) => kind === "place" || other !== id);
}

/** The item's present position. Undefined for a place, and for a deleted record. */
export function originOf(plan: Plan, { kind, id }: Movable): DayPosition | undefined {
  if (kind === "place") return undefined;
  if (kind === "entry") {
    const entry = stopOrNote(plan, id);
    return entry && dayPositionOf(plan, entry);
  }
  const index = (kind === "day" ? daysOf(plan) : phasesOf(plan)).findIndex((record) => record.id === id);
  return index < 0 ? undefined : { dayId: null, index };
}

/** Whether the item can go to the tray. A note cannot, as it always has a day. */
export function canMoveToTray(plan: Plan, { kind, id }: Movable): boolean {
  return kind === "place" || (kind === "entry" && plan.stops.has(id));
}

/** The operations for dropping an item at a position. A dropped place becomes a stop with the id `newId`. */
export function dropAt(plan: Plan, item: Movable, position: DayPosition, newId: string): Operation[] {
  if (item.kind === "place") {
    const place = plan.places.get(item.id);
    return place ? addStop(plan, stopAt(place, newId), position) : [];
  }
  const origin = originOf(plan, item);
  if (!origin || (origin.dayId === position.dayId && origin.index === position.index)) return [];
  if (item.kind === "entry") return [moveTo(plan, [item.id], position.dayId, position.index)];
  return (item.kind === "day" ? moveDay : movePhase)(plan, item.id, position.index);
}

/** Sorts stop and note ids by day, with the tray last. Ids of deleted records are dropped. */
export function inTripOrder(plan: Plan, ids: ReadonlySet<string>): string[] {
  const used = new Set([...ids].map((id) => stopOrNote(plan, id)?.dayId));
  return [...daysOf(plan).map(({ id }) => id), undefined]
    .filter((dayId) => used.has(dayId))
    .flatMap((dayId) => entriesOf(plan, dayId).map(({ record }) => record.id))
    .filter((id) => ids.has(id));
}

/** The selected ids that can move to this day or the tray, in trip order. Notes cannot go to the tray. */
export function groupFor(plan: Plan, ids: ReadonlySet<string>, dayId: DayPosition["dayId"]): string[] {
  return inTripOrder(plan, ids).filter((id) => dayId !== null || canMoveToTray(plan, { kind: "entry", id }));
}
