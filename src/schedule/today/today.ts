// The current stop, next stop and time to leave, at a given instant.

import { isScheduled } from "../../trip/queries.ts";
import { type Mode, modeOf } from "../../trip/records/kinds.ts";
import { lookUp } from "../../trip/records/references.ts";
import type { Destination } from "../../trip/text/directions.ts";
import { endsOf, isBackgroundDrive, isHiredCar } from "../../trip/text/journey-titles.ts";
import { addDays, DAY_MINUTES, DAY_MS } from "../../trip/time/dates.ts";
import { instantOf, minutesAt } from "../../trip/time/zone.ts";
import type { Day, Log, Place, Plan, Stop } from "../../trip/trip.ts";
import { type Arrival, type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { type CarHandover, carHandoversOn } from "../timing/hired-cars.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { endPlaceOf } from "../timing/travel.ts";

export interface DayProgress {
  /** The traveller's current zone, and the local time in minutes after the day's midnight. */
  zone: string;
  clock: number;
  /** It may be a journey that left on an earlier day. */
  current?: TimedStop;
  /** The journey that has arrived on this date, until the day's first stop begins. */
  arrived?: Arrival;
  next?: TimedStop;
  /** The drive that ends the day, once no stop is next. */
  onward?: TimedStop;
  later: TimedStop[];
  /** The last visit that is over. */
  last?: TimedStop;
  /** All-day and background stops that are not over. */
  alongside: TimedStop[];
  /** The pick-ups and returns of hired cars that are still to come. */
  cars: CarHandover[];
  /** The next stop of a later day, once this day has none. */
  afterwards?: { schedule: DaySchedule; first: TimedStop };
}

/** The journey from an earlier day that is under way when this day begins. */
const journeyInto = ({ arrival, onBoard }: DaySchedule): TimedStop | undefined => arrival?.journey ?? onBoard;

/**
 * The day in progress, if any. An evening that runs past midnight belongs to the day that it began on. A day that
 * opens with a journey does not begin before that leaves, whatever the date is where it arrives.
 */
export function dayAt(plan: Plan, now: number): DaySchedule | undefined {
  const days = scheduleOf(plan);
  const index = days.findLastIndex(
    (one) => instantOf(one.day.date, 0, one.day.zone) <= now && (journeyInto(one)?.start ?? now) <= now,
  );
  const before = days[index - 1];
  const begun = days[index];
  if (!begun) return undefined;
  const runsOn = (schedule: DaySchedule, until: number): boolean =>
    scheduledIn(schedule).some((timed) => timed !== journeyInto(begun) && now < timed.end && timed.end <= until);
  if (before && runsOn(before, scheduledIn(begun)[0]?.start ?? now + DAY_MS)) return before;
  const { date, zone } = begun.day;
  const midnight = instantOf(date, DAY_MINUTES, scheduledIn(begun).at(-1)?.endZone ?? zone);
  const isFollowed = days[index + 1]?.day.date === addDays(date, 1);
  return now < midnight || isFollowed || runsOn(begun, midnight + DAY_MS) ? begun : undefined;
}

/** Modes that need directions, because the traveller does the navigating. */
const STEERED: readonly (Mode | undefined)[] = ["car", "bike", "walk"];

/** Whether the stop is a journey on which the traveller finds the way: a drive, a ride or a walk. */
export function isSteered({ kind, mode }: Stop): boolean {
  return kind === "travel" && STEERED.includes(modeOf(mode));
}

/** Where a journey ends: its place, or else the name in its title. */
export function driveEndOf(plan: Plan, drive: Stop): Destination | undefined {
  const name = endsOf(plan, drive)[1].trim();
  return plan.places.get(drive.endPlaceId ?? "") ?? (name ? { name } : undefined);
}

/** Where directions lead: to the end of a drive, else to the next stop, else to the night's stay. */
export function directionsTarget(
  plan: Plan,
  { day, tonight, overnight, wayBack }: DaySchedule,
  { current, next, onward }: DayProgress,
): { to: Destination; mode?: string } | undefined {
  const way = next ? next.way : wayBack;
  const drive =
    [current, way?.minutes ? undefined : next].find((timed) => timed && isSteered(timed.stop))?.stop ?? onward?.stop;
  const end = drive && driveEndOf(plan, drive);
  const stay = tonight && !overnight ? (tonight.place ?? { name: tonight.name, address: day.location }) : undefined;
  const to = end ?? (next ? next.place : stay);
  return to && { to, mode: drive?.mode ?? way?.mode };
}

/** A stop that is marked as done is over whatever the clock says, and one that is skipped is left out. */
export function progressAt(plan: Plan, schedule: DaySchedule, now: number): DayProgress {
  const { day, stops, arrival } = schedule;
  const visits = scheduledIn(schedule);
  const isOver = ({ stop, end }: TimedStop): boolean => end <= now || stop.progress === "done";
  const open = visits.filter((timed) => !isOver(timed));
  const journey = journeyInto(schedule);
  const visit = open.findLast(({ start }) => start <= now);
  const current = visit ?? (journey && !isOver(journey) ? journey : undefined);
  const [next, ...later] = open.filter(({ start }) => start > now);
  const previous = visits.findLast(isOver);
  const zone = visit?.zone ?? previous?.endZone ?? arrival?.at.zone ?? next?.zone ?? day.zone;

  const isDrive = ({ stop }: TimedStop): boolean => isBackgroundDrive(stop) && stop.pin !== undefined;
  const background = stops.filter(
    (timed) =>
      !isScheduled(timed.stop) &&
      !isHiredCar(timed.stop) &&
      timed.stop.progress !== "skipped" &&
      (timed.stop.pin === undefined || !isOver(timed)),
  );
  const lastVisit = stops.findLastIndex((timed) => visits.includes(timed));
  const onward = next ? undefined : background.find((timed) => isDrive(timed) && stops.indexOf(timed) > lastVisit);
  const isOnTheWay = (timed: TimedStop): boolean => next !== undefined && isDrive(timed) && timed.start <= now;

  const days = scheduleOf(plan);
  const following = next ? undefined : days.slice(days.indexOf(schedule) + 1).find((one) => scheduledIn(one)[0]);
  const [first] = scheduledIn(following);
  return {
    zone,
    clock: minutesAt(now, day.date, zone),
    current,
    arrived: current || previous ? undefined : arrival,
    next,
    onward,
    later,
    last: visits.findLast((timed) => isOver(timed) && timed.stop.kind !== "travel"),
    alongside: background.filter((timed) => timed !== onward && !isOnTheWay(timed)),
    cars: carHandoversOn(plan, day.id).filter(({ at }) => !at || now < at.instant),
    afterwards: following && first && { schedule: following, first },
  };
}

/** The ids of the places between which the traveller is: a journey's ends, else the way to the next stop or the stay. */
export function placesAt(plan: Plan, schedule: DaySchedule, { current, next, arrived, last }: DayProgress): string[] {
  const here = current?.place ?? current?.wayEnds?.to;
  const way = next ? next.wayEnds : schedule.wayBackEnds;
  const places: (Place | undefined)[] =
    current?.stop.kind === "travel"
      ? [here, endPlaceOf(plan, current.stop)]
      : [here ?? way?.from ?? arrived?.place ?? last?.place, next?.place ?? way?.to];
  return places.flatMap((place) => place?.id ?? []);
}

export function isWrittenAbout({ journal }: Log, day: Day, { stop, place }: TimedStop): boolean {
  return lookUp(journal, "dayId", day.id).some(
    ({ title, placeName }) => title === stop.title || placeName === (place?.name ?? stop.title),
  );
}
