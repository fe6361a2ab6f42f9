import { isPending } from "../../trip/queries.ts";
import { offsetAt } from "../../trip/time/zone.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { type Finding, stopFinding } from "./finding.ts";

const FULL_DAY = 14 * 60;
/** A journey this long counts as rest in a day's total, and as a tiring arrival. */
const LONG_JOURNEY = 4 * 60;
const EVENING = 18 * 60;
/** The most minutes of sightseeing on the evening of arrival, with and without the `slowFirstNight` setting. */
const FIRST_EVENING = { slow: 30, usual: 150 };

const isLongJourney = ({ stop }: TimedStop): boolean => stop.kind === "travel" && stop.duration >= LONG_JOURNEY;

/** A day with too many active hours. Stays, long journeys and gaps count as rest. */
export function overfull(schedule: DaySchedule): Finding[] {
  const stops = scheduledIn(schedule).filter((timed) => timed.stop.kind !== "stay" && !isLongJourney(timed));
  const ways = [...scheduledIn(schedule).map(({ way }) => way), schedule.wayBack]
    .map((way) => way?.minutes ?? 0)
    .filter((minutes) => minutes < LONG_JOURNEY);
  const lengths = stops.map(({ stop, overlap }) => Math.max(0, stop.duration - overlap));
  const total = [...ways, ...lengths].reduce((sum, minutes) => sum + minutes, 0);
  if (stops.length < 4 || total <= FULL_DAY) return [];
  const { id } = schedule.day;
  const params = { total, minutes: total - FULL_DAY };
  return [{ code: "overfull", severity: "warning", params, records: [{ table: "days", id }], dayId: id }];
}

/**
 * Too much sightseeing on the first evening. Unless `wantsSlow`, this applies only after a long journey or a large
 * change of time zone. A trip that starts with a night journey arrives on a later day.
 */
export function busyFirstNight(days: readonly DaySchedule[], wantsSlow = false): Finding[] {
  const arrivalDay = days.findIndex(({ overnight }) => !overnight);
  const stops = days.slice(0, arrivalDay + 1).flatMap(scheduledIn);
  const isFar = ({ zone, endZone, start }: TimedStop): boolean =>
    Math.abs(offsetAt(zone, start) - offsetAt(endZone, start)) >= 3 * 60;
  const arrival = stops.findLastIndex((timed) => isLongJourney(timed) || isFar(timed));
  if (days.length < 2 || (arrival < 0 && !wantsSlow)) return [];
  const sights = stops
    .slice(arrival + 1)
    .filter(({ stop, endClock }) => /activity|shopping/.test(stop.kind) && isPending(stop) && endClock > EVENING);
  const minutes = sights.reduce((sum, { startClock, endClock }) => sum + endClock - Math.max(EVENING, startClock), 0);
  const subject = sights.at(-1);
  if (!subject || minutes <= FIRST_EVENING[wantsSlow ? "slow" : "usual"]) return [];
  const params = { end: subject.endClock, minutes, ...(wantsSlow && { context: "slow" }) };
  return [stopFinding(subject.stop, "first-night", params)];
}
