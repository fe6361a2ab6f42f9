import { derivedId, isUuid } from "./ids.ts";
import { ruleId } from "./queries.ts";
import { fieldOf } from "./record.ts";
import { REFERENCES } from "./references.ts";
import { type AnyRecord, logOf, planOf, type Rule, type Table, type Tables, type Trip } from "./trip.ts";

/** The log's links may dangle, so they are not among the references that invariants check. */
const LINKS = [...REFERENCES, { table: "expenses", field: "stopId" }, { table: "journal", field: "dayId" }];

/**
 * The same trip under another id. Records with a UUID get a new one, because those leave in files as they are and must
 * not be mistaken for the original's. Other ids mean something only within their trip, and stay.
 */
export function copyOf(trip: Trip, tripId: string): Trip {
  const renew = (id: unknown): unknown =>
    Array.isArray(id) ? id.map(renew) : typeof id === "string" && isUuid(id) ? derivedId(tripId, id.toUpperCase()) : id;
  const copy = (table: string, record: AnyRecord): AnyRecord => {
    const fields = ["id", ...LINKS.filter((link) => link.table === table).map(({ field }) => field)];
    const held = fields.filter((field) => fieldOf(record, field) !== undefined);
    const renewed = { ...record, ...Object.fromEntries(held.map((field) => [field, renew(fieldOf(record, field))])) };
    const { scope, a, b } = renewed as Rule;
    return table === "rules" ? { ...renewed, id: ruleId(scope, a, b) } : renewed;
  };
  const lists = (tables: Partial<Tables<Table>>): object =>
    Object.fromEntries(
      Object.entries(tables).map(([table, all]) => [table, [...all.values()].map((r) => copy(table, r))]),
    );
  return {
    id: tripId,
    plan: planOf(lists(trip.plan)),
    published: trip.published && planOf(lists(trip.published)),
    log: logOf(lists(trip.log)),
  };
}
