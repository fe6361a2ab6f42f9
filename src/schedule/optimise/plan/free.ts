// Takes freed stops off their days, without harm to the stops that stay.
import type { Plan, Stop } from "../../../trip/trip.ts";
import { hoursViolation } from "../../findings/closed.ts";
import { allFindingsOf } from "../../findings/findings.ts";
import { type DaySchedule, type TimedStop, takesTime } from "../../timing/day-schedule.ts";
import { scheduleOf } from "../../timing/schedule.ts";
import { reviseInOrder, startingAt } from "../../timing/what-if.ts";
import { harmsDay, newErrors } from "../troubles.ts";
import { withoutCulprits } from "./check.ts";
import { canBeFreed, isMovable } from "./wishes.ts";

interface FreedDay {
  dayId: string;
  freed: Stop[];
  pinned: Stop[];
}

/** The clock times between which a meal is a lunch. */
const MIDDAY = { from: 11 * 60, to: 15 * 60 + 30 };

/** The lunches without a place or a fixed time, on days whose visits are all freed. Holding one would leave a gap. */
export function movableLunches(plan: Plan, ids: readonly string[]): Stop[] {
  const wanted = new Set(ids);
  return scheduleOf(plan).flatMap(({ stops }) => {
    const visits = stops.filter(({ stop }) => canBeFreed(plan, stop));
    if (visits.length === 0 || !visits.every(({ stop }) => wanted.has(stop.id))) return [];
    const lunch = stops.find(
      ({ stop, startClock }) => stop.kind === "meal" && MIDDAY.from <= startClock && startClock <= MIDDAY.to,
    )?.stop;
    return lunch && lunch.placeId === undefined && lunch.pin === undefined && isMovable(plan, lunch) ? lunch : [];
  });
}

/** A booking, journey or meal keeps its time, as does a visit that would now come before its place opens. */
function freeDay(plan: Plan, before: DaySchedule, ids: ReadonlySet<string>, lunches: readonly Stop[]): FreedDay[] {
  const { day } = before;
  const all = before.stops.map(({ stop }) => stop);
  const freed = all.filter((stop) => lunches.includes(stop) || (ids.has(stop.id) && canBeFreed(plan, stop)));
  if (freed.length === 0) return [];
  const kept = all.filter((stop) => !freed.includes(stop));
  const after = reviseInOrder(plan, day, kept, (timed) => {
    const { stop, booked } = timed;
    const was = before.stops[all.indexOf(stop)] as TimedStop;
    const holds = booked || stop.kind === "travel" || stop.kind === "meal" || hoursViolation(timed, day);
    return holds && takesTime(stop) ? startingAt(timed, day, was.start) : stop;
  });
  const pinned = after.stops.map(({ stop }) => stop).filter((stop) => !kept.includes(stop));
  return harmsDay(before, after) ? [] : [{ dayId: day.id, freed, pinned }];
}

function planAfter(plan: Plan, days: readonly FreedDay[]): Plan {
  if (days.length === 0) return plan;
  const stops = new Map(plan.stops);
  const gone = new Set<string>();
  for (const { freed, pinned } of days) {
    for (const stop of pinned) stops.set(stop.id, stop);
    for (const { dayId, pin, fold, ...stop } of freed) stops.set(stop.id, stop);
    for (const { id } of freed) gone.add(id);
  }
  const legs = [...plan.legs].filter(([, { fromId, toId }]) => !gone.has(fromId) && !gone.has(toId));
  return { ...plan, stops, legs: new Map(legs) };
}

/** The plan with these stops as candidates. A day that would gain an error by that is left as it is. */
export function freeStops(
  plan: Plan,
  ids: readonly string[],
  lunches: readonly Stop[],
): { plan: Plan; freedStopIds: string[]; pinned: Stop[] } {
  const wanted = new Set(ids);
  let days = scheduleOf(plan).flatMap((schedule) => freeDay(plan, schedule, wanted, lunches));
  let after = planAfter(plan, days);
  while (days.length > 0) {
    const errors = newErrors(allFindingsOf(plan), allFindingsOf(after));
    if (errors.length === 0) break;
    days = withoutCulprits(plan, days, errors);
    after = planAfter(plan, days);
  }
  const freedStopIds = days.flatMap(({ freed }) => freed.map(({ id }) => id));
  return { plan: after, freedStopIds, pinned: days.flatMap(({ pinned }) => pinned) };
}
