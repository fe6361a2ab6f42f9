import { useEffect, useRef } from "react";
import type { DaySchedule } from "../../../../schedule/timing/time-day.ts";

/**
 * The index of the day to show: the wanted one, else the one that was shown, wherever it has moved to. When that day
 * is removed, the one that takes its place is shown.
 */
export function useActiveDay(days: readonly DaySchedule[], wanted: string | undefined): number {
  const shown = useRef<{ id?: string; index: number }>({ index: 0 });
  const id = wanted ?? shown.current.id;
  const found = days.findIndex(({ day }) => day.id === id);
  const index = found < 0 ? Math.max(0, Math.min(shown.current.index, days.length - 1)) : found;
  useEffect(() => {
    shown.current = { id: days[index]?.day.id, index };
  });
  return index;
}
