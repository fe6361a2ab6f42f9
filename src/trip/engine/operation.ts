import type { Values } from "../records/values.ts";
import type { Records, Table } from "../trip.ts";
import type { Patch } from "./patch.ts";

/**
 * Where a stop or note goes in a day or the tray. A list holds the ids that should precede it, nearest first: it goes
 * after the first that still exists, else first of all. `"end"` is last, and `"time"` places it by its start.
 */
export type Position = string[] | "end" | "time";

/**
 * Creates a record. A stop or note is ranked by `position`, if it has one. If the id is taken, it fills in that record's
 * blanks, and conflicts where the two differ.
 */
export type Add = { [T in Table]: { op: "add"; table: T; record: Records[T]; position?: Position } }[Table];

/** Sets fields. It conflicts where a field named in `was` now holds neither that value nor the new one. */
export interface SetFields {
  op: "set";
  table: Table;
  id: string;
  values: Values;
  was?: Values;
}

/** Deletes a record with all that it owns, and clears the other links to it. */
export interface Remove {
  op: "remove";
  table: Table;
  id: string;
  /** The whole record as the author saw it. A field that has changed since is a conflict. */
  was?: Values;
  /** Likewise the records that are deleted with it, such as a stop's booking. The keys are `TABLE:ID`. */
  owned?: Record<string, Values>;
}

/**
 * Puts stops and notes together, in the order given, on a day or (with `null`) in the tray. They keep their clock times
 * and durations. `was` gives the day that each came from: finding one on a third day is a conflict.
 */
export interface Move {
  op: "move";
  ids: string[];
  dayId: string | null;
  position: Position;
  was?: (string | null)[];
}

/**
 * Sets a stop's absolute start or end, in milliseconds, and keeps the other. `shown` is the start that the author saw,
 * used if the stop has no pin or no day.
 */
export interface Retime {
  op: "retime";
  id: string;
  start?: number;
  end?: number;
  shown: { date: string; zone: string; pin: number };
}

/** Changes a day's zone while its stops and notes keep their instants. To keep their clock times, set the field. */
export interface Rezone {
  op: "rezone";
  id: string;
  zone: string;
}

/**
 * Makes exactly these changes, field by field, keeping other edits to the same records. Undo, restore and changes to
 * the published edition are made this way.
 */
export interface ApplyPatch {
  op: "patch";
  patch: Patch;
}

export type Operation = Add | SetFields | Remove | Move | Retime | Rezone | ApplyPatch;

/** Operations that apply together or not at all, with the keys of the impacts that a person has confirmed. */
export interface Edit {
  operations: Operation[];
  confirmed?: string[];
}
