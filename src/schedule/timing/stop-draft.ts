// The state of the stop editor: a stop and its related records, and a preview of its times once saved.

import { saveAll, update } from "../../trip/edits/basic.ts";
import { unusedLegsFrom } from "../../trip/edits/legs.ts";
import { type EditScope, placeAfter, scopeOperations } from "../../trip/edits/places.ts";
import { daysInNextZone, keepBookingClocks } from "../../trip/edits/set-zone.ts";
import { addStop, type DayPosition, dayPositionOf, reviseStop } from "../../trip/edits/stop-form.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { readerOf } from "../../trip/engine/reader.ts";
import { derivedId } from "../../trip/ids.ts";
import { equal } from "../../trip/json.ts";
import { byRank, entriesOf, hasTime, infoOf, isBooked, isScheduled, zonesOf } from "../../trip/queries.ts";
import { changedFields } from "../../trip/records/values.ts";
import { clockOf, DAY_MINUTES, daysBetween, MINUTE_MS } from "../../trip/time/dates.ts";
import { formatInstant, instantOf, minutesAt, pinAt } from "../../trip/time/zone.ts";
import type { Booking, Day, Detail, Leg, Plan, Reminder, Stop } from "../../trip/trip.ts";
import { timesOf } from "../booked-times.ts";
import { atTimeOf, isAtTimeOf } from "./booking-draft.ts";
import type { TimedStop } from "./day-schedule.ts";
import { timeDay } from "./schedule.ts";
import { defaultPosition } from "./sides.ts";

export interface StopDraft {
  stop: Stop;
  spot: DayPosition;
  /** Set for a new stop until the person chooses its position in the day. */
  hasDefaultSpot?: boolean;
  /**
   * A journey's typed arrival, in the arrival zone. The duration is derived from it, so fields can be filled in any
   * order. Without a date, it is the first such time after the departure.
   */
  arrival?: { clock: number; date?: string };
  reach: EditScope;
  /** Whether the days after a journey take the zone that it arrives in. */
  carriesZone: boolean;
  bookings: Booking[];
  /** For each booking that the person has decided on, by id: whether it is for the stop's own time. */
  sameTime?: Record<string, boolean>;
  reminders: Reminder[];
  details: Detail[];
  /** Legs from the stop that the schedule ignores: see `unusedLegsFrom`. */
  legs: Leg[];
}

export interface StopPreview {
  /** The stop as it would be saved. Its duration is negative if it arrives before it leaves. */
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
  /** The bookings that are for the stop's own time and follow it, by id, as they would be saved. */
  sameTime: Map<string, Booking>;
}

export function draftOf(plan: Plan, stop: Stop, index?: number): StopDraft {
  const reader = readerOf(plan);
  return {
    stop,
    spot: { ...dayPositionOf(plan, stop), ...(index !== undefined && { index }) },
    ...(index === undefined && !plan.stops.has(stop.id) && { hasDefaultSpot: true }),
    reach: "one",
    carriesZone: true,
    bookings: [...reader.where("bookings", "stopId", stop.id)],
    reminders: reader.where("reminders", "stopId", stop.id).toSorted((a, b) => b.minutesBefore - a.minutesBefore),
    details: reader.where("details", "stopId", stop.id).toSorted(byRank),
    legs: unusedLegsFrom(plan, stop),
  };
}

/** Keeps a new stop's position in step with its place and time. */
export function withDefaultSpot(plan: Plan, draft: StopDraft): StopDraft {
  if (!draft.hasDefaultSpot || plan.stops.has(draft.stop.id)) return draft;
  return { ...draft, spot: defaultPosition(plan, draft.spot.dayId ?? undefined, draft.stop) };
}

/** Whether a stop has a start and an end place. Imported stops of any kind may have both. */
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

/** The draft's bookings, without new ones that were left empty: any booking marks its stop as booked. */
function filledBookings(plan: Plan, { bookings }: StopDraft): Booking[] {
  return bookings.filter(({ id, stopId, ...fields }) => plan.bookings.has(id) || changedFields({}, fields).length > 0);
}

function isNewlyBooked(plan: Plan, seen: Stop, draft: StopDraft): boolean {
  if (draft.stop.booked && !isBooked(plan, seen)) return true;
  return filledBookings(plan, draft).some(({ id }) => !plan.bookings.has(id));
}

/** Whether a booking holds more than the start that ticking Booked records. */
export function hasDetails({ id, stopId, start, ...fields }: Booking): boolean {
  return changedFields({}, fields).length > 0;
}

/** Ticks or unticks Booked. Unticking drops the time that the tick recorded, and ticking again restores it from `seen`. */
export function withBooked(seen: StopDraft, draft: StopDraft, booked: boolean): StopDraft {
  const recorded = booked ? seen.bookings.filter((one) => !hasDetails(one)) : [];
  return { ...draft, stop: { ...draft.stop, booked }, bookings: [...draft.bookings.filter(hasDetails), ...recorded] };
}

/** The booking that records when a newly ticked stop is booked for. A stay is booked for its nights instead. */
function bookingForTick(plan: Plan, seen: Stop, { stop, day, timed }: StopPreview): Booking[] {
  if (!day || !stop.booked || seen.booked || stop.kind === "stay") return [];
  const zone = timed?.zone ?? stop.zone ?? day.zone;
  const start = formatInstant(timed?.start ?? instantOf(day.date, 0, zone), zone);
  // Derived from every id in use, so that it is none of them.
  return [{ id: derivedId("booking", stop.id, ...plan.bookings.keys()), stopId: stop.id, title: "", start }];
}

/**
 * A booking that agreed with the stop follows a time typed for it. It stays behind if the stop only moves to another
 * day or position, since that is not a new booking. A stay's booking covers its nights, so it has its own times.
 */
function bookingsAtSameTime(plan: Plan, draft: StopDraft, timed: TimedStop | undefined): Map<string, Booking> {
  const following = new Map<string, Booking>();
  if (!timed || timed.stop.kind === "stay") return following;
  const was = timesOf(plan, timed.stop.id);
  const isRetyped = was?.stop.dayId === draft.spot.dayId && timed.stop.pin !== undefined;
  for (const booking of draft.bookings) {
    const saved = plan.bookings.get(booking.id);
    const agreed = isAtTimeOf(saved ?? booking, isRetyped && was ? was : timed);
    if (draft.sameTime?.[booking.id] ?? agreed) following.set(booking.id, atTimeOf(booking, timed, !saved));
  }
  return following;
}

export function previewOf(plan: Plan, seen: Stop, draft: StopDraft): StopPreview {
  const { stop: typed, spot, arrival } = draft;
  // A stop that is no longer a journey must not go on changing the zone of those after it.
  const isJourney = typed.kind === "travel" || (seen.kind !== "travel" && hasEnds(seen));
  let stop = isJourney ? typed : { ...typed, endPlaceId: undefined, endZone: undefined, mode: undefined };
  const day = readerOf(plan).get("days", spot.dayId ?? undefined);
  if (!day) return { stop, isJourney, inheritedZone: infoOf(plan).zone ?? "UTC", laterDays: [], sameTime: new Map() };

  const others = entriesOf(plan, day.id).filter(({ record }) => record.id !== stop.id);
  const [earlier = [], later = []] = [others.slice(0, spot.index), others.slice(spot.index)].map((entries) =>
    entries.flatMap(({ table, record }) => (table === "stops" ? [record] : [])),
  );
  const time = (): TimedStop[] => timeDay(plan, day, [...earlier, stop]).stops;
  const departure = hasTime(stop) ? time().at(-1) : undefined;
  if (departure && arrival && isJourney) stop = { ...stop, duration: minutesUntil(arrival, day, departure) };
  if (departure && stop.pin === undefined && isNewlyBooked(plan, seen, draft)) {
    stop = { ...stop, ...pinAt(departure.start, day.date, departure.zone) };
  }

  const times = time();
  const timed = departure && times.at(-1);
  const arrivesAnew = stop.endZone !== undefined && stop.endZone !== seen.endZone;
  const laterDays = arrivesAnew && !later.some(({ endZone }) => endZone) ? daysInNextZone(plan, day.id) : [];
  return {
    stop,
    isJourney,
    day,
    timed,
    previousStart: times.slice(0, -1).findLast((one) => isScheduled(one.stop))?.startClock,
    inheritedZone: zonesOf(day.zone, [...earlier, { ...stop, zone: undefined }]).at(-1)?.zone ?? day.zone,
    laterDays: laterDays.filter(({ zone }) => zone !== stop.endZone),
    sameTime: bookingsAtSameTime(plan, draft, timed),
  };
}

/** Moves the draft. A journey that changes day keeps its duration and drops its typed arrival. */
export function movedTo(spot: DayPosition, draft: StopDraft, { stop: { duration } }: StopPreview): StopDraft {
  if (spot.dayId === draft.spot.dayId) return { ...draft, spot, hasDefaultSpot: undefined };
  if (duration < 0) return { ...draft, spot };
  return { ...draft, spot, stop: { ...draft.stop, duration }, arrival: undefined };
}

/** The operations that save the fields that differ from `seen`, the draft as it was when the editor opened. */
export function saveDraft(plan: Plan, seen: StopDraft, draft: StopDraft, isNew = false): Operation[] {
  const preview = previewOf(plan, seen.stop, draft);
  const { stop, laterDays, sameTime } = preview;
  const moved = equal(draft.spot, seen.spot) ? undefined : draft.spot;
  const reaches = !isNew && placeAfter(plan, seen.stop, stop) !== undefined;
  const filled = filledBookings(plan, draft).map((one) => sameTime.get(one.id) ?? one);
  const bookings = filled.length > 0 ? filled : bookingForTick(plan, seen.stop, preview);
  const details = draft.details.filter((one) => one.title || one.body || one.value || seen.details.includes(one));
  const zone = draft.carriesZone ? stop.endZone : undefined;
  const operations = [
    ...(isNew ? addStop(plan, stop, draft.spot) : reviseStop(plan, seen.stop, stop, moved)),
    ...(reaches ? scopeOperations(plan, seen.stop, stop, draft.reach) : []),
    ...(zone ? laterDays.flatMap((day) => update("days", day, { zone })) : []),
    ...saveAll("bookings", seen.bookings, bookings),
    ...saveAll("reminders", seen.reminders, draft.reminders),
    ...saveAll("details", seen.details, details),
    ...saveAll("legs", seen.legs, draft.legs),
  ];
  // Later stops keep their clock times in the new zone, and so must their bookings. The editor showed this stop's own.
  const isRezoned = stop.zone !== seen.stop.zone || stop.endZone !== seen.stop.endZone;
  const clocks = isRezoned ? keepBookingClocks(plan, operations) : [];
  return [
    ...operations,
    ...clocks.filter((one) => ![...seen.bookings, ...bookings].some(({ id }) => "id" in one && one.id === id)),
  ];
}
