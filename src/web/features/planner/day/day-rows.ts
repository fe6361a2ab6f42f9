// The rows that the timeline and the board draw for a day.

import { type CarHandover, carHandoversOn } from "../../../../schedule/timing/hired-cars.ts";
import { type DayEntry, entriesOf } from "../../../../trip/queries.ts";
import { stayOn } from "../../../../trip/stays.ts";
import type { Day, Plan } from "../../../../trip/trip.ts";

export interface EntryRow {
  entry: DayEntry;
  /** Its position among all the day's stops and notes, drawn or not. */
  index: number;
}

export type DayRow = EntryRow | CarHandover;

/** A stop that spans a stay is drawn as the day's night, and a hired car as its pick-up and its return. */
export function rowsOf(plan: Plan, day: Day): DayRow[] {
  const handovers = carHandoversOn(plan, day.id);
  const drawnElsewhere = [...(stayOn(plan, day.date)?.spanStops ?? []), ...handovers.map(({ stop }) => stop)];
  const before = (id?: string): CarHandover[] => handovers.filter((handover) => handover.before?.id === id);
  const rows = entriesOf(plan, day.id).flatMap((entry, index): DayRow[] =>
    drawnElsewhere.some(({ id }) => id === entry.record.id) ? [] : [...before(entry.record.id), { entry, index }],
  );
  return [...rows, ...before()];
}

export const isEntryRow = (row: DayRow): row is EntryRow => "entry" in row;
