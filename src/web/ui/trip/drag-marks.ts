// Things to drag and places to drop them are plain attributes, which the one `DragLayer` reads when a gesture needs
// them. So a chip costs no hook and no listener, and a drag draws nothing again.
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

/** For the button or link that stands for a draggable, on it or inside it: a drag may start there, and Space lifts it. */
export const dragHandle = { "data-drag-handle": "", "aria-describedby": DRAG_HINT_ID, draggable: false } as const;

/** Takes entries and places for a day, or with `null` for the tray: between the entries inside it, else at the end. */
export function dropEntries(dayId: string | null): Marks {
  return { "data-drop": "entry", "data-drop-day": dayId ?? "" };
}

/** Takes days, or phases, between those inside it. */
export function dropAmong(kind: "day" | "phase"): Marks {
  return { "data-drop": kind };
}

export function movableOf(element: HTMLElement): Movable {
  return { kind: element.dataset.drag as Movable["kind"], id: element.dataset.dragId ?? "" };
}

/** The last match that is shown, since what covers the page comes after it. */
export function findShown(selector: string): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(selector)].findLast((element) => element.checkVisibility());
}

export function elementOf({ kind, id }: Movable): HTMLElement | undefined {
  return findShown(`[data-drag="${kind}"][data-drag-id="${CSS.escape(id)}"]`);
}

export function focusOn(thing: Movable, options?: FocusOptions): void {
  const element = elementOf(thing);
  const isHandle = element?.matches("[data-drag-handle]");
  (isHandle ? element : element?.querySelector<HTMLElement>("[data-drag-handle]"))?.focus(options);
}
