import { type Message, message, Refusal } from "../message.ts";
import { type Values, withValues } from "../records/values.ts";
import { labelOf, nounOf } from "../text/labels.ts";
import type { AnyRecord, RecordRef, Records, Table, Trip } from "../trip.ts";
import { Overlay } from "./overlay.ts";

/** A field that now holds neither what an operation expected nor what it wants. */
export interface Conflict extends RecordRef {
  label: string | Message;
  /** Absent when the clash is over whether the record exists. */
  field?: string;
  mine: unknown;
  theirs: unknown;
}

/** Operations at work on one private copy of a trip. It reads and writes the plan and the log. */
export class Batch extends Overlay {
  readonly trip: Trip;
  readonly edition: Overlay;
  readonly conflicts: Conflict[] = [];
  /** The stops that were put somewhere else on purpose, as opposed to those that only made room. */
  readonly moved = new Set<string>();
  /** The stops whose place was set, even to the one that they had. */
  readonly placed = new Set<string>();
  /** The ids of the records that went as a side effect: `parted` with a move, `owned` with a deleted record. */
  readonly dropped = new Map<string, "parted" | "owned">();
  /** The start and end that `retime` last gave each stop. */
  readonly spans = new Map<string, { start: number; end: number }>();

  constructor(trip: Trip) {
    super({ ...trip.plan, ...trip.log });
    this.trip = trip;
    this.edition = new Overlay(trip.published ?? {}, true);
  }

  /** The record, or a refusal that names it. */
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
