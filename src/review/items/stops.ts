// Drafts the changes that imported events make to stops, their bookings, and the nights of stays.

import { create } from "../../trip/edits/basic.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { derivedId } from "../../trip/ids.ts";
import { isBooked, isLocated } from "../../trip/queries.ts";
import type { Reminder } from "../../trip/records/booking.ts";
import { lookUp } from "../../trip/records/references.ts";
import {
  type FieldUpdates,
  fieldUpdates,
  hashFields,
  hashValue,
  type SourceHashes,
  sourceHashesOf,
  withSourceHashes,
  ZONE_RECORDED,
} from "../../trip/records/source-hashes.ts";
import { valuesOf } from "../../trip/records/values.ts";
import { stayOn } from "../../trip/stays.ts";
import { nameKey } from "../../trip/text/names.ts";
import { printable, remarksOn } from "../../trip/text/stop-text.ts";
import { addDays, DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, formatInstant, minutesAt } from "../../trip/time/zone.ts";
import type { Booking, Stop } from "../../trip/trip.ts";
import { type ChangeDraft, changeId, type MergeContext } from "../change.ts";
import type { DayDrafter } from "./days.ts";
import { addition, setFields, type UpdateExtras, updateDrafts } from "./drafts.ts";
import type { ImportedEvent } from "./items.ts";
import { joinNotes } from "./kept-lines.ts";
import { isLanding, serviceIn } from "./likeness.ts";
import type { StopMatch, Timetable } from "./match.ts";
import { type PlaceDrafter, pointOf } from "./places.ts";
import { timeHash } from "./row-versions.ts";
import { type EventTimes, isBackwards, type ZonedInstant } from "./times.ts";
import { lengthOf, type StopTiming } from "./timing.ts";

export interface MatchedEvent extends StopMatch {
  event: ImportedEvent;
  when?: EventTimes;
}

export interface ItemsContext extends MergeContext {
  places: PlaceDrafter;
  days: DayDrafter;
  now: Timetable;
  /** The timetable of the base revision. */
  before: Timetable;
}

export type StopSlot = StopTiming & { rank: number };

const SLOT = ["dayId", "rank", "pin", "fold", "zone", "endZone", "duration", "allDay"];

const slotHash = ({ dayId, pin, duration }: StopTiming): string => hashValue([dayId, pin, duration]);
const contentOf = ({ title, details, price, mode, meters, route }: ImportedEvent): Partial<Stop> => ({
  title,
  details,
  price,
  mode,
  meters,
  route,
});
const placeHashes = ({ place, endPlace }: ImportedEvent): SourceHashes =>
  hashFields({ place: place?.name, endPlace: endPlace?.name });

export function kindOf({ kind, isStay, route }: ImportedEvent): Stop["kind"] {
  if (kind) return kind;
  if (isStay) return "stay";
  return route ? "travel" : "activity";
}

function hasSameTimeIn(timetable: Timetable, { id, event, when }: MatchedEvent): boolean {
  const timed = timetable.get(id);
  if (!timed || !when) return false;
  const length = lengthOf(event, when);
  // A calendar exports an untimed stop as lasting whole days.
  if (!when.start)
    return (
      timed.date === when.date &&
      (!event.isStay || (length ?? 0) <= 0 || !timed.stop.allDay || length === (timed.stop.duration || DAY_MINUTES))
    );
  // A time without a zone is compared with the stop's local time.
  const isFloating = event.start?.zone === undefined;
  const isSameStart =
    Math.abs(timed.start - when.start.at) < MINUTE_MS ||
    (isFloating && minutesAt(timed.start, when.date, timed.zone) === event.start?.minutes);
  const { end } = event;
  const isSameEnd = end && end.zone === undefined && minutesAt(timed.end, end.date, timed.endZone) === end.minutes;
  return isSameStart && (length === undefined || length === timed.stop.duration || isSameEnd === true);
}

/** Whether the event's time differs from the stop's current time, its time in the base, and its last imported time. */
export function isRetimed(matched: MatchedEvent, stop: Stop, { trip, now, before }: ItemsContext): boolean {
  if (!matched.when || sourceHashesOf(stop).time === timeHash(matched.event)) return false;
  const { by, event } = matched;
  // A plan such as "Flight to Lisbon" knows less about the time than the booking does.
  const isPlan = by === "likeness" && !event.booking && !(event.kind === "travel" && serviceIn(event.title));
  if (isPlan && (isBooked(trip.plan, stop) || event.guessed?.includes("time"))) return false;
  // A booking holds its time, so it pins a stop that only happens to start then.
  if (by === "likeness" && event.booking && matched.when.start && stop.pin === undefined) return true;
  return !hasSameTimeIn(now, matched) && !hasSameTimeIn(before, matched);
}

const textOf = (time: ZonedInstant | undefined): string | undefined => time && formatInstant(time.at, time.zone);

function bookingOf({ event, when }: MatchedEvent): Omit<Booking, "id"> {
  return {
    ...event.booking,
    title: event.title,
    start: textOf(when?.start),
    end: isBackwards(when) ? undefined : textOf(when?.end),
    ownZone: when?.start && event.start?.zone !== undefined ? true : undefined,
  };
}

function bookingId({ id, event: { booking } }: MatchedEvent): string {
  return derivedId("booking", id, booking?.confirmation, booking?.contactName);
}

function book(matched: MatchedEvent): Operation {
  const given = bookingOf(matched);
  const hashes = { ...hashFields(given), ...ZONE_RECORDED };
  const booking = withSourceHashes({ ...given, id: bookingId(matched), stopId: matched.id }, hashes);
  return create("bookings", isBackwards(matched.when) ? { ...booking, statedEnd: textOf(matched.when?.end) } : booking);
}

/** The event's reminders that the stop lacks, except those that the person has changed or deleted. */
function newReminders({ id: stopId, event }: MatchedEvent, { trip, base, deletedRecords }: ItemsContext): Reminder[] {
  const current = [trip, base].flatMap(({ plan }) => lookUp(plan.reminders, "stopId", stopId));
  return (event.reminders ?? []).flatMap((minutesBefore) => {
    const id = derivedId("reminder", stopId, minutesBefore);
    const isKnown = current.some((one) => one.id === id || one.minutesBefore === minutesBefore);
    return isKnown || deletedRecords.get("reminders")?.has(id) ? [] : { id, stopId, minutesBefore };
  });
}

/** The id of an event's place. A hotel that the trip already has on that date is not added again. */
function placeIdOf({ event, when }: MatchedEvent, { days, places }: ItemsContext): string | undefined {
  const { place, title } = event;
  const kind = kindOf(event);
  const hotelId = kind === "stay" && when ? days.hotelOn(when.date, place?.name ?? title) : undefined;
  if (!hotelId) return places.idOf(place, kind);
  if (place) places.complete(hotelId, place, kind);
  return hotelId;
}

function assignStay(matched: MatchedEvent, context: ItemsContext, placeId?: string): Operation[] {
  const { event, when } = matched;
  if (!event.isStay || !when) return [];
  const name = context.trip.plan.places.get(placeId ?? "")?.name ?? event.place?.name ?? event.title;
  const checkOut = when.end ? dateAt(when.end.at, when.end.zone) : (event.end?.date ?? when.date);
  return context.days.assignStay(name, placeId ?? placeIdOf(matched, context), when.date, checkOut);
}

function clearStay(stop: Stop, { days, now, trip }: ItemsContext): Operation[] {
  const timed = now.get(stop.id);
  if (!timed || stop.kind !== "stay" || !(stop.background || stop.allDay)) return [];
  const names = [stop.title, trip.plan.places.get(stop.placeId ?? "")?.name];
  // Adding half a day gives an all-day stay the right last date even across a daylight saving change.
  return days.clearStay(names, timed.date, dateAt(timed.end + (stop.allDay ? 720 * MINUTE_MS : 0), timed.endZone));
}

/** Whether a hotel's confirmation number is already on another stop of its stay, such as the check-in. */
function isStayBooked({ event, when }: MatchedEvent, { trip }: ItemsContext): boolean {
  const code = event.booking?.confirmation;
  if (!code || !when || kindOf(event) !== "stay") return false;
  const bookings = [when.date, addDays(when.date, -1)].flatMap((date) => stayOn(trip.plan, date)?.bookings ?? []);
  return bookings.some(({ confirmation = "" }) => nameKey(confirmation) === nameKey(code));
}

export function addStop(matched: MatchedEvent, slot: StopSlot, context: ItemsContext): ChangeDraft {
  const { id, event } = matched;
  const kind = kindOf(event);
  const stop: Stop = {
    id,
    ...slot,
    ...contentOf(event),
    title: event.title,
    kind,
    placeId: placeIdOf(matched, context),
    endPlaceId: context.places.idOf(event.endPlace, kind),
    background: !slot.allDay && (event.background || (event.isStay && slot.dayId !== undefined)),
    booked: event.booked,
    progress: event.progress,
  };
  const { asRead = event } = event;
  const hashes = {
    ...hashFields(contentOf(asRead)),
    ...placeHashes(asRead),
    ...(matched.source && { source: matched.source }),
    ...(asRead.start && { time: timeHash(asRead), slot: slotHash(slot) }),
  };
  return addition("stops", withSourceHashes(stop, hashes), [
    ...(event.booking && !isStayBooked(matched, context) ? [book(matched)] : []),
    ...newReminders(matched, context).map((reminder) => create("reminders", reminder)),
    ...assignStay(matched, context, stop.placeId),
  ]);
}

/**
 * Fills a stop's missing place. One that the person has not changed is replaced if the stop came from this file, or if
 * a planned journey is now booked, since the booking names the very station.
 */
function updatePlaces(
  { event, by }: MatchedEvent,
  stop: Stop,
  { places, trip, base }: ItemsContext,
  updates: FieldUpdates,
  extra: Required<UpdateExtras>,
): void {
  const hashes = sourceHashesOf(stop);
  const incoming = placeHashes(event);
  const mayReplace = by === "key" || (event.kind === "travel" && event.booking && !isBooked(trip.plan, stop));
  for (const end of ["place", "endPlace"] as const) {
    const field = `${end}Id` as const;
    const digest = incoming[end];
    const current = trip.plan.places.get(stop[field] ?? "");
    if (by === "likeness" && !mayReplace && current && event[end]) places.complete(current.id, event[end], stop.kind);
    if (digest === undefined || hashes[end] === digest) continue;
    const isBlank = !current && hashes[end] === undefined && base.plan.stops.get(stop.id)?.[field] === undefined;
    if (!isBlank && !(mayReplace && current && hashes[end] === hashValue(current.name))) continue;
    const id = places.idOf(event[end], stop.kind);
    if (id === undefined || id === stop[field]) continue;
    updates.plain[field] = id;
    extra.hashes[end] = digest;
  }
}

/** Offers a booking's airports for a booked journey whose ends another file gave only as words. */
function locateEnds({ event, by }: MatchedEvent, stop: Stop, { trip, places }: ItemsContext): ChangeDraft[] {
  if (by !== "likeness" || event.kind !== "travel" || !event.booking || !isBooked(trip.plan, stop)) return [];
  const ends = (["place", "endPlace"] as const).flatMap((end) => {
    const current = trip.plan.places.get(stop[`${end}Id`] ?? "");
    const isVague = current && !isLocated(current) && sourceHashesOf(stop)[end] === hashValue(current.name);
    const id = isVague && pointOf(event[end]) && places.idOf(event[end], "travel");
    return id && id !== current.id ? [[`${end}Id`, id]] : [];
  });
  if (ends.length === 0) return [];
  const subject = { table: "stops", id: stop.id } as const;
  const operations: Operation[] = [{ op: "set", ...subject, values: Object.fromEntries(ends) }];
  const uneditedFields = ["placeId", "endPlaceId"];
  return [{ id: changeId("update", subject, "ends"), action: "update", subject, operations, uneditedFields }];
}

/** Whether a journey now has another number than an earlier title gives it. */
function isRenumbered({ kind, booking, title }: ImportedEvent, earlier: string): boolean {
  const [old, now] = [serviceIn(earlier), serviceIn(title)];
  return kind === "travel" && booking !== undefined && old !== undefined && now !== undefined && old !== now;
}

/** A mail's notes join those that earlier mails gave, and leave alone those that the person has written. */
function joinedNotes(booking: Booking, told: string | undefined): string | undefined {
  return sourceHashesOf(booking).notes === hashValue(booking.notes) ? joinNotes(booking.notes, told) : undefined;
}

/** Updates or adds the stop's booking. A companion's confirmation of the same flight becomes a second booking. */
function updateBooking(matched: MatchedEvent, stop: Stop, context: ItemsContext, isMoved: boolean): Operation[] {
  const { trip, base, deletedRecords } = context;
  const { confirmation, contactName } = matched.event.booking ?? {};
  const overlaps = (a = "", b = ""): boolean => a.includes(b) || b.includes(a);
  const isSame = (one: Booking): boolean =>
    overlaps(one.confirmation, confirmation) && overlaps(one.contactName?.toUpperCase(), contactName?.toUpperCase());
  const current = lookUp(trip.plan.bookings, "stopId", stop.id);
  const booking = current.find(({ id }) => id === bookingId(matched)) ?? current.find(isSame);
  if (!booking) {
    const wasThere =
      deletedRecords.get("bookings")?.has(bookingId(matched)) ||
      lookUp(base.plan.bookings, "stopId", stop.id).some(isSame);
    return wasThere ||
      isStayBooked(matched, context) ||
      (stop.confirmation && overlaps(stop.confirmation, confirmation))
      ? []
      : [book(matched)];
  }
  const { start, end, ownZone, tickets = [], ...given } = bookingOf(matched);
  const { tickets: attached = [] } = booking;
  const known = [...attached, ...(base.plan.bookings.get(booking.id)?.tickets ?? [])];
  const added = tickets.filter(({ file }) => !known.some((ticket) => ticket.file === file));
  const { plain } = fieldUpdates(booking, base.plan.bookings.get(booking.id), given, matched.by === "key");
  const notes = matched.by === "likeness" && joinedNotes(booking, given.notes);
  if (notes && notes !== booking.notes) plain.notes = notes;
  else if (given.notes && booking.notes?.includes(given.notes)) delete plain.notes;
  const operations = setFields("bookings", booking, {
    ...plain,
    ...(isRenumbered(matched.event, booking.title) && { title: given.title }),
    ...(isMoved && start && { start, end: end ?? null, ownZone: ownZone ?? null }),
  });
  if (added.length === 0) return operations;
  return [
    ...operations,
    { op: "set", table: "bookings", id: booking.id, values: { tickets: [...attached, ...added] } },
  ];
}

/** `slot` is the stop's new position and timing, if the file has retimed it. */
export function reviseStop(
  matched: MatchedEvent,
  stop: Stop,
  slot: StopSlot | undefined,
  context: ItemsContext,
): ChangeDraft[] {
  const { event, by } = matched;
  const { trip, base } = context;
  const hashes = sourceHashesOf(stop);
  const baseStop = base.plan.stops.get(stop.id);
  const extras: Record<keyof FieldUpdates, Required<UpdateExtras>> = {
    plain: { operations: [], hashes: {} },
    disputed: { operations: [], hashes: {} },
  };
  let updates: FieldUpdates = { plain: {}, disputed: {} };
  if (by === "uid") {
    // An exported calendar joins several fields into one description, so only the title and time can be read back.
    if ([stop, baseStop].every((one) => printable(one?.title ?? "").trim() !== event.title))
      updates.plain.title = event.title;
  } else {
    const hasRemarks = by !== "key" && remarksOn(trip.plan, stop).length > 0;
    updates = fieldUpdates(
      stop,
      baseStop,
      { ...contentOf(event), ...(hasRemarks && { details: undefined }) },
      by === "key",
    );
    updatePlaces(matched, stop, context, updates, extras.plain);
    if (
      by === "likeness" &&
      event.booking &&
      event.kind &&
      stop.kind === "activity" &&
      event.kind !== stop.kind &&
      hashes.title
    )
      updates.plain.kind = event.kind;
  }
  const isEdited =
    hashes.slot === undefined ? by === "likeness" && stop.pin !== undefined : hashes.slot !== slotHash(stop);
  // Only a booking outranks the time that another file gave.
  const isRival = by === "likeness" && !event.booking && stop.pin !== undefined;
  const group = slot && by !== "uid" && (isEdited || isRival) ? "disputed" : "plain";
  // A booked flight takes over a title that gives its old number, or only its landing.
  if (by === "likeness" && event.booking && hashes.title === hashValue(stop.title)) {
    const landing = event.kind === "travel" && isLanding(stop.title) && stop.title;
    if (landing || isRenumbered(event, stop.title)) updates[group].title = event.title;
    if (landing) updates[group].details = joinNotes(landing, stop.details, event.details);
  }
  if (slot) {
    Object.assign(updates[group], valuesOf(slot, SLOT));
    Object.assign(extras[group].hashes, { time: timeHash(event), slot: slotHash(slot) });
    if (event.isStay) {
      const placeId = (updates.plain.placeId as string | undefined) ?? stop.placeId;
      if (stop.allDay && !slot.allDay) updates[group].background = true;
      extras[group].operations.push(...clearStay(stop, context), ...assignStay(matched, context, placeId));
    }
  }
  const booking = event.booking && by !== "uid" ? updateBooking(matched, stop, context, slot !== undefined) : [];
  // A change to a booking starts unticked, and would hold back the stop's other updates.
  // A ticket is only an addition, so it waits for neither.
  const apart = booking.filter((operation) => operation.op === "set").filter(({ values }) => !slot || values.tickets);
  extras[group].operations.push(...booking.filter((operation) => !apart.some((one) => one === operation)));
  const bookings = apart.map((operation): ChangeDraft => {
    const subject = { table: operation.table, id: operation.id };
    const field = operation.values.tickets ? "tickets" : "";
    const id = changeId("update", subject, field);
    return { id, action: "update", subject, operations: [operation], uneditedFields: [field] };
  });
  const reminders = newReminders(matched, context).map((reminder) => addition("reminders", reminder));
  // The stop may have come from another file since the base, which the review would take for the person's edit.
  const uneditedFields = hashes.slot === slotHash(stop) ? [...SLOT, "kind", "placeId", "endPlaceId"] : undefined;
  const drafts = updateDrafts("stops", stop, updates, extras).map((draft) => ({ ...draft, uneditedFields }));
  return [...drafts, ...locateEnds(matched, stop, context), ...bookings, ...reminders];
}

export function cancelStop(stop: Stop, context: ItemsContext): ChangeDraft {
  const subject = { table: "stops", id: stop.id } as const;
  const operations: Operation[] = [{ op: "remove", ...subject }, ...clearStay(stop, context)];
  return { id: changeId("delete", subject), action: "delete", subject, operations };
}
