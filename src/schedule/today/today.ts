// The current stop, next stop and time to leave, at a given instant.

import { isScheduled } from "../../trip/queries.ts";
import { type Mode, modeOf } from "../../trip/records/kinds.ts";
import { lookUp } from "../../trip/records/references.ts";
import type { Destination } from "../../trip/text/directions.ts";
import { endsOf } from "../../trip/text/journey-titles.ts";
import { addDays, DAY_MINUTES, DAY_MS, MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf, minutesAt } from "../../trip/time/zone.ts";
import type { Day, Log, Place, Plan } from "../../trip/trip.ts";
import type { DaySchedule, TimedStop } from "../timing/day-schedule.ts";
import { drivesBefore, minutesDriven } from "../timing/drives.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { type Travel, travelBetweenPlaces } from "../timing/travel.ts";

export interface DayProgress {
  /** The traveller's current zone, and the local time in minutes after the day's midnight. */
  zone: string;
  clock: number;
  current?: TimedStop;
  next?: TimedStop;
  /** The travel to `next`: by its background drives if it has any, else from the previous stop or last night's stay. */
  way?: Travel;
  /** When to set off, if the way is known to take time. `minutes` is from now, and negative once that has passed. */
  leave?: { clock: number; minutes: number };
  /** The drive that ends the day, once no stop is next. */
  onward?: TimedStop;
  later: TimedStop[];
  /** The last visit that is over. */
  last?: TimedStop;
  /** All-day and background stops that are not over. */
  alongside: TimedStop[];
  /** The next stop of a later day, once this day has none. */
  afterwards?: { schedule: DaySchedule; first: TimedStop };
}

const visitsOf = ({ stops }: DaySchedule): TimedStop[] =>
  stops.filter(({ stop }) => isScheduled(stop) && stop.progress !== "skipped");

/** The day in progress, if any. An evening that runs past midnight belongs to the day that it began on. */
export function dayAt(plan: Plan, now: number): DaySchedule | undefined {
  const days = scheduleOf(plan);
  const index = days.findLastIndex(({ day }) => instantOf(day.date, 0, day.zone) <= now);
  const before = days[index - 1];
  const begun = days[index];
  if (!begun) return undefined;
  const runsOn = (schedule: DaySchedule, until: number): boolean =>
    visitsOf(schedule).some(({ end }) => now < end && end <= until);
  if (before && runsOn(before, visitsOf(begun)[0]?.start ?? now + DAY_MS)) return before;
  const { date, zone } = begun.day;
  const midnight = instantOf(date, DAY_MINUTES, visitsOf(begun).at(-1)?.endZone ?? zone);
  const isFollowed = days[index + 1]?.day.date === addDays(date, 1);
  return now < midnight || isFollowed || runsOn(begun, midnight + DAY_MS) ? begun : undefined;
}

function stayBefore(plan: Plan, { day }: DaySchedule): Place | undefined {
  const eve = scheduleOf(plan).findLast((other) => other.day.date === addDays(day.date, -1));
  return plan.places.get(eve?.day.stayPlaceId ?? "");
}

function travelTo(plan: Plan, schedule: DaySchedule, next: TimedStop): Travel {
  const minutes = minutesDriven(schedule, next);
  if (minutes !== undefined) return { minutes, source: "typed", mode: drivesBefore(schedule, next)[0]?.stop.mode };
  return next.travel ?? travelBetweenPlaces(plan, stayBefore(plan, schedule), next.place);
}

export function stayOf(plan: Plan, day: Day): Destination | undefined {
  return plan.places.get(day.stayPlaceId ?? "") ?? (day.stay ? { name: day.stay, address: day.location } : undefined);
}

/** Modes that need directions, because the traveller does the navigating. */
const STEERED: readonly (Mode | undefined)[] = ["car", "bike", "walk"];

/** Where directions lead: to the end of a drive, else to the next stop, else to the night's stay. */
export function directionsTarget(
  plan: Plan,
  day: Day,
  moment: DayProgress,
): { to: Destination; mode?: string } | undefined {
  const { current, next, onward, way } = moment;
  const isSteered = (timed?: TimedStop): boolean =>
    timed?.stop.kind === "travel" && STEERED.includes(modeOf(timed.stop.mode));
  const drive = [current, way?.minutes ? undefined : next].find(isSteered)?.stop ?? onward?.stop;
  const name = drive && endsOf(plan, drive)[1].trim();
  const end = plan.places.get(drive?.endPlaceId ?? "") ?? (name ? { name } : undefined);
  const to = end ?? (next ? next.place : stayOf(plan, day));
  return to && { to, mode: drive?.mode ?? way?.mode };
}

/** A stop that is marked as done is over whatever the clock says, and one that is skipped is left out. */
export function progressAt(plan: Plan, schedule: DaySchedule, now: number): DayProgress {
  const { date, zone: dayZone } = schedule.day;
  const visits = visitsOf(schedule);
  const isOver = ({ stop, end }: TimedStop): boolean => end <= now || stop.progress === "done";
  const open = visits.filter((timed) => !isOver(timed));
  const current = open.findLast(({ start }) => start <= now);
  const [next, ...later] = open.filter(({ start }) => start > now);
  const zone = current?.zone ?? visits.findLast(isOver)?.endZone ?? next?.zone ?? dayZone;
  const way = next && travelTo(plan, schedule, next);
  const onward = next
    ? undefined
    : drivesBefore(schedule).find((timed) => timed.stop.pin !== undefined && !isOver(timed));
  const begun = next
    ? drivesBefore(schedule, next).filter(({ stop, start }) => stop.pin !== undefined && start <= now)
    : [];
  const leaveAt = next && way?.minutes ? next.start - way.minutes * MINUTE_MS : undefined;
  const days = scheduleOf(plan);
  const following = next ? undefined : days.slice(days.indexOf(schedule) + 1).find((one) => visitsOf(one).length > 0);
  const first = following && visitsOf(following)[0];
  return {
    zone,
    clock: minutesAt(now, date, zone),
    current,
    next,
    way,
    leave:
      leaveAt === undefined
        ? undefined
        : {
            clock: minutesAt(leaveAt, date, current?.endZone ?? zone),
            minutes: Math.ceil((leaveAt - now) / MINUTE_MS),
          },
    onward,
    later,
    last: visits.findLast((timed) => isOver(timed) && timed.stop.kind !== "travel"),
    alongside: schedule.stops.filter(
      (timed) =>
        !isScheduled(timed.stop) &&
        timed !== onward &&
        !begun.includes(timed) &&
        timed.stop.progress !== "skipped" &&
        (timed.stop.pin === undefined || !isOver(timed)),
    ),
    afterwards: following && first && { schedule: following, first },
  };
}

export function isWrittenAbout({ journal }: Log, day: Day, { stop, place }: TimedStop): boolean {
  return lookUp(journal, "dayId", day.id).some(
    ({ title, placeName }) => title === stop.title || placeName === (place?.name ?? stop.title),
  );
}
