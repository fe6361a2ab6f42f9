// Edits of places. A linked stop can follow its place's name, kind and duration, but never shares times or bookings.

import type { Operation } from "../engine/operation.ts";
import { readerOf } from "../engine/reader.ts";
import { type Message, message } from "../message.ts";
import { entriesOf, type Located, nextRank } from "../queries.ts";
import { datesOf, staysOf } from "../stays.ts";
import { escapeRegExp, named } from "../text/names.ts";
import type { Place, Plan, Stop, Trip } from "../trip.ts";
import { visitLength } from "../visit-length.ts";
import { create, moveTo, stopAt, update } from "./basic.ts";
import { addStop, type DayPosition } from "./stop-form.ts";

/** A result of a map search. */
export type FoundPlace = Pick<
  Located,
  "name" | "kind" | "category" | "latitude" | "longitude" | "address" | "provider" | "providerId"
>;

/** The scope of an edit to a linked stop: this stop only, every stop at the place, or this stop after unlinking it. */
export type EditScope = "one" | "every" | "detach";

/** Why a place or area cannot have this name. An unchanged name is allowed even if an import duplicated it. */
export function nameProblem(plan: Plan, table: "places" | "areas", id: string, name: string): Message | undefined {
  if (name.trim() === "") return message("problem.name-needed");
  if (plan[table].get(id)?.name === name) return undefined;
  const twin = named(
    [...plan[table].values()].filter((other) => other.id !== id),
    name,
  );
  return twin && message("problem.name-taken", { name: twin.name });
}

/** Whether a person added the place after the trip was published. */
export function isCustom({ published }: Pick<Trip, "published">, placeId: string): boolean {
  return published !== null && !published.places.has(placeId);
}

export function newPlace(plan: Plan, id: string, name: string): Place {
  return { id, rank: nextRank(plan.places.values()), name, kind: "activity" };
}

/** The trip's existing place for a search result, if there is one. */
export function existingPlaceFor(plan: Plan, found: FoundPlace): Place | undefined {
  return [...plan.places.values()].find(({ provider, providerId, latitude, longitude, name }) =>
    providerId !== undefined && provider === found.provider
      ? providerId === found.providerId
      : latitude === found.latitude && longitude === found.longitude && name === found.name,
  );
}

/** A new place from a search result. If its name is taken, its street or a number is appended. */
export function placeFrom(plan: Plan, id: string, found: FoundPlace): Place {
  const isFree = (name: string): boolean => !named(plan.places.values(), name);
  const street = found.address?.split(",")[0];
  let name = isFree(found.name) || !street ? found.name : `${found.name} (${street})`;
  for (let number = 2; !isFree(name); number++) name = `${found.name} (${number})`;
  return { ...newPlace(plan, id, name), ...found, name };
}

/** Adds the place unless the trip already has it. */
export function addPlaceIfNew(plan: Plan, place: Place): Operation[] {
  return plan.places.has(place.id) ? [] : [create("places", place)];
}

/** Adds a stop at a place, and the place too if it is new. */
export function visitPlace(plan: Plan, place: Place, stopId: string, position: DayPosition, pin?: number): Operation[] {
  const stop = { ...stopAt(place, stopId), ...(pin !== undefined && { pin }) };
  return [...addPlaceIfNew(plan, place), ...addStop(plan, stop, position)];
}

/** As `visitPlace`, but a candidate at the place is moved to the day instead, with its notes, length and booking. */
export function schedulePlace(
  plan: Plan,
  place: Place,
  stopId: string,
  position: DayPosition,
  pin?: number,
): Operation[] {
  const candidate = position.dayId !== null && visitsTo(plan, place).find(({ dayId }) => dayId === undefined);
  if (!candidate) return visitPlace(plan, place, stopId, position, pin);
  const time = update("stops", candidate, { pin: candidate.pin ?? pin ?? null });
  return [moveTo(plan, [candidate.id], position.dayId, position.index), ...time];
}

/** The end of a day or, without one, of the tray. */
export function endOf(plan: Plan, dayId: string | undefined): DayPosition {
  return { dayId: dayId ?? null, index: entriesOf(plan, dayId).length };
}

/** The dates, in order, with a stop at the place, a journey to it or a night there. */
export function datesAt(plan: Plan, placeId: string): string[] {
  const reader = readerOf(plan);
  const stops = [...reader.where("stops", "placeId", placeId), ...reader.where("stops", "endPlaceId", placeId)];
  const days = stops.flatMap(({ dayId }) => reader.get("days", dayId) ?? []);
  const nights = staysOf(plan).flatMap((stay) => (stay.placeId === placeId ? datesOf(stay) : []));
  return [...new Set([...days.map(({ date }) => date), ...nights])].sort();
}

/** Deletes a place. Its stops remain without a place, and nights there keep its name. */
export function removePlace(plan: Plan, { id, name }: Place): Operation[] {
  const nights = readerOf(plan).where("days", "stayPlaceId", id);
  return [
    ...nights.flatMap((day) => update("days", day, { stay: day.stay ?? name })),
    { op: "remove", table: "places", id },
  ];
}

/** The stops at a place, including those in the tray. Journeys that only depart from it are left out. */
export function visitsTo(plan: Plan, place: Place): Stop[] {
  return readerOf(plan)
    .where("stops", "placeId", place.id)
    .filter((stop) => !isJourney(stop, place));
}

function isJourney(stop: Stop, place: Place): boolean {
  const goes = stop.endPlaceId !== undefined || stop.endZone !== undefined || stop.mode !== undefined;
  return stop.kind === "travel" && (goes || place.kind !== "travel");
}

function synchronise(stops: Stop[], seen: Place, revised: Place): Operation[] {
  const duration = visitLength(revised);
  // A new name or category can change the usual length, but only a typed length changes existing stops.
  const isResized = revised.duration !== seen.duration && duration !== visitLength(seen);
  // Replaces whole words only: renaming "Bar" changes "Lunch at Bar" but not "Barbecue".
  const mention = new RegExp(`(?<![\\p{sc=Latin}\\d])${escapeRegExp(seen.name)}(?![\\p{sc=Latin}\\d])`, "u");
  const retitled = (title: string): string =>
    seen.name === "" ? title || revised.name : title.replace(mention, () => revised.name);
  return stops.flatMap((stop) =>
    update("stops", stop, {
      ...(revised.name !== seen.name && stop.title !== revised.name && { title: retitled(stop.title) }),
      ...(revised.kind !== seen.kind && { kind: revised.kind }),
      ...(isResized && !stop.allDay && { duration }),
    }),
  );
}

/** Saves the changed fields of a place, and applies the same changes to its stops and nights. */
export function revisePlace(plan: Plan, seen: Place, revised: Place, exceptStopId?: string): Operation[] {
  const stops = visitsTo(plan, seen).filter(({ id }) => id !== exceptStopId);
  const nights = readerOf(plan)
    .where("days", "stayPlaceId", seen.id)
    .filter(({ stay }) => stay === seen.name);
  const cleared = Object.fromEntries(Object.keys(seen).map((field) => [field, null]));
  return [
    ...update("places", seen, { ...cleared, ...revised }),
    ...synchronise(stops, seen, revised),
    ...nights.flatMap((day) => update("days", day, { stay: revised.name })),
  ];
}

/** The stop's place with the stop's changed title, kind and duration applied. Undefined if none of them changed. */
export function placeAfter(plan: Plan, seen: Stop, revised: Stop): Place | undefined {
  const place = readerOf(plan).get("places", seen.placeId);
  if (!place || revised.placeId !== place.id || isJourney(revised, place)) return undefined;
  const changes = {
    ...(revised.title !== seen.title && { name: revised.title }),
    ...(revised.kind !== seen.kind && { kind: revised.kind }),
    ...(revised.duration !== seen.duration && { duration: revised.duration }),
  };
  return Object.keys(changes).length > 0 ? { ...place, ...changes } : undefined;
}

/** The extra operations that the chosen scope adds to an edit of a linked stop. */
export function scopeOperations(plan: Plan, seen: Stop, revised: Stop, reach: EditScope): Operation[] {
  const place = readerOf(plan).get("places", seen.placeId);
  if (!place || revised.placeId !== place.id) return [];
  if (reach === "detach") return update("stops", seen, { placeId: null });
  const shared = reach === "every" && placeAfter(plan, seen, revised);
  return shared ? revisePlace(plan, place, shared, seen.id) : [];
}
