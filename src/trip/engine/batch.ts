import { type Message, message, Refusal } from "../message.ts";
import { type Values, withValues } from "../records/values.ts";
import { labelOf, nounOf } from "../text/labels.ts";
import type { AnyRecord, RecordRef, Records, Table, Trip } from "../trip.ts";
import { Overlay } from "./overlay.ts";

/** A field whose saved value (`theirs`) is neither what the operation expected nor what it sets (`mine`). */
export interface Conflict extends RecordRef {
  label: string | Message;
  /** Absent if the conflict is over whether the record exists. */
  field?: string;
  mine: unknown;
  theirs: unknown;
}

/** A transaction on a trip: operations read and write a private copy of its plan and log. */
export class Batch extends Overlay {
  readonly trip: Trip;
  readonly edition: Overlay;
  readonly conflicts: Conflict[] = [];
  /** Ids of the stops that an operation moved, not counting those that were re-ranked to make room. */
  readonly moved = new Set<string>();
  /** Ids of the stops whose place was set, even to the same place. */
  readonly placed = new Set<string>();
  /** Records deleted as a side effect: `parted` for a leg whose stops were separated, `owned` for a cascade. */
  readonly dropped = new Map<string, "parted" | "owned">();
  /** The start and end that `retime` last gave each stop. */
  readonly spans = new Map<string, { start: number; end: number }>();

  constructor(trip: Trip) {
    super({ ...trip.plan, ...trip.log });
    this.trip = trip;
    this.edition = new Overlay(trip.published ?? {}, true);
  }

  /** Gets a record, or throws a refusal if it does not exist. */
  need<T extends Table>(table: T, id: string): Records[T] {
    const record = this.get(table, id);
    if (record) return record;
    throw new Refusal(message("problem.record-gone", { noun: nounOf(table) }), [], "conflict");
  }

  set<T extends Table>(table: T, id: string, values: Values<Records[T]> | Values): void {
    this.write(table, id, withValues(this.need(table, id), values));
  }

  clash(table: Table, record: AnyRecord, values: Pick<Conflict, "field" | "mine" | "theirs">): void {
    this.conflicts.push({ table, id: record.id, label: labelOf(this, table, record), ...values });
  }
}
