import { create } from "../../trip/edits/basic.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import type { Values } from "../../trip/records/values.ts";
import type { AnyRecord, Records, Table } from "../../trip/trip.ts";
import { changeId, type Draft } from "../change.ts";
import { type FieldUpdates, hashFields, type SourceHashes, withSourceHashes } from "./source-hashes.ts";

export function addition<T extends Table>(table: T, record: Records[T], along: Operation[] = []): Draft {
  const subject = { table, id: record.id };
  return { id: changeId("add", subject), action: "add", subject, operations: [create(table, record), ...along] };
}

/** What goes with some new values: other operations, and digests that are not those of the values. */
export interface Extra {
  operations?: Operation[];
  said?: SourceHashes;
}

export function setting(table: Table, record: AnyRecord, values: Values, said = hashFields(values)): Operation[] {
  if (Object.keys(values).length === 0) return [];
  return [{ op: "set", table, id: record.id, values: { ...values, raw: withSourceHashes(record, said).raw } }];
}

/** At most two changes to a record. The disputed one waits to be chosen, and needs the other, whose digests it repeats. */
export function revisions(
  table: Table,
  record: AnyRecord,
  news: FieldUpdates,
  extras: Partial<Record<keyof FieldUpdates, Extra>> = {},
): Draft[] {
  const subject = { table, id: record.id };
  const drafts: Draft[] = [];
  let said: SourceHashes = {};
  for (const half of ["plain", "disputed"] as const) {
    said = { ...said, ...hashFields(news[half]), ...extras[half]?.said };
    const operations = [...setting(table, record, news[half], said), ...(extras[half]?.operations ?? [])];
    if (operations.length === 0) continue;
    const isDisputed = half === "disputed";
    drafts.push({
      id: changeId("update", subject, isDisputed ? half : ""),
      action: "update",
      subject,
      operations,
      needs: drafts.map(({ id }) => id),
      flags: isDisputed ? ["conflict"] : [],
    });
  }
  return drafts;
}
