import type { Operation } from "../engine/operation.ts";
import { entriesOf } from "../queries.ts";
import { clockOf, DAY_MINUTES, dayOffsetOf, pinAfter } from "../time/dates.ts";
import type { Note, Place, Plan, Stop } from "../trip.ts";
import { moveTo, positionAt, save } from "./basic.ts";

/** A day, or with `null` the tray, and how many of its other stops and notes come before. */
export interface Spot {
  dayId: string | null;
  index: number;
}

/** Where a stop or note is. One that is not in the plan yet is at the end of its day. */
export function spotOf(plan: Plan, { id, dayId }: { id: string; dayId?: string }): Spot {
  const entries = entriesOf(plan, dayId);
  const index = entries.findIndex(({ record }) => record.id === id);
  return { dayId: dayId ?? null, index: index < 0 ? entries.length : index };
}

/** Moves a stop or note earlier or later among those of its day. */
export function nudge(plan: Plan, entry: { id: string; dayId?: string }, steps: number): Operation[] {
  const { dayId, index } = spotOf(plan, entry);
  return [moveTo(plan, [entry.id], dayId, index + steps)];
}

export function addStop(plan: Plan, stop: Stop, { dayId, index }: Spot): Operation[] {
  return save("stops", undefined, { ...stop, dayId: dayId ?? undefined }, positionAt(plan, dayId, index));
}

export function addNote(plan: Plan, note: Note, { dayId, index }: Spot): Operation[] {
  return save("notes", undefined, { ...note, dayId: dayId ?? note.dayId }, positionAt(plan, dayId, index));
}

function moveFrom(plan: Plan, seen: Stop | Note, spot: Spot | undefined): Operation[] {
  return spot ? [{ ...moveTo(plan, [seen.id], spot.dayId, spot.index), was: [seen.dayId ?? null] }] : [];
}

/** Sets what a person changed in the stop as they saw it, and moves it if they chose another spot. */
export function reviseStop(plan: Plan, seen: Stop, revised: Stop, spot?: Spot): Operation[] {
  // A new pin starts without a fold, even one that the old pin had too.
  const keepsFold = seen.fold && revised.fold && revised.pin !== seen.pin;
  const fold: Operation[] = keepsFold ? [{ op: "set", table: "stops", id: seen.id, values: { fold: true } }] : [];
  return [...save("stops", seen, revised), ...fold, ...moveFrom(plan, seen, spot)];
}

export function reviseNote(plan: Plan, seen: Note, revised: Note, spot?: Spot): Operation[] {
  return [...save("notes", seen, revised), ...moveFrom(plan, seen, spot)];
}

/**
 * The pin that a typed time of day means. For a stop that was pinned on another date than its day's, it is the nearest
 * to the old pin; else it is on the day itself, or in the small hours after a late stop.
 */
export function pinForClock(clock: number, held: number | undefined, previousStart: number | undefined): number {
  if (held === undefined || dayOffsetOf(held) === 0) return pinAfter(clock, previousStart);
  return clockOf(clock) + Math.round((held - clockOf(clock)) / DAY_MINUTES) * DAY_MINUTES;
}

/**
 * The stop with a place chosen for one of its ends. A title that only named its places follows them. A new stop, which
 * started as `blank`, also takes the place's kind and duration, unless the person has already chosen those.
 */
export function withPlace(
  plan: Plan,
  stop: Stop,
  end: "placeId" | "endPlaceId",
  place: Place | undefined,
  blank?: Stop,
): Stop {
  const nameOf = (id = ""): string | undefined => (id === place?.id ? place : plan.places.get(id))?.name;
  const titleOf = ({ placeId, endPlaceId }: Stop): string =>
    [nameOf(placeId), nameOf(endPlaceId)].filter(Boolean).join(" → ");
  const placed = { ...stop, [end]: place?.id };
  if (!place) return placed;
  const title = stop.title === "" || stop.title === titleOf(stop) ? titleOf(placed) : stop.title;
  if (!blank || stop.kind === "travel") return { ...placed, title };
  return {
    ...placed,
    title,
    kind: stop.kind === blank.kind ? place.kind : stop.kind,
    duration: stop.duration === blank.duration ? (place.duration ?? stop.duration) : stop.duration,
  };
}

/**
 * The journey in the zones that its places lie in, after the place at one end was chosen. The other end keeps a zone
 * that it was given. An end names its zone only where that differs from the one that would apply anyway.
 */
export function withZones(
  stop: Stop,
  chosen: "placeId" | "endPlaceId",
  { from, to, inherited }: { from?: string; to?: string; inherited: string },
): Stop {
  const zone = (chosen === "placeId" ? (from ?? stop.zone) : stop.zone) ?? inherited;
  const endZone = chosen === "endPlaceId" ? (to ?? stop.endZone) : (stop.endZone ?? to);
  const isPlain = zone === inherited && endZone === zone;
  return { ...stop, zone: zone === inherited ? undefined : zone, endZone: isPlain ? undefined : endZone };
}
