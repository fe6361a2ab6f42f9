import { useEffect, useRef } from "react";
import type { DaySchedule } from "../../../../schedule/timing/day-schedule.ts";

/**
 * The index of the day to show: `wanted`, or else the day shown last, even if it has moved. If that day was removed,
 * the day now at its index.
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
