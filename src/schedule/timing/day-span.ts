// When a day begins and ends, from its first movement to its last.

import { isBackgroundDrive } from "../../trip/text/journey-titles.ts";
import { type DaySchedule, type LocalTime, scheduledIn, takesTime } from "./day-schedule.ts";

export interface DaySpan {
  /** The arrival of a journey from an earlier day, leaving last night's stay, or the first stop. */
  start?: LocalTime & { by: "arrival" | "leaving" | "stop" };
  /** Reaching tonight's stay, or the end of the last stop. */
  end?: LocalTime & { by: "return" | "stop" };
  /** The zone that the day begins in, which need not be the day's own. */
  zone: string;
}

export function daySpanOf(schedule: DaySchedule): DaySpan {
  const { day, arrival, lastNight, tonight, wayBack, backAt } = schedule;
  const stops = schedule.stops.filter(
    ({ stop }) => takesTime(stop) || (isBackgroundDrive(stop) && stop.pin !== undefined && stop.progress !== "skipped"),
  );
  const leaves = lastNight && scheduledIn(schedule)[0]?.leaveBy;
  const starts: DaySpan["start"][] = [
    arrival && { ...arrival.at, by: "arrival" },
    leaves && { ...leaves, by: "leaving" },
    ...stops.map(({ start, zone, startClock }) => ({ instant: start, zone, clock: startClock, by: "stop" as const })),
  ];
  const ends: DaySpan["end"][] = [
    wayBack?.minutes && backAt ? { ...backAt, by: tonight ? "return" : "stop" } : undefined,
    ...stops.map(({ end, endZone, endClock }) => ({
      instant: end,
      zone: endZone,
      clock: endClock,
      by: "stop" as const,
    })),
  ];
  const [start] = starts.filter((time) => time !== undefined).sort((a, b) => a.instant - b.instant);
  const [end] = ends.filter((time) => time !== undefined).sort((a, b) => b.instant - a.instant);
  return { start, end, zone: start?.zone ?? day.zone };
}
