import { pushTo } from "../groups.ts";
import type { AnyRecord, Plan, PlanTable, RecordRef, Rule, Table } from "../trip.ts";
import { fieldOf } from "./values.ts";

/** A field that holds the id, or a list of the ids, of other records of the plan. */
export interface Reference {
  table: PlanTable;
  field: string;
  to: PlanTable;
  /** Whether deleting the target deletes this record too, or only clears the field. */
  owned?: true;
  /** Narrows the reference to some of the table's records. */
  when?: (record: AnyRecord) => boolean;
}

const ruleEnds = (to: "areas" | "places"): Reference[] =>
  ["a", "b"].map((field) => ({ table: "rules", field, to, owned: true, when: (rule) => (rule as Rule).scope === to }));

export const REFERENCES: readonly Reference[] = [
  { table: "days", field: "phaseId", to: "phases" },
  { table: "days", field: "stayPlaceId", to: "places" },
  { table: "days", field: "stayBookingId", to: "bookings" },
  { table: "places", field: "areaId", to: "areas" },
  ...ruleEnds("areas"),
  ...ruleEnds("places"),
  { table: "stops", field: "dayId", to: "days", owned: true },
  { table: "stops", field: "placeId", to: "places" },
  { table: "stops", field: "endPlaceId", to: "places" },
  { table: "stops", field: "parentId", to: "stops" },
  { table: "legs", field: "fromId", to: "stops", owned: true },
  { table: "legs", field: "toId", to: "stops", owned: true },
  { table: "notes", field: "dayId", to: "days", owned: true },
  { table: "notes", field: "parentId", to: "stops" },
  { table: "details", field: "stopId", to: "stops", owned: true },
  { table: "bookings", field: "stopId", to: "stops", owned: true },
  { table: "reminders", field: "stopId", to: "stops", owned: true },
  { table: "meals", field: "candidateIds", to: "places" },
  { table: "meals", field: "chosenIds", to: "places" },
  { table: "safety", field: "hospitalIds", to: "places" },
];

export function idsIn(value: unknown): string[] {
  return (Array.isArray(value) ? value : [value]).filter((id) => typeof id === "string");
}

/** The records that a record, or a subset of its fields, refers to. */
export function targetsOf(table: Table, record: object): (RecordRef & { field: string })[] {
  return REFERENCES.filter((ref) => ref.table === table && (ref.when?.(record as AnyRecord) ?? true)).flatMap(
    ({ field, to }) => idsIn(fieldOf(record, field)).map((id) => ({ table: to, id, field })),
  );
}

type Index = Map<string | undefined, AnyRecord[]>;
const indexes = new WeakMap<object, Map<string, Index>>();
const NONE: readonly never[] = [];

type Replacement = { before?: AnyRecord; after?: AnyRecord };
const origins = new WeakMap<object, { byField: Map<string, Index>; replaced: Replacement[] }>();

/** Notes that `copy` is `table` with the records of these ids changed, so that it can reuse the table's indexes. */
export function inheritIndexes(
  table: ReadonlyMap<string, AnyRecord>,
  copy: ReadonlyMap<string, AnyRecord>,
  ids: readonly string[],
): void {
  const byField = indexes.get(table);
  if (byField)
    origins.set(copy, { byField, replaced: ids.map((id) => ({ before: table.get(id), after: copy.get(id) })) });
}

/** The index of the table that this one was copied from, if every record is still under the same key. */
function inheritedIndex(records: ReadonlyMap<string, AnyRecord>, field: string): Index | undefined {
  const { byField, replaced = [] } = origins.get(records) ?? {};
  const earlier = byField?.get(field);
  if (!earlier) return undefined;
  const index = new Map(earlier);
  for (const { before, after } of replaced) {
    const key = fieldOf(before, field) as string | undefined;
    const list = index.get(key);
    const at = before && list ? list.indexOf(before) : -1;
    if (!after || !list || at < 0 || fieldOf(after, field) !== key) return undefined;
    index.set(key, list.with(at, after));
  }
  return index;
}

/** The records whose `field` holds `id` (or is absent, for `undefined`). The index is cached for each table version. */
export function lookUp<R extends AnyRecord>(
  records: ReadonlyMap<string, R>,
  field: string,
  id: string | undefined,
): readonly R[] {
  let byField = indexes.get(records);
  if (!byField) {
    byField = new Map();
    indexes.set(records, byField);
  }
  let index = byField.get(field);
  if (!index) {
    index = inheritedIndex(records, field) ?? indexBy(records, field);
    byField.set(field, index);
  }
  return (index.get(id) as R[] | undefined) ?? NONE;
}

function indexBy(records: ReadonlyMap<string, AnyRecord>, field: string): Index {
  const index: Index = new Map();
  for (const record of records.values()) {
    const value = (record as Record<string, unknown>)[field] as string | string[] | undefined;
    if (Array.isArray(value)) for (const id of value) pushTo(index, id, record);
    else pushTo(index, value, record);
  }
  return index;
}

/** Whether any record refers to this one, other than those that it owns. */
export function isUsed(plan: Plan, { table, id }: RecordRef): boolean {
  return REFERENCES.some(
    (ref) => ref.to === table && !ref.owned && lookUp<AnyRecord>(plan[ref.table], ref.field, id).length > 0,
  );
}
