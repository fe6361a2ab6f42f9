import { create } from "../../trip/edits/basic.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import {
  type FieldUpdates,
  hashFields,
  type SourceHashes,
  withSourceHashes,
} from "../../trip/records/source-hashes.ts";
import type { Values } from "../../trip/records/values.ts";
import type { AnyRecord, Records, Table } from "../../trip/trip.ts";
import { type ChangeDraft, changeId } from "../change.ts";

export function addition<T extends Table>(table: T, record: Records[T], along: Operation[] = []): ChangeDraft {
  const subject = { table, id: record.id };
  return { id: changeId("add", subject), action: "add", subject, operations: [create(table, record), ...along] };
}

/** Operations and source hashes to apply along with some field updates. */
export interface UpdateExtras {
  operations?: Operation[];
  hashes?: SourceHashes;
}

export function setFields(table: Table, record: AnyRecord, values: Values, hashes = hashFields(values)): Operation[] {
  if (Object.keys(values).length === 0) return [];
  return [{ op: "set", table, id: record.id, values: { ...values, raw: withSourceHashes(record, hashes).raw } }];
}

/** At most two changes to a record. The disputed one starts unticked, and depends on the plain one, whose hashes it repeats. */
export function updateDrafts(
  table: Table,
  record: AnyRecord,
  updates: FieldUpdates,
  extras: Partial<Record<keyof FieldUpdates, UpdateExtras>> = {},
): ChangeDraft[] {
  const subject = { table, id: record.id };
  const drafts: ChangeDraft[] = [];
  let hashes: SourceHashes = {};
  for (const group of ["plain", "disputed"] as const) {
    hashes = { ...hashes, ...hashFields(updates[group]), ...extras[group]?.hashes };
    const operations = [...setFields(table, record, updates[group], hashes), ...(extras[group]?.operations ?? [])];
    if (operations.length === 0) continue;
    const isDisputed = group === "disputed";
    drafts.push({
      id: changeId("update", subject, isDisputed ? group : ""),
      action: "update",
      subject,
      operations,
      needs: drafts.map(({ id }) => id),
      flags: isDisputed ? ["conflict"] : [],
    });
  }
  return drafts;
}
