// Times the whole trip as one sequence of days. An edit re-times only the days whose inputs it changed.

import { areSame } from "../../trip/groups.ts";
import { daysOf, stopsOf } from "../../trip/queries.ts";
import { lookUp } from "../../trip/records/references.ts";
import { type Stay, stayOn } from "../../trip/stays.ts";
import { addDays } from "../../trip/time/dates.ts";
import { dateAt } from "../../trip/time/zone.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import type { DaySchedule, Lodging } from "./day-schedule.ts";
import { gettingAroundOn } from "./getting-around.ts";
import { type Carried, type DayContext, type TimedDay, walkDay } from "./time-day.ts";
import { placeOf } from "./travel.ts";

interface CachedDay extends TimedDay {
  context: DayContext;
  /** The tables other than stops, and the day's stops in the order of their index. */
  tables: unknown[];
  unsorted: readonly Stop[];
  records: unknown[];
}

interface Timeline {
  schedules: DaySchedule[];
  byDayId: Map<string, CachedDay>;
}

const lastTimed = new WeakMap<Day, CachedDay>();
const timelines = new WeakMap<Plan, Timeline>();
const eves = new WeakMap<Day, string>();

/** Every record that the day's times depend on. Records are immutable, so comparing identities is enough. */
function recordsOf(plan: Plan, stops: Stop[]): unknown[] {
  const records: unknown[] = [plan.rules];
  for (const stop of stops) {
    const booked = lookUp(plan.bookings, "stopId", stop.id).length > 0;
    const endPlace = plan.places.get(stop.endPlaceId ?? "");
    records.push(stop, placeOf(plan, stop), endPlace, booked, ...lookUp(plan.legs, "fromId", stop.id));
  }
  return records;
}

const isSameLodging = (a?: Lodging, b?: Lodging): boolean => a?.name === b?.name && a?.place === b?.place;

function isSameContext(a: DayContext, b: DayContext): boolean {
  return (
    isSameLodging(a.lastNight, b.lastNight) &&
    isSameLodging(a.tonight, b.tonight) &&
    a.checkInId === b.checkInId &&
    a.checkInTime === b.checkInTime &&
    a.checkOutId === b.checkOutId &&
    a.around === b.around &&
    a.carried === b.carried
  );
}

/** A day starts afresh from its stay, unless a journey of the day before reaches its date. */
function carriedInto(day: Day, previous: TimedDay | undefined): Carried | undefined {
  const journey = previous?.end.journey;
  return journey && dateAt(journey.end, journey.endZone) >= day.date ? previous.end : undefined;
}

function contextOf(plan: Plan, day: Day, previous: TimedDay | undefined, next: Day | undefined): DayContext {
  const lodging = (stay?: Stay): Lodging | undefined =>
    stay && { name: stay.name, place: plan.places.get(stay.placeId ?? "") };
  if (!eves.has(day)) eves.set(day, addDays(day.date, -1));
  const eve = eves.get(day) as string;
  // Of several days with one date, the first wakes at a stay and the last returns to one.
  const wakes = previous?.schedule.day.date !== day.date && !previous?.schedule.overnight;
  const lastNight = wakes ? stayOn(plan, eve) : undefined;
  const tonight = next?.date === day.date ? undefined : stayOn(plan, day.date);
  return {
    lastNight: lodging(lastNight),
    tonight: lodging(tonight),
    checkOutId: lastNight?.checkOutStop?.id,
    checkInId: tonight?.checkInStop?.id,
    checkInTime: tonight?.checkInTime,
    carried: carriedInto(day, previous),
    around: gettingAroundOn(plan, day),
  };
}

function timeOrReuse(plan: Plan, day: Day, context: DayContext, tables: unknown[]): CachedDay {
  const cached = lastTimed.get(day);
  const last = cached && isSameContext(cached.context, context) ? cached : undefined;
  const unsorted = lookUp(plan.stops, "dayId", day.id);
  // Most edits change only stops, and then every other day is known to be the same without looking into it.
  if (last && areSame(last.tables, tables) && areSame(last.unsorted, unsorted)) return last;
  const stops = stopsOf(plan, day.id);
  const records = recordsOf(plan, stops);
  const { schedule, end } = last && areSame(last.records, records) ? last : walkDay(plan, day, stops, context);
  const timed = { schedule, end, context, tables, unsorted, records };
  lastTimed.set(day, timed);
  return timed;
}

function timelineOf(plan: Plan): Timeline {
  let timeline = timelines.get(plan);
  if (timeline) return timeline;
  timeline = { schedules: [], byDayId: new Map() };
  const days = daysOf(plan);
  const tables = [plan.rules, plan.places, plan.legs, plan.bookings];
  let previous: CachedDay | undefined;
  for (const [i, day] of days.entries()) {
    previous = timeOrReuse(plan, day, contextOf(plan, day, previous, days[i + 1]), tables);
    timeline.schedules.push(previous.schedule);
    timeline.byDayId.set(day.id, previous);
  }
  timelines.set(plan, timeline);
  return timeline;
}

/** The times of every day, in order. A day that an edit did not affect keeps the very same object. */
export function scheduleOf(plan: Plan): DaySchedule[] {
  return timelineOf(plan).schedules;
}

/** What a day starts from and ends at. A day that is not in the plan has neither stay nor arrival. */
export function contextOfDay(plan: Plan, day: Day): DayContext {
  return timelineOf(plan).byDayId.get(day.id)?.context ?? { around: gettingAroundOn(plan, day) };
}

/** Times other stops, or another order, on a day of the plan, to try a change before it is made. */
export function timeDay(plan: Plan, day: Day, stops: readonly Stop[], context = contextOfDay(plan, day)): DaySchedule {
  return walkDay(plan, day, stops, context).schedule;
}

export function scheduleDay(plan: Plan, day: Day): DaySchedule {
  const schedule = timelineOf(plan).byDayId.get(day.id)?.schedule;
  return schedule?.day === day ? schedule : timeDay(plan, day, stopsOf(plan, day.id));
}
