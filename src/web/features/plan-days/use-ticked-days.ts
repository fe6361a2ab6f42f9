import { useMemo, useState } from "react";
import type { Change } from "../../../review/change.ts";
import { defaultSelection, withNeeds } from "../../../review/selection.ts";

interface TickedDays {
  tickedIds: string[];
  /** The changes to the ticked days, and those that free the stops which they gain from other days. */
  selected: ReadonlySet<string>;
  toggle(dayId: string): void;
}

/** A day starts ticked if all its changes are safe. The person's own ticks are kept for another plan. */
export function useTickedDays(changes: readonly Change[]): TickedDays {
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  return useMemo(() => {
    const safe = defaultSelection(changes);
    const unsafeDays = new Set(changes.filter(({ id }) => !safe.has(id)).map(({ subject }) => subject.id));
    const isTicked = (dayId: string): boolean => ticks.get(dayId) ?? !unsafeDays.has(dayId);
    const ticked = changes.filter(({ subject }) => isTicked(subject.id));
    return {
      tickedIds: [...new Set(ticked.map(({ subject }) => subject.id))],
      selected: withNeeds(
        changes,
        ticked.map(({ id }) => id),
      ),
      toggle: (dayId) => setTicks(new Map(ticks).set(dayId, !isTicked(dayId))),
    };
  }, [changes, ticks]);
}
