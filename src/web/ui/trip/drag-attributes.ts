// Draggables and drop targets are marked with data attributes, which `DragLayer` reads during a gesture. Items
// therefore need no hooks or listeners, and dragging causes no re-render.
import type { Movable } from "../../../trip/edits/arrange.ts";
import { createStore } from "../../data/store.ts";

type Marks = Record<`data-${string}`, string>;

export const DRAG_HINT_ID = "drag-hint";

/** Touch reorder mode. While it is off, a finger only ever scrolls. */
export const touchReorder = createStore(false);

/** The whole element can be dragged, except from the controls inside it. The innermost one takes the gesture. */
export function draggable(kind: Movable["kind"], id: string): Marks {
  return { "data-drag": kind, "data-drag-id": id };
}

/** Marks the button or link that represents a draggable: a drag may start on it, and Space starts a keyboard drag. */
export const dragHandle = { "data-drag-handle": "", "aria-describedby": DRAG_HINT_ID, draggable: false } as const;

/** Marks a drop target for stops, notes and places: a day, or the candidates if `dayId` is null. */
export function dropEntries(dayId: string | null): Marks {
  return { "data-drop": "entry", "data-drop-day": dayId ?? "" };
}

/** Marks a drop target for reordering days or phases. */
export function dropAmong(kind: "day" | "phase"): Marks {
  return { "data-drop": kind };
}

export function movableOf(element: HTMLElement): Movable {
  return { kind: element.dataset.drag as Movable["kind"], id: element.dataset.dragId ?? "" };
}

/** The last visible match, because overlays come after the page in the DOM. */
export function findShown(selector: string): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(selector)].findLast((element) => element.checkVisibility());
}

export function elementOf({ kind, id }: Movable): HTMLElement | undefined {
  return findShown(`[data-drag="${kind}"][data-drag-id="${CSS.escape(id)}"]`);
}

export function focusOn(movable: Movable, options?: FocusOptions): void {
  const element = elementOf(movable);
  const isHandle = element?.matches("[data-drag-handle]");
  (isHandle ? element : element?.querySelector<HTMLElement>("[data-drag-handle]"))?.focus(options);
}
