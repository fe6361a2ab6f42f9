// Converts between screen coordinates and drop positions in the plan.
import { canMoveToTray, type Movable, originOf, siblingsAt } from "../../../../trip/edits/arrange.ts";
import type { DayPosition } from "../../../../trip/edits/stop-form.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { findShown, movableOf } from "../../../ui/trip/drag-attributes.ts";

export interface ScreenPoint {
  x: number;
  y: number;
}

/** A drop position, the element that accepts the drop, and the item next to it, if any. */
export interface DropTarget {
  position: DayPosition;
  zone?: HTMLElement;
  beside?: { item: HTMLElement; after: boolean; across: boolean };
}

const listKind = ({ kind }: Movable): string => (kind === "place" ? "entry" : kind);

const itemsIn = (zone: HTMLElement, movable: Movable): HTMLElement[] => [
  ...zone.querySelectorAll<HTMLElement>(`[data-drag="${listKind(movable)}"]`),
];

/** Whether the item shares its row with a neighbour. */
function sharesRow(items: HTMLElement[], item: HTMLElement): boolean {
  const at = items.indexOf(item);
  const box = item.getBoundingClientRect();
  return [items[at - 1], items[at + 1]].some((other) => {
    const near = other?.getBoundingClientRect();
    return near !== undefined && near.top < box.bottom - 2 && near.bottom > box.top + 2;
  });
}

/** Items are in reading order, so a binary search finds the nearest with few measurements. */
function nearest(items: HTMLElement[], point: ScreenPoint): HTMLElement | undefined {
  const first = items[0]?.getBoundingClientRect();
  const last = items.at(-1)?.getBoundingClientRect();
  if (!first || !last) return undefined;
  const x = point.x;
  const y = Math.min(Math.max(point.y, first.top), last.bottom);
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const box = (items[middle] as HTMLElement).getBoundingClientRect();
    if (y > box.bottom || (y >= box.top && x > box.right)) low = middle + 1;
    else high = middle;
  }
  const distance = (item: HTMLElement): number => {
    const box = item.getBoundingClientRect();
    // Vertical distance weighs far more, so that an item in the same row wins.
    return Math.max(box.left - x, 0, x - box.right) + 1000 * Math.max(box.top - y, 0, y - box.bottom);
  };
  return items.slice(Math.max(0, low - 1), low + 1).sort((a, b) => distance(a) - distance(b))[0];
}

/** The drop target at a point in the viewport, if there is one. */
export function dropTargetAt(plan: Plan, movable: Movable, point: ScreenPoint): DropTarget | undefined {
  const under = document.elementFromPoint(point.x, point.y);
  const zone = under?.closest<HTMLElement>(`[data-drop="${listKind(movable)}"]`);
  if (!zone) return undefined;
  const dayId = zone.dataset.dropDay || null;
  if (movable.kind === "entry" && dayId === null && !canMoveToTray(plan, movable)) return undefined;
  const others = siblingsAt(plan, movable, dayId);
  const items = itemsIn(zone, movable);
  const item = items.find((one) => one.contains(under)) ?? nearest(items, point);
  if (!item) return { position: { dayId, index: others.length }, zone };
  const box = item.getBoundingClientRect();
  const across = sharesRow(items, item);
  const after = across ? point.x > box.left + box.width / 2 : point.y > box.top + box.height / 2;
  const at = others.indexOf(movableOf(item).id);
  const position = at < 0 ? originOf(plan, movable) : { dayId, index: at + Number(after) };
  return position && { position, zone, beside: { item, after, across } };
}

/** The drop target for a position chosen by keyboard. */
export function dropTargetFor(plan: Plan, movable: Movable, position: DayPosition): DropTarget {
  const day = listKind(movable) === "entry" ? `[data-drop-day="${CSS.escape(position.dayId ?? "")}"]` : "";
  const zone = findShown(`[data-drop="${listKind(movable)}"]${day}`);
  const items = zone ? itemsIn(zone, movable) : [];
  const others = siblingsAt(plan, movable, position.dayId);
  const after = position.index >= others.length;
  const item = items.find((one) => movableOf(one).id === others[after ? others.length - 1 : position.index]);
  return { position, zone, beside: item && { item, after, across: sharesRow(items, item) } };
}
