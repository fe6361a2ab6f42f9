import { isPending } from "../../trip/queries.ts";
import { type Mode, modeOf } from "../../trip/records/kinds.ts";
import { DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/time-day.ts";
import { type Finding, stopFinding } from "./finding.ts";

/** A pinned stop that cannot be reached in time. Lateness that rests only on rough estimates is a warning. */
export function overlaps({ stops }: DaySchedule): Finding[] {
  return stops
    .filter(({ overlap }) => overlap > 0)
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
  if (!first || previous?.day.date === schedule.day.date) return [];
  const last = scheduledIn(previous).findLast(({ stop }) => stop.kind !== "stay" && stop.duration < DAY_MINUTES);
  // A stop pinned inside the next day is reported as `other-date` instead.
  if (!last || last.end <= first.start || (last.stop.pin !== undefined && last.start >= first.start)) return [];
  const minutes = (last.end - first.start) / MINUTE_MS;
  return [
    stopFinding(first.stop, "runs-over", { minutes, other: last.stop.title, arrival: first.startClock + minutes }),
  ];
}

/** The minimum spare minutes before a departure. */
const MARGINS: Partial<Record<Mode, number>> = { flight: 45, ferry: 10, train: 5, transit: 5 };

/** Spare minutes before a stop, including time spent at the same place. Undefined if the travel time is unknown. */
function spareBefore(stops: readonly TimedStop[], at: number): number | undefined {
  const { buffer, travel } = stops[at] as TimedStop;
  const before = stops[at - 1];
  if (!before || !travel) return undefined;
  const { kind, mode, endPlaceId, duration } = before.stop;
  if (kind === "travel" && (mode !== undefined || endPlaceId !== undefined)) return buffer;
  if (travel.minutes !== 0) return travel.minutes === null ? undefined : buffer;
  const earlier = spareBefore(stops, at - 1);
  return earlier === undefined ? earlier : earlier + duration + buffer;
}

/** Departures reached with too little time to spare. Unbooked transit is exempt, since another bus will follow. */
export function tightConnections(schedule: DaySchedule): Finding[] {
  const stops = scheduledIn(schedule);
  return stops.flatMap(({ stop, booked, overlap }, at) => {
    if (stop.kind !== "travel" || stop.pin === undefined || overlap > 0 || !isPending(stop)) return [];
    const mode = modeOf(stop.mode);
    const margin = mode && (booked || mode !== "transit") ? MARGINS[mode] : undefined;
    const spare = margin && spareBefore(stops, at);
    if (!margin || spare === undefined || spare >= margin) return [];
    return stopFinding(stop, "tight", { spare, margin, minutes: margin - spare });
  });
}
