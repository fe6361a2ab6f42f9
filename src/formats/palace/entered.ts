// The values that a person has entered in a trip. The folder alone cannot tell them from an agent's, because the app
// writes some of them into its files, so they are read from the trip's history.
import type { Draft } from "../../review/change.ts";
import { keyOf } from "../../review/mentions.ts";
import type { Patch } from "../../trip/engine/patch.ts";
import { equal, isBlank } from "../../trip/json.ts";
import { changedFields, fieldOf } from "../../trip/records/values.ts";
import { type RecordRef, type Trip, tableOf } from "../../trip/trip.ts";

/** Fields that the app fills in by itself. */
const DERIVED = new Set(["id", "rank", "raw", "dayLabel"]);
/** Free text, which still holds a person's words after more is added around them. */
const PROSE = new Set(["body", "details", "notes", "description"]);

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : isBlank(value) ? [] : [value]);

function holds(record: object | undefined, field: string, value: unknown): boolean {
  const held = fieldOf(record, field);
  if (PROSE.has(field) && typeof held === "string") return held.includes(String(value));
  return itemsOf(held).some((item) => equal(item, value));
}

export class EnteredValues {
  /** By record. A list is entered item by item. Replaced values stay listed, since an undo can bring them back. */
  readonly #values = new Map<string, [field: string, value: unknown][]>();

  /** Takes in a patch that a person made. */
  add(patch: Patch): void {
    for (const entry of patch) {
      const { before, after, published } = entry;
      if (!after || published) continue;
      const values = this.#values.get(keyOf(entry)) ?? [];
      for (const field of changedFields(before ?? {}, after)) {
        const old = itemsOf(fieldOf(before, field));
        const added = itemsOf(fieldOf(after, field)).filter((item) => !old.some((other) => equal(item, other)));
        if (!DERIVED.has(field)) values.push(...added.map((value): [string, unknown] => [field, value]));
      }
      this.#values.set(keyOf(entry), values);
    }
  }

  /** The fields in which this write would erase an entered value. */
  erasedBy({ table, id, before, after }: RecordRef & { before?: object; after?: object }): string[] {
    const values = this.#values.get(keyOf({ table, id })) ?? [];
    return values.flatMap(([field, value]) =>
      holds(before, field, value) && !holds(after, field, value) ? field : [],
    );
  }

  /** Whether the record holds any entered value. */
  isIn(trip: Trip, { table, id }: RecordRef): boolean {
    return this.erasedBy({ table, id, before: tableOf(trip, table).get(id) }).length > 0;
  }

  /**
   * Whether a change only says that a file lacks a person's tick, journal entry or part of one. That asks for no
   * decision: the app writes those files, and puts the value back.
   */
  isOmission(trip: Trip, { action, subject, operations }: Draft): boolean {
    if (subject.table !== "journal" && subject.table !== "ticks") return false;
    if (action === "delete") return this.isIn(trip, subject);
    const before = tableOf(trip, subject.table).get(subject.id);
    return operations.every(
      (step) =>
        step.op === "set" &&
        Object.values(step.values).every(isBlank) &&
        this.erasedBy({ ...subject, before, after: { ...before, ...step.values } }).length > 0,
    );
  }
}
