import { useEffectEvent, useLayoutEffect } from "react";
import type { DaySchedule } from "../../schedule/timing.ts";
import { dateAt } from "../../trip/zone.ts";
import { showOneOf } from "../router.tsx";

/** A trip that is under way opens on today, unless its address asks for a day. */
export function useOpeningDay(days: readonly DaySchedule[], wanted: string | undefined): void {
  const open = useEffectEvent(() => {
    const now = Date.now();
    const today = wanted === undefined && days.find(({ day }) => dateAt(now, day.zone) === day.date);
    if (today) showOneOf([today.day.id]);
  });
  useLayoutEffect(() => open(), []);
}
