import { update } from "../../trip/edits/basic.ts";
import type { DaySchedule } from "../timing.ts";
import type { Finding } from "./finding.ts";

/** A pinned stop that cannot be reached in time. Lateness that rests only on rough estimates is a warning. */
export function overlaps({ day, stops }: DaySchedule): Finding[] {
  return stops
    .filter(({ overlap }) => overlap > 0)
    .map(({ stop, booked, overlap, certainOverlap, startClock }) => ({
      code: "overlap",
      severity: certainOverlap > 0 ? "error" : "warning",
      params: {
        label: stop.title,
        minutes: overlap,
        arrival: startClock + overlap,
        ...(certainOverlap === 0 && { context: "rough" }),
      },
      records: [{ table: "stops", id: stop.id }],
      dayId: day.id,
      ...(!booked && { fix: update("stops", stop, { pin: startClock + overlap }) }),
    }));
}
