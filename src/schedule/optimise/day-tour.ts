// Converts a day into the solver's `Tour`.

import { DEFAULT_START, isLocated } from "../../trip/queries.ts";
import { isBackgroundDrive } from "../../trip/text/journey-titles.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf } from "../../trip/time/zone.ts";
import type { Stop } from "../../trip/trip.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { keepsItsTime } from "../timing/what-if.ts";
import type { TimeWindow, Tour, Visit } from "./tour.ts";
import { companionsOf, type Matrices, UNKNOWN } from "./travel-matrices.ts";
import { EVENING, windowsOf } from "./windows.ts";

/** What one search may change. */
export interface Freedom {
  /** Lets pinned stops that are not booked move. The day then begins when it does now, or at the day's own start. */
  movePins?: "same-start" | "day-start";
  /** Lets a visit move to the other side of a journey. */
  crossJourneys: boolean;
}

export interface DayTour extends Tour {
  /** `stops[i]` is visit `i + 1`, with its present times. */
  stops: TimedStop[];
  /** Whether the stop at an index of `stops` keeps its time. */
  held: boolean[];
  /** The instant from which the tour counts its minutes. */
  zero: number;
}

/** The cost of a minute of lateness, which outweighs any unknown travel time. */
const LATE = UNKNOWN * 2 ** 10;

/** Journeys and stays keep their order among themselves. */
const dividesDay = ({ kind }: Stop): boolean => kind === "travel" || kind === "stay";

/** Whether times tell on which side a visit belongs: of a journey with both its ends, or a check-in with a set time. */
export function canBeCrossed({ stop, place, zone, endZone, checkInFrom }: TimedStop): boolean {
  if (checkInFrom !== undefined) return true;
  return stop.kind === "travel" && place !== undefined && stop.endPlaceId !== undefined && zone === endZone;
}

const canCross = ({ stop, place }: TimedStop): boolean =>
  !dividesDay(stop) && (place?.areaId !== undefined || isLocated(place));

/** The costs, with every edge that would pass one of the dividing stops forbidden. */
function keptInStages(cost: Float64Array, divides: readonly boolean[]): Float64Array {
  let stage = 0;
  const stages = [0, ...divides.map((isDivider, i) => (i === 0 || isDivider || divides[i - 1] ? ++stage : stage))];
  return cost.map((value, at) => {
    const to = at % stages.length;
    const step = (to === 0 ? stage + 1 : (stages[to] as number)) - (stages[Math.floor(at / stages.length)] as number);
    return step === 0 || step === 1 ? value : Infinity;
  });
}

/** For each visit, those that must come before it once journeys can be crossed. */
function precedence(stops: readonly TimedStop[]): number[][] {
  const holds = (divider: TimedStop, other: TimedStop): boolean => dividesDay(divider.stop) && !canCross(other);
  const follows = stops.map((later, i) =>
    stops.slice(0, i).flatMap((earlier, j) => (holds(earlier, later) || holds(later, earlier) ? j + 1 : [])),
  );
  return [[], ...follows];
}

export function dayTour(schedule: DaySchedule, matrices: Matrices, { movePins, crossJourneys }: Freedom): DayTour {
  const { day } = schedule;
  const stops = scheduledIn(schedule);
  const hasFixedDrive = companionsOf(schedule).map((group) =>
    group.some((timed) => isBackgroundDrive(timed.stop) && keepsItsTime(timed)),
  );
  const held = stops.map(({ stop, booked }, i) => {
    const canUnpin = movePins && !dividesDay(stop) && !hasFixedDrive[i] && !hasFixedDrive[i + 1];
    return booked || (stop.pin !== undefined && !canUnpin);
  });
  const dayStart = instantOf(day.date, day.start ?? DEFAULT_START, day.zone);
  // Minutes count from the day's start, or from an earlier stop: a pinned one may come first at any hour.
  const zero = Math.min(dayStart, ...stops.map(({ start }) => start));
  const minutes = (instant: number): number => (instant - zero) / MINUTE_MS;
  const latest = Math.max(EVENING, ...stops.map(({ startClock }) => startClock));
  const visits = stops.map((timed, i): Visit => {
    const start = minutes(timed.start);
    const shift = start - timed.startClock;
    const free = (): TimeWindow[] => windowsOf(timed, day.date, latest).map(([from, to]) => [from + shift, to + shift]);
    if (timed.checkInFrom !== undefined && !held[i]) {
      return { duration: timed.stop.duration, windows: [[minutes(timed.checkInFrom), Infinity]] };
    }
    return { duration: timed.stop.duration, windows: held[i] ? [[start, start]] : free() };
  });

  const firstStart = (movePins === "same-start" && !held[0] && stops[0]?.start) || dayStart;
  const time = matrices.time.slice();
  for (const [i, earliest] of matrices.earliest.entries()) {
    time[i + 1] = minutes(Math.max(earliest, held[i] ? zero : firstStart));
  }
  const divides = stops.map((timed) => dividesDay(timed.stop) && !(crossJourneys && canBeCrossed(timed)));
  return {
    visits: [{ duration: 0, windows: [[0, Infinity]] }, ...visits],
    time,
    cost: keptInStages(matrices.cost, divides),
    lateCost: LATE,
    nowhere: matrices.nowhere,
    follows: crossJourneys ? precedence(stops) : undefined,
    stops,
    held,
    zero,
  };
}
