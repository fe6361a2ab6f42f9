import { lookUp } from "../../trip/records/references.ts";
import { DAY_MINUTES, daysBetween } from "../../trip/time/dates.ts";
import { instantOf, parseInstant } from "../../trip/time/zone.ts";
import type { Day, Plan } from "../../trip/trip.ts";
import { type DaySchedule, scheduledIn } from "../timing/day-schedule.ts";
import type { Finding } from "./finding.ts";

/** A traveller who is still out or in transit at 03:00 needs no stay that night. */
const DEAD_OF_NIGHT = DAY_MINUTES + 3 * 60;

const hasStay = ({ stay, stayPlaceId }: Day): boolean => stay !== undefined || stayPlaceId !== undefined;

/** The latest instant at which one of the day's stops, or a booking of one of its stays, ends. */
function coveredUntil(plan: Plan, { stops }: DaySchedule): number {
  const ends = stops.flatMap(({ stop, end }) => {
    const bookings = stop.kind === "stay" ? lookUp(plan.bookings, "stopId", stop.id) : [];
    const lasts = !stop.allDay || stop.kind === "stay" || stop.kind === "travel";
    return [lasts ? end : 0, ...bookings.map((booking) => parseInstant(booking.end ?? "") ?? 0)];
  });
  return Math.max(0, ...ends);
}

/** A stay stop after noon counts as a check-in for that night. */
function checksIn({ stops }: DaySchedule): boolean {
  return stops.some(({ stop, startClock }) => stop.kind === "stay" && (stop.allDay || startClock > 12 * 60));
}

/** One finding for each run of nights without a stay. Skips the last night, and trips that record no stays at all. */
export function nightsWithoutStay(plan: Plan, days: readonly DaySchedule[]): Finding[] {
  if (!days.some(({ day }) => hasStay(day))) return [];
  const runs: Day[][] = [];
  let covered = 0;
  let run: Day[] | undefined;
  for (const [i, schedule] of days.entries()) {
    const { day } = schedule;
    const next = days[i + 1];
    if (hasStay(day) || !next) {
      run = undefined;
      continue;
    }
    covered = Math.max(covered, coveredUntil(plan, schedule));
    const night = instantOf(day.date, DEAD_OF_NIGHT, day.zone);
    const [first] = scheduledIn(next);
    const isCovered = covered >= night || checksIn(schedule) || (first?.stop.kind === "travel" && first.start <= night);
    if (isCovered || daysBetween(day.date, next.day.date) !== 1) run = undefined;
    else if (run) run.push(day);
    else {
      run = [day];
      runs.push(run);
    }
  }
  return runs.map((nights) => ({
    code: "no-stay",
    severity: "warning",
    params: { date: nights[0]?.date ?? "", count: nights.length },
    records: nights.map(({ id }) => ({ table: "days", id })),
    dayId: nights[0]?.id,
  }));
}
