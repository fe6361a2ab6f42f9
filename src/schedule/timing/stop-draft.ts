// A stop while a person edits it, with all that belongs to it. It is timed as it would be if it were saved.

import { saveAll } from "../../trip/edits/basic.ts";
import { idleLegsFrom } from "../../trip/edits/legs.ts";
import { placeAfter, type Reach, reachOf } from "../../trip/edits/places.ts";
import { daysInNextZone, setDaysZone } from "../../trip/edits/set-zone.ts";
import { addStop, reviseStop, type Spot, spotOf } from "../../trip/edits/stop-form.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { readerOf } from "../../trip/engine/reader.ts";
import { equal } from "../../trip/json.ts";
import { byRank, entriesOf, hasTime, infoOf, isScheduled, zonesOf } from "../../trip/queries.ts";
import { changedFields } from "../../trip/records/values.ts";
import { clockOf, DAY_MINUTES, daysBetween, MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf, minutesAt } from "../../trip/time/zone.ts";
import type { Booking, Day, Detail, Leg, Plan, Reminder, Stop } from "../../trip/trip.ts";
import { type TimedStop, timeDay } from "./time-day.ts";

export interface StopDraft {
  stop: Stop;
  spot: Spot;
  /**
   * A journey's arrival as it was typed, on the clocks of where it arrives. The duration then follows from it, so a
   * ticket can be copied in any order. Without a date it is the first such time after the departure.
   */
  arrival?: { clock: number; date?: string };
  reach: Reach;
  /** Whether the days after a journey take the zone that it arrives in. */
  carriesZone: boolean;
  bookings: Booking[];
  reminders: Reminder[];
  details: Detail[];
  /** See `idleLegsFrom`. */
  legs: Leg[];
}

export interface StopPreview {
  /** As it would be saved. Its duration is negative if it arrives before it leaves. */
  stop: Stop;
  isJourney: boolean;
  day?: Day;
  /** Absent for a stop that has no time of day. */
  timed?: TimedStop;
  /** When the stop before it starts. */
  previousStart?: number;
  /** The zone that it is in unless it has its own. */
  inheritedZone: string;
  /** The later days that could take the zone in which it now arrives. */
  laterDays: Day[];
}

export function draftOf(plan: Plan, stop: Stop, index?: number): StopDraft {
  const reader = readerOf(plan);
  return {
    stop,
    spot: { ...spotOf(plan, stop), ...(index !== undefined && { index }) },
    reach: "one",
    carriesZone: true,
    bookings: [...reader.where("bookings", "stopId", stop.id)],
    reminders: reader.where("reminders", "stopId", stop.id).toSorted((a, b) => b.minutesBefore - a.minutesBefore),
    details: reader.where("details", "stopId", stop.id).toSorted(byRank),
    legs: idleLegsFrom(plan, stop),
  };
}

/** Whether a stop has two ends. A file may give them to a stop of any kind. */
export function hasEnds({ kind, endPlaceId, endZone, mode }: Stop): boolean {
  return kind === "travel" || Boolean(endPlaceId || endZone || mode);
}

function minutesUntil({ clock, date }: NonNullable<StopDraft["arrival"]>, day: Day, timed: TimedStop): number {
  const { start, endZone } = timed;
  const until = (minutes: number): number => (instantOf(day.date, minutes, endZone) - start) / MINUTE_MS;
  if (date) return until(daysBetween(day.date, date) * DAY_MINUTES + clockOf(clock));
  const leaves = minutesAt(start, day.date, endZone);
  return until(leaves + clockOf(clock - leaves));
}

export function previewOf(plan: Plan, seen: Stop, { stop: typed, spot, arrival }: StopDraft): StopPreview {
  // A stop that is no longer a journey must not go on changing the zone of those after it.
  const isJourney = typed.kind === "travel" || (seen.kind !== "travel" && hasEnds(seen));
  let stop = isJourney ? typed : { ...typed, endPlaceId: undefined, endZone: undefined, mode: undefined };
  const day = readerOf(plan).get("days", spot.dayId ?? undefined);
  if (!day) return { stop, isJourney, inheritedZone: infoOf(plan).zone ?? "UTC", laterDays: [] };

  const others = entriesOf(plan, day.id).filter(({ record }) => record.id !== stop.id);
  const [earlier = [], later = []] = [others.slice(0, spot.index), others.slice(spot.index)].map((entries) =>
    entries.flatMap(({ table, record }) => (table === "stops" ? [record] : [])),
  );
  const time = (): TimedStop[] => timeDay(plan, day, [...earlier, stop]).stops;
  const departure = hasTime(stop) ? time().at(-1) : undefined;
  if (departure && arrival && isJourney) stop = { ...stop, duration: minutesUntil(arrival, day, departure) };

  const times = time();
  const arrivesAnew = stop.endZone !== undefined && stop.endZone !== seen.endZone;
  const laterDays = arrivesAnew && !later.some(({ endZone }) => endZone) ? daysInNextZone(plan, day.id) : [];
  return {
    stop,
    isJourney,
    day,
    timed: departure && times.at(-1),
    previousStart: times.slice(0, -1).findLast((one) => isScheduled(one.stop))?.startClock,
    inheritedZone: zonesOf(day.zone, [...earlier, { ...stop, zone: undefined }]).at(-1)?.zone ?? day.zone,
    laterDays: laterDays.filter(({ zone }) => zone !== stop.endZone),
  };
}

/** The draft at another spot. A journey that changes day keeps its length, not the arrival that was typed for the old day. */
export function movedTo(spot: Spot, draft: StopDraft, { stop: { duration } }: StopPreview): StopDraft {
  if (spot.dayId === draft.spot.dayId || duration < 0) return { ...draft, spot };
  return { ...draft, spot, stop: { ...draft.stop, duration }, arrival: undefined };
}

/** One edit, of only what differs from the draft as it was first seen. */
export function saveDraft(plan: Plan, seen: StopDraft, draft: StopDraft, isNew = false): Operation[] {
  const { stop, laterDays } = previewOf(plan, seen.stop, draft);
  const moved = equal(draft.spot, seen.spot) ? undefined : draft.spot;
  const reaches = !isNew && placeAfter(plan, seen.stop, stop) !== undefined;
  // A booking makes its stop booked, so one that was added and left empty is not kept.
  const bookings = draft.bookings.filter(
    ({ id, stopId, ...said }) => changedFields({}, said).length > 0 || seen.bookings.some((one) => one.id === id),
  );
  const details = draft.details.filter((one) => one.title || one.body || one.value || seen.details.includes(one));
  return [
    ...(isNew ? addStop(plan, stop, draft.spot) : reviseStop(plan, seen.stop, stop, moved)),
    ...(reaches ? reachOf(plan, seen.stop, stop, draft.reach) : []),
    ...(draft.carriesZone && stop.endZone ? setDaysZone(laterDays, stop.endZone, "clocks") : []),
    ...saveAll("bookings", seen.bookings, bookings),
    ...saveAll("reminders", seen.reminders, draft.reminders),
    ...saveAll("details", seen.details, details),
    ...saveAll("legs", seen.legs, draft.legs),
  ];
}
