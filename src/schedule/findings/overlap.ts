import { isPending } from "../../trip/queries.ts";
import { DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import { type DaySchedule, scheduledIn } from "../timing/day-schedule.ts";
import { type Finding, stopFinding } from "./finding.ts";

/** A pinned stop that cannot be reached in time. Lateness that rests only on rough estimates is a warning. */
export function overlaps({ stops }: DaySchedule): Finding[] {
  // A first stop that is late because of an arrival is reported by `runsOver`.
  return stops
    .filter(({ overlap, from }) => overlap > 0 && from)
    .map(({ stop, overlap, certainOverlap, startClock }) => {
      const params = { minutes: overlap, arrival: startClock + overlap };
      return certainOverlap > 0
        ? stopFinding(stop, "overlap", params, "error")
        : stopFinding(stop, "overlap", { ...params, context: "rough" });
    });
}

/** The day starts before the previous day ends, as after a night flight. Stays and multi-day stops are exempt. */
export function runsOver(schedule: DaySchedule, previous: DaySchedule | undefined): Finding[] {
  const [first] = scheduledIn(schedule);
  if (first && schedule.arrival) {
    const { stop, overlap: minutes, certainOverlap, startClock } = first;
    const params = { minutes, other: schedule.arrival.journey.stop.title, arrival: startClock + minutes };
    return minutes > 0 ? [stopFinding(stop, "runs-over", params, certainOverlap > 0 ? "error" : "warning")] : [];
  }
  if (!first || previous?.day.date === schedule.day.date) return [];
  const last = scheduledIn(previous).findLast(({ stop }) => stop.kind !== "stay" && stop.duration < DAY_MINUTES);
  // A stop pinned inside the next day is reported as `other-date` instead.
  if (!last || last.end <= first.start || (last.stop.pin !== undefined && last.start >= first.start)) return [];
  const minutes = (last.end - first.start) / MINUTE_MS;
  return [
    stopFinding(first.stop, "runs-over", { minutes, other: last.stop.title, arrival: first.startClock + minutes }),
  ];
}

/** A departure that is reached in time, but with less than its margin. */
export function tightConnections({ stops }: DaySchedule): Finding[] {
  return stops
    .filter(({ stop, shortfall }) => shortfall > 0 && isPending(stop))
    .map(({ stop, margin, shortfall }) =>
      stopFinding(stop, "tight", { spare: margin - shortfall, margin, minutes: shortfall }),
    );
}
