import type { Operation } from "../engine/operation.ts";
import { journeyMode } from "../margins.ts";
import { entriesOf } from "../queries.ts";
import { clockOf, DAY_MINUTES, dayOffsetOf, pinAfter } from "../time/dates.ts";
import type { Note, Place, Plan, Stop } from "../trip.ts";
import { visitLength } from "../visit-length.ts";
import { moveTo, positionAt, save } from "./basic.ts";

/** A position in a day, or in the tray if `dayId` is null. `index` counts the other stops and notes before it. */
export interface DayPosition {
  dayId: string | null;
  index: number;
}

/** Where a stop or note is. One that is not in the plan yet is at the end of its day. */
export function dayPositionOf(plan: Plan, { id, dayId }: { id: string; dayId?: string }): DayPosition {
  const entries = entriesOf(plan, dayId);
  const index = entries.findIndex(({ record }) => record.id === id);
  return { dayId: dayId ?? null, index: index < 0 ? entries.length : index };
}

/** Moves a stop or note earlier or later among those of its day. */
export function nudge(plan: Plan, entry: { id: string; dayId?: string }, steps: number): Operation[] {
  const { dayId, index } = dayPositionOf(plan, entry);
  return [moveTo(plan, [entry.id], dayId, index + steps)];
}

export function addStop(plan: Plan, stop: Stop, { dayId, index }: DayPosition): Operation[] {
  return save("stops", undefined, { ...stop, dayId: dayId ?? undefined }, positionAt(plan, dayId, index));
}

export function addNote(plan: Plan, note: Note, { dayId, index }: DayPosition): Operation[] {
  return save("notes", undefined, { ...note, dayId: dayId ?? note.dayId }, positionAt(plan, dayId, index));
}

function moveFrom(plan: Plan, seen: Stop | Note, position: DayPosition | undefined): Operation[] {
  return position ? [{ ...moveTo(plan, [seen.id], position.dayId, position.index), was: [seen.dayId ?? null] }] : [];
}

/** Saves the fields that differ from `seen`, and moves the stop if a position is given. */
export function reviseStop(plan: Plan, seen: Stop, revised: Stop, position?: DayPosition): Operation[] {
  // Setting a new pin clears `fold`, so set it again if the form still has it.
  const keepsFold = seen.fold && revised.fold && revised.pin !== seen.pin;
  const fold: Operation[] = keepsFold ? [{ op: "set", table: "stops", id: seen.id, values: { fold: true } }] : [];
  return [...save("stops", seen, revised), ...fold, ...moveFrom(plan, seen, position)];
}

export function reviseNote(plan: Plan, seen: Note, revised: Note, position?: DayPosition): Operation[] {
  return [...save("notes", seen, revised), ...moveFrom(plan, seen, position)];
}

/**
 * Converts a typed time of day to a pin. If the old pin was on another date, the result is the closest to it. Otherwise
 * it is on the day itself, or after midnight when it follows a late stop.
 */
export function pinForClock(clock: number, held: number | undefined, previousStart: number | undefined): number {
  if (held === undefined || dayOffsetOf(held) === 0) return pinAfter(clock, previousStart);
  return clockOf(clock) + Math.round((held - clockOf(clock)) / DAY_MINUTES) * DAY_MINUTES;
}

/**
 * Sets a stop's start or end place, and updates a title that only named its places. A new stop (`blank` holds its
 * initial values) also takes the place's kind and duration, unless the user has changed those.
 */
export function withPlace(
  plan: Plan,
  stop: Stop,
  end: "placeId" | "endPlaceId",
  place: Place | undefined,
  blank?: Stop,
): Stop {
  const placeOf = (id = ""): Place | undefined => (id === place?.id ? place : plan.places.get(id));
  const titleOf = ({ placeId, endPlaceId }: Stop): string =>
    [placeOf(placeId)?.name, placeOf(endPlaceId)?.name].filter(Boolean).join(" → ");
  const placed = { ...stop, [end]: place?.id };
  if (!place) return placed;
  const title = stop.title === "" || stop.title === titleOf(stop) ? titleOf(placed) : stop.title;
  const joinsAirports = [placed.placeId, placed.endPlaceId].every((id) => placeOf(id)?.category === "airport");
  if (joinsAirports && !stop.mode && !journeyMode(stop)) return { ...placed, title, mode: "flight" };
  if (!blank || stop.kind === "travel") return { ...placed, title };
  return {
    ...placed,
    title,
    kind: stop.kind === blank.kind ? place.kind : stop.kind,
    duration: stop.duration === blank.duration ? visitLength(place) : stop.duration,
  };
}

/**
 * Sets a journey's zones after a place was chosen for one end. The other end keeps a zone that it already has. A zone
 * is stored only if it differs from the inherited one.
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
