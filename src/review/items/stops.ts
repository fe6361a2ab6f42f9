// The changes that a file's things make to a trip's stops, their bookings and the nights of its stays.

import { withStatedEnd } from "../../trip/bookings.ts";
import { create } from "../../trip/edits/basic.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { derivedId } from "../../trip/ids.ts";
import type { Reminder } from "../../trip/records/booking.ts";
import { lookUp } from "../../trip/records/references.ts";
import { valuesOf } from "../../trip/records/values.ts";
import { printable, remarksOn } from "../../trip/text/stop-text.ts";
import { DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, formatInstant, minutesAt } from "../../trip/time/zone.ts";
import type { Booking, Stop } from "../../trip/trip.ts";
import { type Circumstances, changeId, type Draft } from "../change.ts";
import type { Days } from "./days.ts";
import { addition, type Extra, revisions, setting } from "./drafts.ts";
import type { ImportedEvent } from "./items.ts";
import type { Match, Timetable } from "./match.ts";
import type { Places } from "./places.ts";
import { lengthOf, type Timing } from "./slots.ts";
import {
  type FieldUpdates,
  fieldUpdates,
  hashFields,
  hashValue,
  type SourceHashes,
  sourceHashesOf,
  withSourceHashes,
} from "./source-hashes.ts";
import { isBackwards, type Time, type When } from "./times.ts";

export interface Matched extends Match {
  thing: ImportedEvent;
  when?: When;
}

export interface Surroundings extends Circumstances {
  places: Places;
  days: Days;
  now: Timetable;
  /** The times that the base had. */
  before: Timetable;
}

export type Slot = Timing & { rank: number };

const SLOT = ["dayId", "rank", "pin", "fold", "zone", "endZone", "duration", "allDay"];

const timeSaid = ({ start, end, duration }: ImportedEvent): string => hashValue([start, end, duration]);
const slotHeld = ({ dayId, pin, duration }: Timing): string => hashValue([dayId, pin, duration]);
const wordsOf = ({ title, details, price, mode, meters, route }: ImportedEvent): Partial<Stop> => ({
  title,
  details,
  price,
  mode,
  meters,
  route,
});
const placesSaid = ({ place, endPlace }: ImportedEvent): SourceHashes =>
  hashFields({ place: place?.name, endPlace: endPlace?.name });
const kindOf = ({ kind, isStay, route }: ImportedEvent): Stop["kind"] =>
  kind ?? (isStay ? "stay" : route ? "travel" : "activity");

function holdsIn(timetable: Timetable, { id, thing, when }: Matched): boolean {
  const timed = timetable.get(id);
  if (!timed || !when) return false;
  const length = lengthOf(thing, when);
  // A calendar shows what has no time as lasting whole days.
  if (!when.start)
    return (
      timed.date === when.date &&
      (!thing.isStay || (length ?? 0) <= 0 || !timed.stop.allDay || length === (timed.stop.duration || DAY_MINUTES))
    );
  // A time without a zone is whatever the stop's own clocks show.
  const isFloating = thing.start?.zone === undefined;
  const isSameStart =
    Math.abs(timed.start - when.start.at) < MINUTE_MS ||
    (isFloating && minutesAt(timed.start, when.date, timed.zone) === thing.start?.minutes);
  const { end } = thing;
  const isSameEnd = end && end.zone === undefined && minutesAt(timed.end, end.date, timed.endZone) === end.minutes;
  return isSameStart && (length === undefined || length === timed.stop.duration || isSameEnd === true);
}

/** Whether the file gives a stop a time that it has not, and has not had from the file before. */
export function isRetimed(matched: Matched, stop: Stop, { now, before }: Surroundings): boolean {
  if (!matched.when || sourceHashesOf(stop).time === timeSaid(matched.thing)) return false;
  return !holdsIn(now, matched) && !holdsIn(before, matched);
}

const textOf = (time: Time | undefined): string | undefined => time && formatInstant(time.at, time.zone);

function bookingOf({ thing, when }: Matched): Omit<Booking, "id"> {
  return {
    ...thing.booking,
    title: thing.title,
    start: textOf(when?.start),
    end: isBackwards(when) ? undefined : textOf(when?.end),
  };
}

function bookingId({ id, thing: { booking } }: Matched): string {
  return derivedId("booking", id, booking?.confirmation, booking?.contactName);
}

function book(matched: Matched): Operation {
  const given = bookingOf(matched);
  const booking = withSourceHashes({ ...given, id: bookingId(matched), stopId: matched.id }, hashFields(given));
  return create("bookings", withStatedEnd(booking, isBackwards(matched.when) ? textOf(matched.when?.end) : undefined));
}

/** The reminders that the stop lacks, and that the person has neither changed nor deleted. */
function newReminders({ id: stopId, thing }: Matched, { trip, base, departed }: Surroundings): Reminder[] {
  const held = [trip, base].flatMap(({ plan }) => lookUp(plan.reminders, "stopId", stopId));
  return (thing.reminders ?? []).flatMap((minutesBefore) => {
    const id = derivedId("reminder", stopId, minutesBefore);
    const isKnown = held.some((one) => one.id === id || one.minutesBefore === minutesBefore);
    return isKnown || departed.get("reminders")?.has(id) ? [] : { id, stopId, minutesBefore };
  });
}

function lodge({ thing, when }: Matched, { days, places }: Surroundings): Operation[] {
  if (!thing.isStay || !when) return [];
  const checkOut = when.end ? dateAt(when.end.at, when.end.zone) : (thing.end?.date ?? when.date);
  return days.lodge(thing.place?.name ?? thing.title, places.idOf(thing.place, "stay"), when.date, checkOut);
}

function vacate(stop: Stop, { days, now, trip }: Surroundings): Operation[] {
  const timed = now.get(stop.id);
  if (!timed || stop.kind !== "stay" || !(stop.background || stop.allDay)) return [];
  const names = [stop.title, trip.plan.places.get(stop.placeId ?? "")?.name];
  // Half a day on, whole days end on the right date even where the clocks changed.
  return days.vacate(names, timed.date, dateAt(timed.end + (stop.allDay ? 720 * MINUTE_MS : 0), timed.endZone));
}

export function addStop(matched: Matched, slot: Slot, around: Surroundings): Draft {
  const { id, thing } = matched;
  const kind = kindOf(thing);
  const stop: Stop = {
    id,
    ...slot,
    ...wordsOf(thing),
    title: thing.title,
    kind,
    placeId: around.places.idOf(thing.place, kind),
    endPlaceId: around.places.idOf(thing.endPlace, kind),
    background: !slot.allDay && (thing.background || (thing.isStay && slot.dayId !== undefined)),
    booked: thing.booked,
    progress: thing.progress,
  };
  const said = {
    ...hashFields(wordsOf(thing)),
    ...placesSaid(thing),
    ...(matched.when && { time: timeSaid(thing), slot: slotHeld(slot) }),
  };
  return addition("stops", withSourceHashes(stop, said), [
    ...(thing.booking ? [book(matched)] : []),
    ...newReminders(matched, around).map((reminder) => create("reminders", reminder)),
    ...lodge(matched, around),
  ]);
}

/** A stop gets a place that it lacks, and follows its own file to another unless the person has chosen one. */
function placeNews(
  { thing, by }: Matched,
  stop: Stop,
  { places, trip, base }: Surroundings,
  news: FieldUpdates,
  extra: Required<Extra>,
): void {
  const [said, says] = [sourceHashesOf(stop), placesSaid(thing)];
  for (const end of ["place", "endPlace"] as const) {
    const [field, digest] = [`${end}Id` as const, says[end]];
    if (digest === undefined || said[end] === digest) continue;
    const held = trip.plan.places.get(stop[field] ?? "");
    const isBlank = !held && said[end] === undefined && base.plan.stops.get(stop.id)?.[field] === undefined;
    if (!isBlank && !(by === "key" && held && said[end] === hashValue(held.name))) continue;
    const id = places.idOf(thing[end], stop.kind);
    if (id === undefined || id === stop[field]) continue;
    news.plain[field] = id;
    extra.said[end] = digest;
  }
}

/** A companion's own confirmation of the same flight is a second booking of the one stop. */
function bookingNews(matched: Matched, stop: Stop, around: Surroundings, isMoved: boolean): Operation[] {
  const { trip, base, departed } = around;
  const { confirmation, contactName } = matched.thing.booking ?? {};
  const overlaps = (a = "", b = ""): boolean => a.includes(b) || b.includes(a);
  const isSame = (one: Booking): boolean =>
    overlaps(one.confirmation, confirmation) && overlaps(one.contactName, contactName);
  const held = lookUp(trip.plan.bookings, "stopId", stop.id);
  const booking = held.find(({ id }) => id === bookingId(matched)) ?? held.find(isSame);
  if (!booking) {
    const wasThere =
      departed.get("bookings")?.has(bookingId(matched)) || lookUp(base.plan.bookings, "stopId", stop.id).some(isSame);
    return wasThere || (stop.confirmation && overlaps(stop.confirmation, confirmation)) ? [] : [book(matched)];
  }
  const { start, end, ...given } = bookingOf(matched);
  const { plain } = fieldUpdates(booking, base.plan.bookings.get(booking.id), given, matched.by === "key");
  return setting("bookings", booking, { ...plain, ...(isMoved && start && { start, end: end ?? null }) });
}

/** `slot` is where the file now puts the stop, if that is news. */
export function reviseStop(matched: Matched, stop: Stop, slot: Slot | undefined, around: Surroundings): Draft[] {
  const { thing, by } = matched;
  const { trip, base } = around;
  const [said, then] = [sourceHashesOf(stop), base.plan.stops.get(stop.id)];
  const extras: Record<keyof FieldUpdates, Required<Extra>> = {
    plain: { operations: [], said: {} },
    disputed: { operations: [], said: {} },
  };
  let news: FieldUpdates = { plain: {}, disputed: {} };
  if (by === "uid") {
    // Our calendar runs several fields together, so only a title and a time can come back from it.
    if ([stop, then].every((one) => printable(one?.title ?? "").trim() !== thing.title)) news.plain.title = thing.title;
  } else {
    const isTold = by !== "key" && remarksOn(trip.plan, stop).length > 0;
    news = fieldUpdates(stop, then, { ...wordsOf(thing), ...(isTold && { details: undefined }) }, by === "key");
    placeNews(matched, stop, around, news, extras.plain);
  }
  const half = slot && by !== "uid" && said.slot !== undefined && said.slot !== slotHeld(stop) ? "disputed" : "plain";
  if (slot) {
    Object.assign(news[half], valuesOf(slot, SLOT));
    Object.assign(extras[half].said, { time: timeSaid(thing), slot: slotHeld(slot) });
    if (thing.isStay) extras[half].operations.push(...vacate(stop, around), ...lodge(matched, around));
  }
  if (thing.booking && by !== "uid")
    extras[half].operations.push(...bookingNews(matched, stop, around, slot !== undefined));
  const reminders = newReminders(matched, around).map((reminder) => addition("reminders", reminder));
  return [...revisions("stops", stop, news, extras), ...reminders];
}

export function cancelStop(stop: Stop, around: Surroundings): Draft {
  const subject = { table: "stops", id: stop.id } as const;
  const operations: Operation[] = [{ op: "remove", ...subject }, ...vacate(stop, around)];
  return { id: changeId("delete", subject), action: "delete", subject, operations };
}
