import { groupsOf } from "../groups.ts";
import { ruleId } from "../queries.ts";
import { REFERENCES, type Reference } from "../records/references.ts";
import { fieldOf } from "../records/values.ts";
import { type AnyRecord, byId, type Rule, type Table, type Tables } from "../trip.ts";

/** Includes the log's links, which are not in `REFERENCES` because they may dangle. */
const LINKS: readonly (Omit<Reference, "table"> & { table: Table })[] = [
  ...REFERENCES,
  { table: "expenses", field: "stopId", to: "stops" },
  { table: "journal", field: "dayId", to: "days" },
];

const LINKS_FROM = groupsOf(LINKS, ({ table }) => table);

/** Replaces the id of every record, and every reference to it. */
export function withIds<T extends Partial<Tables<Table>>>(tables: T, rename: (table: Table, id: string) => string): T {
  const renamed = (table: Table, record: AnyRecord): AnyRecord => {
    const next: Record<string, unknown> = { ...record, id: rename(table, record.id) };
    for (const { field, to, when } of LINKS_FROM.get(table) ?? []) {
      const held = fieldOf(record, field) as string | string[] | undefined;
      if (held === undefined || when?.(record) === false) continue;
      next[field] = Array.isArray(held) ? held.map((id) => rename(to, id)) : rename(to, held);
    }
    const { scope, a, b } = next as Rule;
    return (table === "rules" ? { ...next, id: ruleId(scope, a, b) } : next) as AnyRecord;
  };
  const entries = Object.entries<ReadonlyMap<string, AnyRecord>>(tables as Tables<Table>).map(([table, records]) => {
    return [table, byId([...records.values()].map((record) => renamed(table as Table, record)))];
  });
  return Object.fromEntries(entries);
}
