import type { Operation } from "../engine/operation.ts";
import { daysOf, infoOf, stopsOf } from "../queries.ts";
import type { Day, Plan } from "../trip.ts";
import { update } from "./basic.ts";

/** Sets the trip's zone, and that of every day that was in the old one. Clock times stay as they are. */
export function setTripZone(plan: Plan, zone: string): Operation[] {
  const info = infoOf(plan);
  const following = daysOf(plan).filter((day) => day.zone === (info.zone ?? "UTC"));
  return [...update("info", info, { zone }), ...following.flatMap((day) => update("days", day, { zone }))];
}

/** The days after this one that share the next day's zone, up to the one on which a journey leaves that zone. */
export function daysInNextZone(plan: Plan, dayId: string): Day[] {
  const days = daysOf(plan);
  const later = days.slice(days.findIndex(({ id }) => id === dayId) + 1);
  const run: Day[] = [];
  for (const day of later) {
    if (day.zone !== later[0]?.zone) break;
    run.push(day);
    if (stopsOf(plan, day.id).some(({ endZone }) => endZone !== undefined)) break;
  }
  return run;
}

/** Puts days in a zone. Their stops keep either their clock times or their instants. */
export function setDaysZone(days: readonly Day[], zone: string, keep: "clocks" | "instants"): Operation[] {
  return days.flatMap((day): Operation[] =>
    keep === "clocks" ? update("days", day, { zone }) : [{ op: "rezone", id: day.id, zone }],
  );
}
