import { readerOf, type Source } from "./engine/reader.ts";
import { dateAt } from "./time/zone.ts";
import {
  type Day,
  type Info,
  type Leg,
  type Note,
  ONLY,
  type Phase,
  type Place,
  type Plan,
  type Rule,
  type Stop,
} from "./trip.ts";

export const DEFAULT_START = 9 * 60;
export const DEFAULT_DURATION = 60;

/** Compares by code unit, so that the machine's locale never affects an order. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function byRank(a: { rank: number; id: string }, b: { rank: number; id: string }): number {
  return a.rank - b.rank || compareText(a.id, b.id);
}

/** A rank after all of these records. */
export function nextRank(records: Iterable<{ rank: number }>): number {
  let last = -1;
  for (const { rank } of records) last = Math.max(last, rank);
  return Math.floor(last) + 1;
}

export function infoOf(source: Source): Info {
  return readerOf(source).get("info", ONLY) ?? { id: ONLY, title: "" };
}

export function daysOf(source: Source): Day[] {
  return [...readerOf(source).all("days")].sort((a, b) => compareText(a.date, b.date) || byRank(a, b));
}

/** The first day that contains the instant, in that day's own zone. */
export function dayDated(source: Source, instant: number): Day | undefined {
  return daysOf(source).find(({ date, zone }) => dateAt(instant, zone) === date);
}

/** Phases in the order of their days. One without days keeps the position that its rank gives it. */
export function phasesOf(source: Source): Phase[] {
  const reader = readerOf(source);
  const used = new Set(daysOf(source).flatMap((day) => reader.get("phases", day.phaseId) ?? []));
  const queue = [...used];
  return [...reader.all("phases")].sort(byRank).map((phase) => (used.has(phase) && queue.shift()) || phase);
}

/** A day's stops in order or, without a day, the tray's. */
export function stopsOf(source: Source, dayId: string | undefined): Stop[] {
  return readerOf(source).where("stops", "dayId", dayId).toSorted(byRank);
}

export function trayOf(source: Source): Stop[] {
  return stopsOf(source, undefined);
}

export function stopOrNote({ stops, notes }: Plan, id: string): Stop | Note | undefined {
  return stops.get(id) ?? notes.get(id);
}

export type DayEntry = { table: "stops"; record: Stop } | { table: "notes"; record: Note };

/** A day's stops and notes, which share one order. */
export function entriesOf(source: Source, dayId: string | undefined): DayEntry[] {
  const reader = readerOf(source);
  const stops = reader.where("stops", "dayId", dayId).map((record): DayEntry => ({ table: "stops", record }));
  const notes = reader.where("notes", "dayId", dayId).map((record): DayEntry => ({ table: "notes", record }));
  return [...stops, ...notes].sort((a, b) => byRank(a.record, b.record));
}

/** Whether the stop takes time in its day. */
export function isScheduled(stop: Stop): boolean {
  return !stop.background && !stop.allDay;
}

/** Whether the stop has a time of day to show. A background stop has one only if it is pinned. */
export function hasTime({ allDay, background, pin }: Stop): boolean {
  return !allDay && (!background || pin !== undefined);
}

/** Whether the stop is neither done nor skipped. */
export function isPending({ progress }: Stop): boolean {
  return progress !== "done" && progress !== "skipped";
}

export function isBooked(source: Source, stop: Stop): boolean {
  return stop.booked === true || readerOf(source).where("bookings", "stopId", stop.id).length > 0;
}

export function legBetween(source: Source, fromId: string, toId: string): Leg | undefined {
  return readerOf(source)
    .where("legs", "fromId", fromId)
    .find((leg) => leg.toId === toId);
}

/** The zone at each end of each of a day's stops: its own, else where the last flight arrived, else the day's. */
export function zonesOf(dayZone: string, stops: readonly Stop[]): { zone: string; endZone: string }[] {
  let current = dayZone;
  return stops.map((stop) => {
    const zone = stop.zone ?? current;
    current = stop.endZone ?? current;
    return { zone, endZone: stop.endZone ?? zone };
  });
}

/** The zone that a stop of this day starts in. */
export function zoneOfStop(source: Source, day: Day, stopId: string): string {
  const stops = stopsOf(source, day.id);
  return zonesOf(day.zone, stops)[stops.findIndex((stop) => stop.id === stopId)]?.zone ?? day.zone;
}

export type Located = Place & { latitude: number; longitude: number };

export function isLocated(place: Place | undefined): place is Located {
  return place?.latitude !== undefined && place.longitude !== undefined;
}

export function unlocatedPlaces(source: Source): Place[] {
  return [...readerOf(source).all("places")].filter((place) => !isLocated(place));
}

/** The id of a pair's rule, which is the same in both directions. */
export function ruleId(scope: Rule["scope"], a?: string, b?: string): string {
  if (scope === "within" || a === undefined || b === undefined) return scope;
  return `${scope}:${JSON.stringify(a < b ? [a, b] : [b, a])}`;
}
