import { isLocated } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import type { DaysPlan, PlanOptions } from "./options.ts";
import { usualPace } from "./pace.ts";
import { leftOut, wishesOf } from "./wishes.ts";

export function spreadPlaces(plan: Plan, options: PlanOptions): DaysPlan {
  const left = wishesOf(plan, options.newId).map((w) => leftOut(plan, w, isLocated(w.place) ? "no-time" : "unlocated"));
  return { days: [], freedStopIds: [], leftOut: left, pace: options.pace ?? usualPace(plan, options.profile) };
}
