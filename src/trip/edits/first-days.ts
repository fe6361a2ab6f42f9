import type { Operation } from "../operations/operation.ts";
import { infoOf } from "../queries.ts";
import type { Plan } from "../trip.ts";
import { create, update } from "./basic.ts";
import { type NewTrip, newTrip } from "./new-trip.ts";

/** Gives a trip that has no days an empty one for each date. The answers must pass `checkNewTrip`. */
export function firstDays(plan: Plan, answers: NewTrip): Operation[] {
  const { days } = newTrip("", answers).plan;
  return [
    ...update("info", infoOf(plan), { zone: answers.zone }),
    ...[...days.values()].map((day) => create("days", day)),
  ];
}
