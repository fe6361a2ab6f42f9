import { useSyncExternalStore } from "react";
import { createStore } from "./store.ts";

/** The ids of the selected stops and notes while selecting is on, which suspends dragging. Set it to start or end. */
export const selection = createStore<ReadonlySet<string> | undefined>(undefined);

export function toggleSelecting(): void {
  selection.set(selection.get() ? undefined : new Set());
}

/** Selects all of these or, if they all are selected, none of them. */
export function toggleSelected(ids: readonly string[]): void {
  const next = new Set(selection.get());
  const hasAll = ids.every((id) => next.has(id));
  for (const id of ids) next[hasAll ? "delete" : "add"](id);
  selection.set(next);
}

export function useSelecting(): boolean {
  return useSyncExternalStore(selection.subscribe, () => selection.get() !== undefined);
}

/** Whether this one is selected, or nothing while selecting is off. Others' changes draw nothing again. */
export function useSelected(id: string): boolean | undefined {
  return useSyncExternalStore(selection.subscribe, () => selection.get()?.has(id));
}
