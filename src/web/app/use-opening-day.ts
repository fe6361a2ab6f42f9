import { useEffectEvent, useLayoutEffect } from "react";
import { dayDated } from "../../trip/queries.ts";
import type { Plan } from "../../trip/trip.ts";
import { showOneOf } from "../data/router.tsx";

/** A trip that is under way opens on today, unless its address asks for a day. */
export function useOpeningDay(plan: Plan, wanted: string | undefined): void {
  const open = useEffectEvent(() => {
    const today = wanted === undefined && dayDated(plan, Date.now());
    if (today) showOneOf([today.id]);
  });
  useLayoutEffect(() => open(), []);
}
