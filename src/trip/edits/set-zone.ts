import type { Operation } from "../operations/operation.ts";
import { daysOf, infoOf } from "../queries.ts";
import type { Plan } from "../trip.ts";
import { update } from "./basic.ts";

/** Sets the trip's zone, and that of every day that was in the old one. Clock times stay as they are. */
export function setTripZone(plan: Plan, zone: string): Operation[] {
  const info = infoOf(plan);
  const following = daysOf(plan).filter((day) => day.zone === (info.zone ?? "UTC"));
  return [...update("info", info, { zone }), ...following.flatMap((day) => update("days", day, { zone }))];
}
