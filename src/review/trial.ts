import { withBookedTimes } from "../schedule/booked-times.ts";
import { type BatchResult, finish, run } from "../trip/engine/apply.ts";
import { Batch } from "../trip/engine/batch.ts";
import { applyPatch, entryOf, type Patch, type PatchEntry } from "../trip/engine/patch.ts";
import { equal } from "../trip/json.ts";
import { type Message, Refusal } from "../trip/message.ts";
import { unknownKeysOf } from "../trip/records/raw.ts";
import { changedFields } from "../trip/records/values.ts";
import type { AnyRecord, Trip } from "../trip/trip.ts";
import { relocatedBookings } from "./booked-places.ts";
import type { ChangeDraft } from "./change.ts";
import { keyOf } from "./mentions.ts";

/** Some of a proposal's changes, tried together on a private copy. */
export interface Trial extends BatchResult {
  batch: Batch;
  /** The writes of each change, by its id. */
  writes: Map<string, Patch>;
  /** The changes that could not run, and why. */
  failed: Map<string, Message>;
}

export function entryKey(entry: PatchEntry): string {
  return `${entry.published ? "published " : ""}${keyOf(entry)}`;
}

/** Writes to one record, merged into one entry. */
function net(writes: Patch): Patch {
  const entries = new Map<string, PatchEntry>();
  for (const write of writes) {
    const first = entries.get(entryKey(write)) ?? write;
    entries.set(entryKey(write), entryOf(write.table, write.id, first.before, write.after, write.published));
  }
  return [...entries.values()];
}

export function tryOut(trip: Trip, drafts: readonly ChangeDraft[]): Trial {
  const batch = new Batch(trip);
  const writes = new Map<string, Patch>();
  const failed = new Map<string, Message>();
  for (const { id, operations } of drafts) {
    const plan = batch.journal.length;
    const edition = batch.edition.journal.length;
    try {
      for (const operation of operations) run(batch, operation);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failed.set(id, error.reason);
    }
    writes.set(id, net([...batch.journal.slice(plan), ...batch.edition.journal.slice(edition)]));
  }
  const result = finish(batch);
  const { patch, violations } = result;
  const timed =
    violations.length > 0
      ? result.impact
      : withBookedTimes(trip.plan, patch, () => applyPatch(trip, patch).plan, result.impact);
  const impact = [...timed, ...relocatedBookings(trip.plan, patch)];
  return { batch, writes, failed, ...result, impact };
}

/** The fields that differ between two versions of a record. `raw` counts only if its unknown keys differ. */
export function meaningfulFields(before: AnyRecord, after: AnyRecord): string[] {
  return changedFields(before, after).filter(
    (field) => field !== "raw" || !equal(unknownKeysOf(before), unknownKeysOf(after)),
  );
}

export function isMeaningful({ before, after }: PatchEntry): boolean {
  return before && after ? meaningfulFields(before, after).length > 0 : before !== after;
}
