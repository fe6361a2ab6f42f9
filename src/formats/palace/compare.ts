// Turns the difference between two versions of a folder into changes to its trip.
import { type ChangeDraft, changeId } from "../../review/change.ts";
import { diffDocuments } from "../../review/diff.ts";
import { isBlank } from "../../trip/json.ts";
import { idsIn, REFERENCES } from "../../trip/records/references.ts";
import { fieldOf, withValues } from "../../trip/records/values.ts";
import { type AnyRecord, isLogTable, TABLES, type Table, type Trip, tableOf } from "../../trip/trip.ts";
import { PALACE } from "../names.ts";
import { assemble, type FolderView } from "./assemble.ts";
import { filesOf } from "./write.ts";

/** The view without these places, or any link to them. */
export function withoutPlaces(view: FolderView, gone: ReadonlySet<string>): FolderView {
  if (gone.size === 0) return view;
  let result = withRecords(
    view,
    "places",
    [...gone].map((id) => [id, undefined]),
  );
  for (const { table, field } of REFERENCES.filter(({ to }) => to === "places")) {
    const records: AnyRecord[] = [...result.plan[table].values()];
    const unlinked = records.flatMap((record): [string, AnyRecord][] => {
      const current = fieldOf(record, field);
      if (!idsIn(current).some((id) => gone.has(id))) return [];
      return [
        [
          record.id,
          withValues(record, { [field]: Array.isArray(current) ? current.filter((id) => !gone.has(id)) : null }),
        ],
      ];
    });
    result = withRecords(result, table, unlinked);
  }
  return result;
}

/** A copy of the view with these records set. An `undefined` record is deleted. */
export function withRecords<V extends FolderView>(
  view: V,
  table: Table,
  records: [string, AnyRecord | undefined][],
): V {
  if (records.length === 0) return view;
  const copy = new Map<string, AnyRecord>(tableOf(view, table));
  for (const [id, record] of records) {
    if (record) copy.set(id, record);
    else copy.delete(id);
  }
  const part = isLogTable(table) ? "log" : "plan";
  return { ...view, [part]: { ...view[part], [table]: copy } };
}

export function flagged(draft: ChangeDraft, flag: "conflict" | "deletes"): ChangeDraft {
  return { ...draft, flags: [...(draft.flags ?? []), flag] };
}

/** A meal's rank comes from its file name, so the order of meals does not depend on which file was saved first. */
function withMealOrder(drafts: ChangeDraft[], seen: FolderView, { plan }: FolderView): ChangeDraft[] {
  const moves = [...plan.meals.values()].flatMap(({ id, rank }): ChangeDraft[] => {
    if ((seen.plan.meals.get(id)?.rank ?? rank) === rank) return [];
    const subject = { table: "meals", id } as const;
    const operations = [{ op: "set", ...subject, values: { rank } } as const];
    return [{ id: changeId("update", subject, "rank"), action: "update", subject, operations }];
  });
  const ranked = drafts.map((draft): ChangeDraft => {
    const record = draft.action === "add" && draft.subject.table === "meals" && plan.meals.get(draft.subject.id);
    return record ? { ...draft, operations: [{ op: "add", table: "meals", record }] } : draft;
  });
  return [...ranked, ...moves];
}

/**
 * The changes from `seen` to `incoming`. When a file adds a record that the trip already has, empty fields are filled
 * in and any other difference is a conflict.
 */
export function draftsBetween(seen: FolderView, incoming: FolderView, trip: Trip, name: string): ChangeDraft[] {
  const adopted = new Map<Table, Set<string>>();
  let known = seen;
  let tripView: FolderView | undefined;
  for (const table of TABLES) {
    const before = tableOf(seen, table);
    const now = tableOf(trip, table);
    const ids = [...tableOf(incoming, table).keys()].filter((id) => !before.has(id) && now.has(id));
    if (ids.length === 0) continue;
    tripView ??= assemble(filesOf(trip, name), { name });
    const existing = tableOf(tripView, table);
    known = withRecords(
      known,
      table,
      ids.map((id) => [id, existing.get(id) ?? tableOf(incoming, table).get(id)]),
    );
    adopted.set(table, new Set(ids));
  }
  const drafts = diffDocuments({ seen: known, incoming, format: PALACE }, { trip }).flatMap((draft) => {
    const { table, id } = draft.subject;
    if (!adopted.get(table)?.has(id)) return draft;
    const values = draft.operations.flatMap((step) => (step.op === "set" ? Object.entries(step.values) : []));
    if (values.length === 0) return flagged(draft, "conflict");
    if (values.every(([, value]) => isBlank(value))) return [];
    const record = tableOf(trip, table).get(id);
    return values.every(([field]) => isBlank(fieldOf(record, field))) ? draft : flagged(draft, "conflict");
  });
  return withMealOrder(drafts, seen, incoming);
}
