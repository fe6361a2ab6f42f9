import { useSyncExternalStore } from "react";
import { createStore } from "./store.ts";

/** The ids of the selected stops and notes. Undefined outside selection mode, which disables dragging. */
export const selection = createStore<ReadonlySet<string> | undefined>(undefined);

export function toggleSelecting(): void {
  selection.set(selection.get() ? undefined : new Set());
}

/** Selects all of these or, if they all are selected, none of them. */
export function toggleSelected(ids: readonly string[]): void {
  const next = new Set(selection.get());
  const hasAll = ids.every((id) => next.has(id));
  for (const id of ids) {
    if (hasAll) next.delete(id);
    else next.add(id);
  }
  selection.set(next);
}

export function useSelecting(): boolean {
  return useSyncExternalStore(selection.subscribe, () => selection.get() !== undefined);
}

/** True if the item is selected, and undefined outside selection mode. Selecting other items causes no render. */
export function useSelected(id: string): boolean | undefined {
  return useSyncExternalStore(selection.subscribe, () => selection.get()?.has(id));
}
