// Tracks the values that people entered in a trip. They come from the trip's history: the app writes some of them into
// the folder, so the files alone cannot tell them from an agent's values.
import type { ChangeDraft } from "../../review/change.ts";
import { keyOf } from "../../review/mentions.ts";
import type { Patch } from "../../trip/engine/patch.ts";
import { equal, isBlank } from "../../trip/json.ts";
import { changedFields, fieldOf } from "../../trip/records/values.ts";
import { type RecordRef, type Trip, tableOf } from "../../trip/trip.ts";

/** Fields that the app fills in by itself. */
const DERIVED = new Set(["id", "rank", "raw", "dayLabel"]);
/** Free-text fields. An entered value survives as long as the text still contains it. */
const PROSE = new Set(["body", "details", "notes", "description"]);

function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isBlank(value) ? [] : [value];
}

function holds(record: object | undefined, field: string, value: unknown): boolean {
  const current = fieldOf(record, field);
  if (PROSE.has(field) && typeof current === "string") return current.includes(String(value));
  return itemsOf(current).some((parsedItem) => equal(parsedItem, value));
}

export class EnteredValues {
  /**
   * Keyed by record. Each item of a list is a separate value. Replaced values are kept, since an undo can restore them.
   */
  readonly #values = new Map<string, [field: string, value: unknown][]>();

  /** Records the values set by a patch that a person made. */
  add(patch: Patch): void {
    for (const entry of patch) {
      const { before, after, published } = entry;
      if (!after || published) continue;
      const values = this.#values.get(keyOf(entry)) ?? [];
      for (const field of changedFields(before ?? {}, after)) {
        const old = itemsOf(fieldOf(before, field));
        const added = itemsOf(fieldOf(after, field)).filter(
          (parsedItem) => !old.some((other) => equal(parsedItem, other)),
        );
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
   * True if the change would only remove a packing tick, journal entry or entry field that a person entered. It needs
   * no review: the app owns those files and writes the value back.
   */
  isOmission(trip: Trip, { action, subject, operations }: ChangeDraft): boolean {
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
