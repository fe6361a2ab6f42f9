// The days and times as they will be after a whole change set is applied. Timestamps are interpreted against this, so
// the order of changes in the file does not matter.
import type { MergeContext } from "../../review/change.ts";
import type { TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleDay } from "../../schedule/timing/schedule.ts";
import { pushTo } from "../../trip/groups.ts";
import { DEFAULT_DURATION, daysOf } from "../../trip/queries.ts";
import { clockOf, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, instantOf, minutesAt, parseInstant } from "../../trip/time/zone.ts";
import type { Day, Plan, PlanTable, Records } from "../../trip/trip.ts";
import { type DateAndZone, defaultDateAndZone, trayStart } from "../tpnote/tray.ts";
import type { FieldValue } from "./entities.ts";
import type { ResolvedChange } from "./resolve.ts";

export type EntryTable = "stops" | "notes";

export class ProjectedPlan {
  readonly plan: Plan;
  readonly home: DateAndZone;
  readonly #deletedRecords: MergeContext["deletedRecords"];
  readonly #days: Day[];
  readonly #steps = new Map<string, ResolvedChange[]>();
  readonly #timed = new Map<string, Map<string, TimedStop>>();
  readonly #calendars = new Map<string, DateAndZone>();

  constructor(steps: readonly ResolvedChange[], context: MergeContext) {
    const { trip } = context;
    this.plan = trip.plan;
    this.home = defaultDateAndZone(trip.plan);
    this.#deletedRecords = context.deletedRecords;
    this.#days = daysOf(trip.plan);
    // A record's creation comes before its other changes, wherever the file has it.
    for (const step of steps.toSorted((a, b) => Number(b.action === "create") - Number(a.action === "create"))) {
      pushTo(this.#steps, `${step.subject.table} ${step.subject.id}`, step);
    }
  }

  /** The record as it is now or, if it has been deleted, as it last was. */
  record<T extends PlanTable>(table: T, id: string | undefined): Records[T] | undefined {
    if (id === undefined) return undefined;
    return this.plan[table].get(id) ?? (this.#deletedRecords.get(table)?.get(id) as Records[T] | undefined);
  }

  stepsOf(table: string, id: string | undefined): readonly ResolvedChange[] {
    return this.#steps.get(`${table} ${id}`) ?? [];
  }

  /** The last value that the set gives a field. */
  given(table: string, id: string, field: string): FieldValue | undefined {
    return this.stepsOf(table, id).findLast(({ values }) => field in values)?.values[field];
  }

  /** A day's final date and zone. Its timestamp is read in its final zone. */
  calendar(dayId: string | undefined): DateAndZone {
    if (dayId === undefined) return this.home;
    let calendar = this.#calendars.get(dayId);
    if (!calendar) {
      const day = this.record("days", dayId);
      const date = this.given("days", dayId, "date");
      const zone = String(this.given("days", dayId, "timeZoneIdentifier") ?? day?.zone ?? this.#zoneNear(String(date)));
      calendar = { date: date === undefined ? (day ?? this.home).date : dateIn(date, zone), zone };
      this.#calendars.set(dayId, calendar);
    }
    return calendar;
  }

  #zoneNear(timestamp: string): string {
    const date = dateIn(timestamp, this.home.zone);
    return (this.#days.findLast((day) => day.date <= date) ?? this.#days[0] ?? this.home).zone;
  }

  /** The last change that creates or moves a stop or note. */
  placing(table: EntryTable, id: string): ResolvedChange | undefined {
    return this.stepsOf(table, id).findLast(({ action }) => action === "create" || action === "move");
  }

  dayOf(table: EntryTable, id: string): string | undefined {
    const placing = this.placing(table, id);
    return placing ? placing.links.day : this.record(table, id)?.dayId;
  }

  /** A stop's times before the set, if it is on a day. */
  timed(stopId: string): TimedStop | undefined {
    const day = this.plan.days.get(this.plan.stops.get(stopId)?.dayId ?? "");
    if (!day) return undefined;
    const stops = this.#timed.get(day.id) ?? new Map(scheduleDay(this.plan, day).stops.map((t) => [t.stop.id, t]));
    this.#timed.set(day.id, stops);
    return stops.get(stopId);
  }

  /** Where a stop will start if the set gives it no time: at the clock time that it shows now, on its final day. */
  shown(stopId: string): DateAndZone & { pin: number } {
    const stop = this.record("stops", stopId);
    const timed = this.timed(stopId);
    const dayId = this.dayOf("stops", stopId);
    const { date, zone } = this.calendar(dayId);
    const from = this.plan.days.get(stop?.dayId ?? "");
    if (!stop || !timed || !from) {
      const inTray = stop ? trayStart(stop, this.home) : this.#createdStart(stopId);
      return dayId === undefined ? inTray : { date, zone: stop?.zone ?? zone, pin: inTray.pin };
    }
    const hasOwnZone = stop.zone !== undefined || timed.zone !== from.zone;
    const pin = hasOwnZone ? timed.startClock : this.#inFinalZone(timed.startClock, from);
    if (dayId === undefined)
      return { date: dateAt(timed.start, timed.zone), zone: stop.zone ?? zone, pin: clockOf(pin) };
    return { date, zone: stop.zone ?? (hasOwnZone && dayId === from.id ? timed.zone : zone), pin };
  }

  #createdStart(stopId: string): DateAndZone & { pin: number } {
    const [creation] = this.stepsOf("stops", stopId);
    const { date, zone } = this.calendar(creation?.links.day);
    const start = creation && spanOf(creation.values, zone)?.start;
    if (start === undefined)
      return trayStart({ id: stopId, rank: 0, title: "", kind: "activity", duration: 0 }, this.home);
    const on = creation?.links.day === undefined ? dateAt(start, zone) : date;
    return { date: on, zone, pin: minutesAt(start, on, zone) };
  }

  /** Converts a clock time to the day's final zone, keeping the instant. */
  #inFinalZone(clock: number, day: Day): number {
    const { date, zone } = this.calendar(day.id);
    return zone === day.zone ? clock : minutesAt(instantOf(date, clock, day.zone), date, zone);
  }

  /** When a stop or note will start, if it has a time at all. */
  startOf(table: EntryTable, id: string): number | undefined {
    const { date, zone } = this.calendar(this.dayOf(table, id));
    if (table === "notes") {
      const given = this.given(table, id, "time");
      const note = this.record(table, id);
      const from = this.record("days", note?.dayId);
      if (given !== undefined) return instantIn(given, zone);
      return note?.time === undefined || !from ? undefined : instantOf(date, this.#inFinalZone(note.time, from), zone);
    }
    const given = this.given(table, id, "startTime");
    const shown = this.shown(id);
    if (given !== undefined) return instantIn(given, shown.zone);
    const hasTime = this.timed(id) ?? this.record(table, id)?.pin ?? this.given(table, id, "endTime");
    return hasTime === undefined
      ? undefined
      : instantOf(shown.date, shown.pin, shown.zone, this.record(table, id)?.fold);
  }
}

/** A timestamp without an offset is read in `zone`. */
export function instantIn(timestamp: FieldValue, zone: string): number {
  return parseInstant(String(timestamp), zone) ?? 0;
}

export function dateIn(timestamp: FieldValue, zone: string): string {
  return dateAt(instantIn(timestamp, zone), zone);
}

/** A new stop's start and end. If only one is given, the stop has the default duration. */
export function spanOf(
  { startTime, endTime }: ResolvedChange["values"],
  zone: string,
): { start: number; end: number } | undefined {
  const length = DEFAULT_DURATION * MINUTE_MS;
  const end = endTime === undefined ? undefined : instantIn(endTime, zone);
  if (startTime === undefined) return end === undefined ? undefined : { start: end - length, end };
  const start = instantIn(startTime, zone);
  return { start, end: end ?? start + length };
}
